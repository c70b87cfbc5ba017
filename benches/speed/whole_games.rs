//! Whole games from a fresh circle, with set-up and reading the answer included.

use super::textbook;
use crate::record::name_of;
use crab_cups::chapters::ch01_rules::{Cup, Labeling, join, labels_after_one};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::{BatchSize, Criterion, SamplingMode};
use std::cell::{Cell, OnceCell};
use std::time::Duration;

pub fn part1(criterion: &mut Criterion) {
    let solved = |labeling| {
        let answer = join(&textbook::after_cup_one(&labeling, 9, 100, 8), "");
        (labeling, answer)
    };
    let games: Vec<(Labeling, String)> = labelings(16).map(solved).collect();

    let mut group = criterion.benchmark_group("part1");
    group.sampling_mode(SamplingMode::Flat);
    for engine in ENGINES {
        let mut turns = games.iter().cycle();
        group.bench_function(name_of(engine), |bencher| {
            bencher.iter_batched(
                || turns.next().unwrap(),
                |(labeling, answer)| {
                    let mut game = engine.start(labeling, 9).unwrap();
                    game.play(100);
                    assert_eq!(&labels_after_one(game.as_ref()), answer);
                },
                BatchSize::SmallInput,
            )
        });
    }
    group.finish();
}

/// The engines that are too slow to take part in `rounds`. No close comparison rests on them.
pub fn slow_part2(criterion: &mut Criterion) {
    let games = Games::new(1_000_000, 10_000_000);
    let mut group = criterion.benchmark_group("part2");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for engine in ENGINES.iter().filter(|engine| engine.constant_work && !engine.finalist) {
        group.bench_function(name_of(engine), |bencher| {
            bencher.iter_batched(|| games.next(), |game| game.solve(engine), BatchSize::SmallInput)
        });
    }
    group.finish();
}

/// Part 2's moves on a circle of 8 kB, which fits in any L1 cache.
pub fn floor(criterion: &mut Criterion) {
    let games = Games::new(2_000, 10_000_000);
    let mut group = criterion.benchmark_group("floor");
    group
        .sampling_mode(SamplingMode::Flat)
        .sample_size(30)
        .measurement_time(Duration::from_secs(3));
    for engine in ENGINES.iter().filter(|engine| engine.finalist) {
        group.bench_function(name_of(engine), |bencher| {
            bencher.iter_batched(|| games.next(), |game| game.solve(engine), BatchSize::SmallInput)
        });
    }
    group.bench_function("ch06-standalone", |bencher| {
        bencher.iter_batched(|| games.next(), Game::solve_standalone, BatchSize::SmallInput)
    });
    group.finish();
}

/// Ten times part 2's cups and moves.
pub fn tenfold(criterion: &mut Criterion) {
    let games = Games::new(10_000_000, 100_000_000);
    let mut group = criterion.benchmark_group("tenfold");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    for engine in ENGINES.iter().filter(|engine| engine.finalist) {
        group.bench_function(name_of(engine), |bencher| {
            bencher.iter_batched(|| games.next(), |game| game.solve(engine), BatchSize::SmallInput)
        });
    }
    group.finish();
}

/// Generated nine-cup labelings, the same on every run.
fn labelings(count: u64) -> impl Iterator<Item = Labeling> {
    (1..=count).map(|seed| Labeling::new(shuffled(9, seed)).unwrap())
}

/// A long game, with the two cups that must follow cup 1 at its end.
pub struct Game {
    pub labeling: Labeling,
    pub pair: Vec<Cup>,
    cups: u32,
    moves: u64,
}

impl Game {
    fn solve(&self, engine: &EngineInfo) {
        let mut game = engine.start(&self.labeling, self.cups).unwrap();
        game.play(self.moves);
        assert_eq!(game.after_cup_one(2), self.pair);
    }

    pub fn solve_standalone(&self) {
        assert_eq!(textbook::after_cup_one(&self.labeling, self.cups, self.moves, 2), self.pair);
    }
}

/// Three games that take turns. Their answers take seconds to find, so that waits until one is needed.
pub struct Games {
    cups: u32,
    moves: u64,
    solved: OnceCell<Vec<Game>>,
    turn: Cell<usize>,
}

impl Games {
    pub fn new(cups: u32, moves: u64) -> Games {
        Games { cups, moves, solved: OnceCell::new(), turn: Cell::new(0) }
    }

    pub fn next(&self) -> &Game {
        let Games { cups, moves, .. } = *self;
        let solve = |labeling| {
            let pair = textbook::after_cup_one(&labeling, cups, moves, 2);
            Game { labeling, pair, cups, moves }
        };
        let games = self.solved.get_or_init(|| labelings(3).map(solve).collect());
        &games[self.turn.replace(self.turn.get() + 1) % games.len()]
    }
}
