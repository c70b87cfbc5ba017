//! The time of one move, with set-up left out. Every engine at every size takes turns.

use super::textbook;
use super::turns::{Contender, take_turns};
use crate::record::name_of;
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::Criterion;
use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::time::{Duration, Instant};

const SIZES: [u32; 7] = [9, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Chapter 7 needs a closer look at the edges of the caches.
const SIZES_BETWEEN: [u32; 9] =
    [2_000, 4_000, 6_000, 8_000, 15_000, 30_000, 200_000, 300_000, 3_000_000];

const ROUNDS: usize = 30;

/// The cups after cup 1, by the size of the circle and the number of moves. Engines share them.
type Answers = HashMap<(u32, u64), Vec<Cup>>;

pub fn by_size(criterion: &mut Criterion) {
    let answers = RefCell::new(Answers::new());
    let mut contenders = Vec::new();
    for engine in ENGINES {
        let between = SIZES_BETWEEN.into_iter().filter(|_| engine.name == "successor-array");
        let sizes = SIZES.into_iter().chain(between).filter(|&cups| cups <= engine.most_cups);
        contenders.extend(sizes.map(|cups| on_circle(engine, cups, &answers)));
    }
    take_turns(criterion, ROUNDS, contenders);
}

fn on_circle<'a>(
    engine: &'a EngineInfo,
    cups: u32,
    answers: &'a RefCell<Answers>,
) -> Contender<'a> {
    // Where a move searches the circle, a large circle gets only a few.
    let moves = if engine.constant_work { 100_000 } else { (50_000_000 / cups).min(100_000) };
    // Lazy, so that a benchmark that the filter leaves out costs nothing.
    let game = LazyCell::new(move || RefCell::new(Shuffled::start(engine, cups)));
    let take_turn = move |round| {
        let mut game = game.borrow_mut();
        // The last contender has left the caches full of its own circle.
        game.time(moves.into());
        let took = game.time(moves.into());
        // A run under `cargo test` has only the first round.
        if round == 0 || round == ROUNDS {
            game.check(&mut answers.borrow_mut());
        }
        took
    };
    let id = format!("by-size/{}/{cups}", name_of(engine));
    Contender::new(id, take_turn).in_batches_of(moves.into())
}

/// A game on a fully shuffled circle, because one that is still in order flatters an engine.
struct Shuffled {
    cups: u32,
    game: Box<dyn Engine>,
    played: u64,
}

fn shuffled_labeling(cups: u32) -> Labeling {
    Labeling::new(shuffled(cups, cups.into())).unwrap()
}

impl Shuffled {
    fn start(engine: &EngineInfo, cups: u32) -> Shuffled {
        let mut game = engine.start(&shuffled_labeling(cups), cups).unwrap();
        // One move for each cup scatters the nodes of a list, and records a lap of jump pointers.
        let played = if engine.constant_work { cups.into() } else { 0 };
        game.play(played);
        Shuffled { cups, game, played }
    }

    /// Plays them in one call to `play`, which may be quicker than a call for each move.
    fn time(&mut self, moves: u64) -> Duration {
        self.played += moves;
        let started = Instant::now();
        self.game.play(moves);
        started.elapsed()
    }

    fn check(&self, answers: &mut Answers) {
        let Shuffled { cups, played, .. } = *self;
        let count = cups as usize - 1;
        let replay = || textbook::after_cup_one(&shuffled_labeling(cups), cups, played, count);
        let expected = answers.entry((cups, played)).or_insert_with(replay);
        assert!(self.game.after_cup_one(count) == *expected, "the timed game went wrong");
    }
}
