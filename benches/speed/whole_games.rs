//! Whole games from a fresh circle, with set-up and reading the answer included.

use super::textbook;
use super::turns::{Contender, take_turns, time};
use crate::record::{self, name_of};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling, join, labels_after_one};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::{BatchSize, Criterion, SamplingMode};
use serde_json::json;
use std::cell::OnceCell;
use std::hint::black_box;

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
        record::keep(&format!("part1/{}", name_of(engine)), || {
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
            json!({})
        });
    }
    group.finish();
}

/// Part 2's moves on a circle of 8 kB, which fits in any L1 cache.
pub fn floor(criterion: &mut Criterion) {
    let games = Games::new(2_000, 10_000_000);
    let mut contenders = games.on_finalists("floor");
    contenders.push(games.standalone("floor"));
    take_turns(criterion, 30, contenders);
}

/// Ten times part 2's cups and moves.
pub fn tenfold(criterion: &mut Criterion) {
    take_turns(criterion, 10, Games::new(10_000_000, 100_000_000).on_finalists("tenfold"));
}

/// Generated nine-cup labelings, the same on every run.
fn labelings(count: u64) -> impl Iterator<Item = Labeling> {
    (1..=count).map(|seed| Labeling::new(shuffled(9, seed)).unwrap())
}

/// A long game, with the two cups that must follow cup 1 at its end.
pub struct Game {
    pub labeling: Labeling,
    pub pair: Vec<Cup>,
    moves: u64,
}

impl Game {
    fn finish(&self, engine: &mut dyn Engine) {
        engine.play(self.moves);
        assert_eq!(engine.after_cup_one(2), self.pair);
    }
}

/// Three games, one to a round. Their answers take seconds to find, so that waits until one is needed.
pub struct Games {
    cups: u32,
    moves: u64,
    solved: OnceCell<Vec<Game>>,
}

impl Games {
    pub fn new(cups: u32, moves: u64) -> Games {
        Games { cups, moves, solved: OnceCell::new() }
    }

    pub fn of_round(&self, round: usize) -> &Game {
        let Games { cups, moves, .. } = *self;
        let solve = |labeling| {
            let pair = textbook::after_cup_one(&labeling, cups, moves, 2);
            Game { labeling, pair, moves }
        };
        let games = self.solved.get_or_init(|| labelings(3).map(solve).collect());
        &games[round % games.len()]
    }

    fn contender<'a>(&'a self, id: String, solve: impl Fn(&Game) + 'a) -> Contender<'a> {
        Contender::new(id, move |round| {
            let game = self.of_round(round);
            time(|| {
                solve(game);
                // An allocator may leave freed nodes untidied until the next large request.
                // Make one, so that the next contender does not pay for these.
                black_box(Vec::<u8>::with_capacity(1 << 16));
            })
        })
    }

    pub fn on_engine<'a>(&'a self, group: &str, engine: &'a EngineInfo) -> Contender<'a> {
        self.contender(format!("{group}/{}", name_of(engine)), |game| {
            game.finish(engine.start(&game.labeling, self.cups).unwrap().as_mut())
        })
    }

    fn on_finalists(&self, group: &str) -> Vec<Contender<'_>> {
        let finalists = ENGINES.iter().filter(|engine| engine.finalist);
        finalists.map(|engine| self.on_engine(group, engine)).collect()
    }

    pub fn standalone(&self, group: &str) -> Contender<'_> {
        self.contender(format!("{group}/ch06-standalone"), |game| {
            assert_eq!(textbook::after_cup_one(&game.labeling, self.cups, self.moves, 2), game.pair)
        })
    }
}
