//! Reading the array in order, just above the band of labels that play is in.

use crate::chapters::ch01_rules::Cup;
use std::hint::black_box;
use std::ops::Range;

/// How many entries share a cache line of 64 bytes.
const LINE: usize = 16;

/// The most labels by which the sweep leads play. What it loads must still be in L2 when needed.
const LONGEST_LEAD: usize = 125_000;

/// The moves in which play is scattered, but keeps to a band, if `filled` cups began in order.
pub(super) fn moves_in_a_band(filled: u64) -> Range<u64> {
    3 * filled..8 * filled
}

/// Loads the lines from `swept` to a little above `current`, and says where it stopped.
///
/// It loads at most `most_lines`, since on a circle with no band it would chase play for ever.
pub(super) fn sweep(next: &[Cup], mut swept: usize, current: Cup, most_lines: usize) -> usize {
    let goal = current as usize + LONGEST_LEAD.min(next.len() / 8);
    let to_go = (goal + next.len() - swept) % next.len();

    // Labels wrap round, so a goal that seems over half the array away is really behind us.
    if to_go < next.len() / 2 {
        for _ in 0..most_lines.min(to_go / LINE) {
            black_box(next[swept]);
            swept = if swept + LINE < next.len() { swept + LINE } else { 0 };
        }
    }
    swept
}
