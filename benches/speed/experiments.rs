//! Experiments on a shuffled circle the size of part 2's. Each changes one thing, in turns.

use super::textbook;
use super::turns::{Contender, take_turns, time};
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::{follow_links, shuffled, shuffled_runs, successors};
use crab_cups::chapters::ch08_scouts::{PlainScouts, Plan};
use criterion::Criterion;
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

const CUPS: u32 = 1_000_000;
const EVERY_LABEL_ONCE: u64 = CUPS as u64 * (CUPS as u64 + 1) / 2;
const ROUNDS: usize = 20;

/// The second of two laps, since the last contender has left the caches full of its own circle.
pub fn time_a_lap(lap: impl Fn() -> u64) -> Duration {
    assert_eq!(lap(), EVERY_LABEL_ONCE);
    time(|| assert_eq!(lap(), EVERY_LABEL_ONCE))
}

pub fn runs(criterion: &mut Criterion) {
    let contenders = [1, 2, 4, 8, 16, 32, 64].map(|length| {
        let next = successors(&shuffled_runs(CUPS / length, length, length.into()));
        let take_turn = move |_| time_a_lap(|| follow_links(black_box(&next), 1));
        Contender::new(format!("runs/ch07-links/{length}"), take_turn)
    });
    take_turns(criterion, ROUNDS, contenders.into());
}

/// A million moves, after a million that record a lap of jump pointers.
pub fn by_scouts(criterion: &mut Criterion) {
    let labeling = &Labeling::new(shuffled(CUPS, CUPS.into())).unwrap();
    let moves = u64::from(CUPS);
    let expected = LazyCell::new(|| textbook::after_cup_one(labeling, CUPS, 2 * moves, 100));
    let time_a_million = &|game: &mut dyn Engine| {
        game.play(moves);
        let took = time(|| game.play(moves));
        assert_eq!(game.after_cup_one(100), *expected);
        took
    };
    let mut contenders = Vec::from([1, 2, 4, 8, 16, 24, 32, 64].map(|scouts| {
        Contender::new(format!("by-scouts/ch08-plain-scouts/{scouts}"), move |_| {
            let game = PlainScouts::start(labeling, CUPS).unwrap();
            time_a_million(&mut game.with_scouts(scouts, Plan::BEST.moves_per_crumb))
        })
    }));
    contenders.push(Contender::new("by-scouts/ch06-successor-array".into(), |_| {
        time_a_million(&mut SuccessorArray::start(labeling, CUPS).unwrap())
    }));
    take_turns(criterion, ROUNDS, contenders);
}
