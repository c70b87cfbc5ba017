//! The choices that there are to make about scouting.

/// How to scout. A plan can change the speed of a game, but never its result.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many scouts walk at once. Zero is taken as one.
    pub scouts: u8,
    /// How many moves pass between two jump pointers. Zero is taken as one.
    pub moves_per_crumb: u16,
    /// Whether a move takes its cups from the route, or only gains a warm cache.
    pub follow_route: bool,
    /// Whether the scouts stay home while the circle is small or orderly.
    pub only_when_needed: bool,
}

impl Plan {
    /// The plan that `start` uses. It has enough scouts that more would gain little.
    pub const BEST: Plan =
        Plan { scouts: 24, moves_per_crumb: 100, follow_route: true, only_when_needed: true };
}
