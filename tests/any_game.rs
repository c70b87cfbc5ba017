//! What the property tests of the engines and the program share.

use crab_cups::chapters::ch01_rules::Labeling;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A labeling of 5 to 12 cups, a circle that may be larger, and a number of moves.
pub fn any_game() -> impl Strategy<Value = (Labeling, u32, u64)> {
    let labels = (5..=12_u32).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let extra_cups = prop_oneof![Just(0), 0..40_u32];
    (labels, extra_cups, 0..200_u64).prop_map(|(labels, extra_cups, moves)| {
        let cups = labels.len() as u32 + extra_cups;
        (Labeling::new(labels).unwrap(), cups, moves)
    })
}

/// The same games on every run, and no file of past failures written into the project.
pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Default::default() }
}
