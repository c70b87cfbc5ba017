//! Every timing in the book's charts and tables. `cargo bench ch04` runs one chapter's share.

mod record;
mod speed {
    pub mod experiments;
    pub mod ladder;
    pub mod layout;
    pub mod part2;
    pub mod per_move;
    pub mod textbook;
    pub mod turns;
    pub mod whole_games;
}

use crate::speed::{experiments, ladder, layout, part2, per_move, whole_games};
use criterion::{Criterion, criterion_group, criterion_main};
use std::time::Duration;

/// There are well over a hundred benchmarks, so each gets less than criterion's usual eight seconds.
fn brisk() -> Criterion {
    Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
}

criterion_group! {
    name = benches;
    config = brisk();
    targets =
        whole_games::part1,
        per_move::by_size,
        part2::part2,
        whole_games::floor,
        experiments::runs,
        ladder::ladder,
        layout::layout,
        experiments::by_scouts,
        whole_games::tenfold,
}
criterion_main!(benches);
