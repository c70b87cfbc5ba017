//! Chapter 7's experiments. Each times one lap of a circle the size of part 2's.

use crab_cups::chapters::ch07_memory_wall::{follow_links, follow_list, shuffled_runs, successors};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use std::hint::black_box;

const CUPS: u32 = 1_000_000;
const EVERY_LABEL_ONCE: u64 = CUPS as u64 * (CUPS as u64 + 1) / 2;

pub fn runs(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("runs");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(CUPS.into()));
    for length in [1, 2, 4, 8, 16, 32, 64] {
        let next = successors(&shuffled_runs(CUPS / length, length, length.into()));
        group.bench_with_input(BenchmarkId::new("ch07-links", length), &next, |bencher, next| {
            bencher.iter(|| assert_eq!(follow_links(black_box(next), 1), EVERY_LABEL_ONCE))
        });
    }
    group.finish();
}

pub fn loads(criterion: &mut Criterion) {
    let circle = shuffled_runs(CUPS, 1, 1);
    let next = successors(&circle);

    let mut group = criterion.benchmark_group("loads");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(CUPS.into()));
    group.bench_function("ch07-links", |bencher| {
        bencher.iter(|| assert_eq!(follow_links(black_box(&next), 1), EVERY_LABEL_ONCE))
    });
    group.bench_function("ch07-list", |bencher| {
        bencher.iter(|| assert_eq!(follow_list(black_box(&next), &circle), EVERY_LABEL_ONCE))
    });
    group.finish();
}
