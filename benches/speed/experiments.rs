//! Chapter 7's experiments, each on an array the size of part 2's. Times are for one load.

use crate::harness::Benchmark;
use crab_cups::chapters::ch01_rules::Cup;
use crab_cups::chapters::ch07_memory_wall::{follow_links, follow_list, shuffled_runs, successors};
use criterion::Criterion;
use std::cell::LazyCell;
use std::hint::black_box;

const CUPS: u32 = 1_000_000;

pub fn runs(criterion: &mut Criterion) {
    for length in [1, 2, 4, 8, 16, 32, 64] {
        time_lap(criterion, format!("runs/ch07-links/{length}"), length, |next, _| {
            follow_links(next, 1)
        });
    }
}

pub fn loads(criterion: &mut Criterion) {
    time_lap(criterion, "loads/ch07-links".to_string(), 1, |next, _| follow_links(next, 1));
    time_lap(criterion, "loads/ch07-list".to_string(), 1, follow_list);
}

fn time_lap(
    criterion: &mut Criterion,
    id: String,
    run_length: u32,
    lap: fn(&[Cup], &[Cup]) -> u64,
) {
    let circle = LazyCell::new(|| shuffled_runs(CUPS / run_length, run_length, run_length.into()));
    let next = LazyCell::new(|| successors(&circle));
    let every_label_once = u64::from(CUPS) * u64::from(CUPS + 1) / 2;
    let benchmark = Benchmark::new(id, "src/chapters/ch07_memory_wall.rs").per(CUPS.into());
    benchmark.run(criterion, |bencher| {
        let (next, circle) = (&*next, &*circle);
        bencher.iter(|| assert_eq!(lap(black_box(next), circle), every_label_once));
    });
}
