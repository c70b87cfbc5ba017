//! Experiments on a shuffled circle the size of part 2's. Each changes one thing, in turns.

use super::textbook;
use super::turns::{Contender, take_turns, time};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::{
    follow_links, follow_list, shuffled, shuffled_runs, successors,
};
use crab_cups::chapters::ch08_scouts::{PlainScouts, Plan};
use criterion::Criterion;
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

const CUPS: u32 = 1_000_000;
const EVERY_LABEL_ONCE: u64 = CUPS as u64 * (CUPS as u64 + 1) / 2;
const ROUNDS: usize = 20;

/// The second of two laps, since the last contender has left the caches full of its own circle.
fn time_a_lap(lap: impl Fn() -> u64) -> Duration {
    assert_eq!(lap(), EVERY_LABEL_ONCE);
    time(|| assert_eq!(lap(), EVERY_LABEL_ONCE))
}

fn time_links(next: &[Cup]) -> Duration {
    time_a_lap(|| follow_links(black_box(next), 1))
}

pub fn runs(criterion: &mut Criterion) {
    let contenders = [1, 2, 4, 8, 16, 32, 64].map(|length| {
        let next = successors(&shuffled_runs(CUPS / length, length, length.into()));
        Contender::new(format!("runs/ch07-links/{length}"), move |_| time_links(&next))
    });
    take_turns(criterion, ROUNDS, contenders.into());
}

pub fn loads(criterion: &mut Criterion) {
    let circle = shuffled(CUPS, 1);
    let next = successors(&circle);
    let contenders = vec![
        Contender::new("loads/ch07-links".into(), |_| time_links(&next)),
        Contender::new("loads/ch07-list".into(), |_| {
            time_a_lap(|| follow_list(black_box(&next), &circle))
        }),
    ];
    take_turns(criterion, ROUNDS, contenders);
}

/// A million moves, after a million that lay a lap of breadcrumbs.
pub fn by_scouts(criterion: &mut Criterion) {
    let labeling = &Labeling::new(shuffled(CUPS, CUPS.into())).unwrap();
    let moves = u64::from(CUPS);
    let expected = &LazyCell::new(|| textbook::after_cup_one(labeling, CUPS, 2 * moves, 100));
    let contenders = [1, 2, 4, 8, 16, 32, 64].map(|scouts| {
        Contender::new(format!("by-scouts/ch08-plain-scouts/{scouts}"), move |_| {
            let game = PlainScouts::start(labeling, CUPS).unwrap();
            let mut game = game.with_scouts(scouts, Plan::BEST.moves_per_crumb);
            game.play(moves);
            let took = time(|| game.play(moves));
            assert_eq!(game.after_cup_one(100), **expected);
            took
        })
    });
    take_turns(criterion, ROUNDS, contenders.into());
}
