//! When the scouts have nothing to gain, and should stay home.

/// A circle up to this size stays in a fast cache, and its route would go stale too soon.
const FITS_IN_CACHE: u32 = 50_000;

/// The cups after the labeling start in rising order, which keeps the working set small. It
/// outgrows L1 after about this many moves for each of those cups: five million moves in part 2.
const MOVES_TO_SPREAD: u64 = 5;

/// The move at which to record the first jump pointer, if ever. Until then there are no scouts.
pub(super) fn first_pointer(cups: u32, filled: u64) -> Option<u64> {
    (cups > FITS_IN_CACHE).then_some(MOVES_TO_SPREAD * filled)
}
