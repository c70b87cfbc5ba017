//! A move, and the one step of it that does not depend on how the circle is stored.

/// A cup is known by its label.
pub type Cup = u32;

/// What an engine did in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The three cups that were lifted out, in clockwise order.
    pub picked_up: [Cup; 3],
    /// The cup that they were put down after.
    pub destination: Cup,
}

/// Counts down from `current` to the first cup that was not picked up,
/// wrapping from 1 to `highest`.
///
/// `current` must be from 1 to `highest`, and some other label in that range must not be
/// picked up, as in any game of five cups or more. If not, this may panic or never return.
#[inline]
pub fn choose_destination(current: Cup, picked_up: [Cup; 3], highest: Cup) -> Cup {
    let mut candidate = current;
    loop {
        candidate = if candidate == 1 { highest } else { candidate - 1 };
        if !picked_up.contains(&candidate) {
            return candidate;
        }
    }
}
