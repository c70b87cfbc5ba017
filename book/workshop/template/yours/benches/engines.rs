//! Times your own engines. `cargo bench -p yours ch04` picks a chapter, and `part1` a group.

use criterion::{BenchmarkId, Criterion, criterion_group, criterion_main};
use solutions::chapters::ch01_rules::{Labeling, labels_after_one, product_after_one};
use solutions::chapters::ch07_memory_wall::shuffled;
use std::hint::black_box;
use std::time::{Duration, Instant};
use yours::{ENGINES, Start, example, info, is_written};

fn your_engines(criterion: &mut Criterion) {
    let (written, unwritten): (Vec<_>, Vec<_>) =
        ENGINES.into_iter().partition(|&(_, start)| is_written(start));
    if !unwritten.is_empty() {
        let names = Vec::from_iter(unwritten.iter().map(|&(name, _)| name)).join(", ");
        eprintln!("These engines panic or aren't written yet, so they're left out: {names}\n");
    }
    part_1(criterion, &written);
    by_size(criterion, &written);
    part_2(criterion, &written);
}

fn part_1(criterion: &mut Criterion, engines: &[(&str, Start)]) {
    let labeling = example();
    let mut group = criterion.benchmark_group("part1");
    for &(name, start) in engines {
        let solve = || {
            let mut game = start(black_box(&labeling), 9).unwrap();
            game.play(100);
            labels_after_one(game.as_ref())
        };
        group.bench_function(name, |bencher| {
            assert_eq!(solve(), "67384529", "{name} gives the wrong answer");
            bencher.iter(solve)
        });
    }
    group.finish();
}

/// One move, on a shuffled circle.
fn by_size(criterion: &mut Criterion, engines: &[(&str, Start)]) {
    let mut group = criterion.benchmark_group("by-size");
    for &(name, start) in engines {
        let sizes = [1_000, 10_000, 100_000, 1_000_000].into_iter();
        for cups in sizes.filter(|&cups| cups <= info(name).most_cups) {
            let mut game = None;
            group.bench_function(BenchmarkId::new(name, cups), |bencher| {
                let game = game.get_or_insert_with(|| {
                    let mut game = start(&Labeling::new(shuffled(cups, 1)).unwrap(), cups).unwrap();
                    // One move for each cup scatters a list's nodes, and fills in the scouts' jump pointers.
                    game.play(if info(name).constant_work { cups.into() } else { 0 });
                    game
                });
                bencher.iter_custom(|moves| {
                    let started = Instant::now();
                    game.play(moves);
                    started.elapsed()
                })
            });
        }
    }
    group.finish();
}

/// Only an engine that never searches can finish this.
fn part_2(criterion: &mut Criterion, engines: &[(&str, Start)]) {
    let mut group = criterion.benchmark_group("part2");
    group.sample_size(10);
    for &(name, start) in engines.iter().filter(|(name, _)| info(name).constant_work) {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut game = start(&example(), 1_000_000).unwrap();
                game.play(10_000_000);
                assert_eq!(product_after_one(game.as_ref()), 149_245_887_792);
            })
        });
    }
    group.finish();
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_secs(1))
        .measurement_time(Duration::from_secs(2));
    targets = your_engines
}
criterion_main!(benches);
