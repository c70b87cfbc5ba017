//! The time of one move, with set-up left out.

use super::textbook;
use crate::record::{self, name_of};
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode};
use serde_json::json;
use std::cell::LazyCell;
use std::time::{Duration, Instant};

const SIZES: [u32; 7] = [9, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Chapters 7 and 8 need a closer look at the edges of the caches.
const SIZES_BETWEEN: [u32; 4] = [30_000, 200_000, 300_000, 3_000_000];

pub fn by_size(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("by-size");
    group.sampling_mode(SamplingMode::Flat);
    let mut sizes = [SIZES.as_slice(), &SIZES_BETWEEN].concat();
    sizes.sort();
    for cups in sizes {
        let is_timed = |engine: &&EngineInfo| {
            cups <= engine.most_cups && (engine.finalist || SIZES.contains(&cups))
        };
        for engine in ENGINES.iter().filter(is_timed) {
            bench(&mut group, &name_of(engine), cups, || Shuffled::on_engine(engine, cups));
        }
    }

    // Scouts sent out on a circle that fits in cache, and is still long enough for their route.
    let (cups, plan) = (10_000, Plan { only_when_needed: false, ..Plan::BEST });
    bench(&mut group, "ch08-always-out", cups, || Shuffled::on_scouts(plan, cups));
    group.finish();
}

fn bench(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    cups: u32,
    start: impl Fn() -> Shuffled,
) {
    // Lazy, so that a benchmark that the filter leaves out costs nothing.
    let mut game = LazyCell::new(start);
    record::keep(&format!("by-size/{name}/{cups}"), || {
        group.bench_function(BenchmarkId::new(name, cups), |bencher| {
            // Criterion would count set-up inside `iter_custom` as a slow move, and ask for too few.
            let game = LazyCell::force_mut(&mut game);
            bencher.iter_custom(|moves| game.time(moves))
        });
        LazyCell::get(&game).inspect(|game| game.check());
        json!({})
    });
}

/// A game on a fully shuffled circle, because one that is still in order flatters an engine.
struct Shuffled {
    labeling: Labeling,
    game: Box<dyn Engine>,
    played: u64,
}

impl Shuffled {
    fn on_engine(engine: &EngineInfo, cups: u32) -> Shuffled {
        // One move for each cup scatters the nodes of a list, and lays a lap of breadcrumbs.
        let warm_up = if engine.constant_work { cups } else { 0 };
        Shuffled::new(cups, warm_up, |labeling| engine.start(labeling, cups).unwrap())
    }

    fn on_scouts(plan: Plan, cups: u32) -> Shuffled {
        Shuffled::new(cups, cups, |labeling| {
            Box::new(Scouts::with_plan(labeling, cups, plan).unwrap())
        })
    }

    fn new(cups: u32, warm_up: u32, start: impl Fn(&Labeling) -> Box<dyn Engine>) -> Shuffled {
        let labeling = Labeling::new(shuffled(cups, cups.into())).unwrap();
        let mut game = start(&labeling);
        game.play(warm_up.into());
        Shuffled { labeling, game, played: warm_up.into() }
    }

    /// All in one call to `play`, since an engine may be quicker so than move by move.
    fn time(&mut self, moves: u64) -> Duration {
        self.played += moves;
        let started = Instant::now();
        self.game.play(moves);
        started.elapsed()
    }

    fn check(&self) {
        let Shuffled { labeling, game, played } = self;
        let cups = labeling.highest();
        let count = cups as usize - 1;
        // The textbook loop would need minutes to replay one second of scouts on a large circle.
        let expected = if cups >= 1_000_000 && *played > 30_000_000 {
            let plan = Plan { scouts: 24, moves_per_crumb: 64, ..Plan::BEST };
            let mut replay = Scouts::with_plan(labeling, cups, plan).unwrap();
            replay.play(*played);
            replay.after_cup_one(count)
        } else {
            textbook::after_cup_one(labeling, cups, *played, count)
        };
        assert!(game.after_cup_one(count) == expected, "the timed game went wrong");
    }
}
