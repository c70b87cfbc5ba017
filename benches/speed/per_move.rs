//! The time of one move, with set-up left out.

use crate::harness::{Benchmark, labelings};
use crate::record::{name_of, source_of};
use crate::textbook;
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::{BatchSize, Criterion};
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

/// Each million moves of part 2, from the state that the game has really reached by then.
pub fn by_million(criterion: &mut Criterion) {
    each_million::<SuccessorArray>(criterion, "successor-array");
    each_million::<Scouts>(criterion, "scouts");
}

fn each_million<E: Engine + Clone>(criterion: &mut Criterion, name: &str) {
    const MILLION: u64 = 1_000_000;
    let engine = EngineInfo::named(name).unwrap();
    for million in 1..=10 {
        let prepare = |labeling: Labeling| {
            let mut game = E::start(&labeling, 1_000_000).unwrap();
            game.play((million - 1) * MILLION);
            (game, textbook::after_cup_one(&labeling, 1_000_000, million * MILLION, 100))
        };
        let games = LazyCell::new(|| labelings(3).into_iter().map(prepare).collect::<Vec<_>>());
        let mut turns = None;
        let benchmark =
            Benchmark::new(format!("by-million/{}/{million}", name_of(engine)), source_of(engine));
        benchmark.per(MILLION).run(criterion, |bencher| {
            let turns = turns.get_or_insert_with(|| games.iter().cycle());
            bencher.iter_batched_ref(
                || turns.next().unwrap().clone(),
                |(game, expected)| {
                    game.play(MILLION);
                    assert_eq!(&game.after_cup_one(100), expected);
                },
                BatchSize::PerIteration,
            );
        });
    }
}
