//! The time of one move, with set-up left out.

use crate::harness::{Benchmark, labelings};
use crate::record::{name_of, source_of};
use crate::textbook;
use crab_cups::chapters::ENGINES;
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use criterion::Criterion;
use std::cell::LazyCell;
use std::time::Instant;

const SIZES: [u32; 7] = [9, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Chapters 7 and 8 need a closer look at the edges of the caches.
const SIZES_BETWEEN: [u32; 4] = [30_000, 200_000, 300_000, 3_000_000];

pub fn by_size(criterion: &mut Criterion) {
    let mut sizes = [SIZES.as_slice(), &SIZES_BETWEEN].concat();
    sizes.sort();
    for cups in sizes {
        for engine in ENGINES {
            let looks_closer = ["successor-array", "scouts"].contains(&engine.name);
            let fits = engine.start(&labelings(1)[0], cups.min(10)).is_ok();
            if fits && (looks_closer || SIZES.contains(&cups)) {
                let benchmark = Benchmark::new(
                    format!("by-size/{}/{cups}", name_of(engine)),
                    source_of(engine),
                );
                // One move for each cup scatters the nodes of a list, and lays a lap of breadcrumbs.
                let warm_up = if engine.constant_work { cups.into() } else { 0 };
                time_shuffled(criterion, benchmark, cups, warm_up, |labeling| {
                    engine.start(labeling, cups).unwrap()
                });
            }
        }
    }
}

pub fn by_scouts(criterion: &mut Criterion) {
    let cups = 1_000_000;
    for scouts in [1, 2, 4, 8, 16, 32, 64] {
        let benchmark =
            Benchmark::new(format!("by-scouts/ch08-scouts/{scouts}"), "src/chapters/ch08_scouts");
        time_shuffled(criterion, benchmark, cups, cups.into(), |labeling| {
            Box::new(Scouts::with_plan(labeling, cups, Plan { scouts, ..Plan::BEST }).unwrap())
        });
    }
}

/// Scouts sent out on a circle that fits in cache, and is still long enough for their route.
pub fn needless_scouts(criterion: &mut Criterion) {
    let (cups, plan) = (10_000, Plan { only_when_needed: false, ..Plan::BEST });
    let benchmark =
        Benchmark::new(format!("by-size/ch08-always-out/{cups}"), "src/chapters/ch08_scouts");
    time_shuffled(criterion, benchmark, cups, cups.into(), |labeling| {
        Box::new(Scouts::with_plan(labeling, cups, plan).unwrap())
    });
}

/// Starts from a fully shuffled circle, because one that is still in order flatters an engine.
fn time_shuffled(
    criterion: &mut Criterion,
    benchmark: Benchmark,
    cups: u32,
    warm_up: u64,
    start: impl Fn(&Labeling) -> Box<dyn Engine>,
) {
    let labeling = LazyCell::new(|| Labeling::new(shuffled(cups, cups.into())).unwrap());
    let mut game = None;
    let mut played = warm_up;
    benchmark.run(criterion, |bencher| {
        let game = game.get_or_insert_with(|| {
            let mut game = start(&labeling);
            game.play(warm_up);
            game
        });
        // Criterion chooses how many moves to play, and we tell it how long they took.
        bencher.iter_custom(|moves| {
            played += moves;
            let started = Instant::now();
            game.play(moves);
            started.elapsed()
        });
    });
    if let Some(game) = game {
        let count = cups as usize - 1;
        // The textbook loop would need minutes to replay one second of scouts on a large circle.
        let expected = if cups >= 1_000_000 && played > 30_000_000 {
            let plan = Plan { scouts: 24, moves_per_crumb: 64, ..Plan::BEST };
            let mut replay = Scouts::with_plan(&labeling, cups, plan).unwrap();
            replay.play(played);
            replay.after_cup_one(count)
        } else {
            textbook::after_cup_one(&labeling, cups, played, count)
        };
        assert!(game.after_cup_one(count) == expected, "the timed game went wrong");
    }
}
