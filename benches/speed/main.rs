//! Every timing in the book. `cargo bench ch04` runs one chapter's share.

mod experiments;
mod harness;
mod per_move;
#[path = "../record.rs"]
mod record;
mod rounds;
mod textbook;
mod whole_games;

use criterion::Criterion;
use std::time::Duration;

fn main() {
    let mut criterion = Criterion::default()
        .output_directory(&record::home())
        .sample_size(20)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1000))
        .configure_from_args();

    whole_games::part1(&mut criterion);
    per_move::by_size(&mut criterion);
    per_move::needless_scouts(&mut criterion);
    whole_games::slow_part2(&mut criterion);
    rounds::part2(&mut criterion);
    whole_games::floor(&mut criterion);
    experiments::runs(&mut criterion);
    experiments::loads(&mut criterion);
    per_move::by_scouts(&mut criterion);
    whole_games::tenfold(&mut criterion);
    criterion.final_summary();
}
