//! The rules, in code that shares nothing with the package that it judges. The coach's own tests of
//! every chapter's exercise and every drill have this as their module `referee`.

#![allow(dead_code)] // No task needs all of it.

use crate::chapter_1::{Cup, Engine, Labeling, Move};
use std::{env, fs, process};

/// The game as it should go.
pub struct Rules {
    next: Vec<Cup>,
    pub current: Cup,
}

impl Rules {
    pub fn new(circle: &[Cup]) -> Rules {
        let mut next = vec![0; circle.len() + 1];
        for (place, &cup) in circle.iter().enumerate() {
            next[cup as usize] = circle[(place + 1) % circle.len()];
        }
        Rules { next, current: circle[0] }
    }

    pub fn highest(&self) -> Cup {
        self.next.len() as Cup - 1
    }

    pub fn clockwise(&self) -> impl Iterator<Item = Cup> {
        let after = |&cup: &Cup| Some(self.next[cup as usize]);
        std::iter::successors(Some(self.current), after).take(self.highest() as usize)
    }

    pub fn play_move(&mut self) -> Move {
        let mut cups = self.clockwise();
        let [current, first, second, third, following] =
            [(); 5].map(move |()| cups.next().unwrap());
        let picked_up = [first, second, third];
        let mut countdown = (1..current).rev().chain((1..=self.highest()).rev());
        let destination = countdown.find(|cup| !picked_up.contains(cup)).unwrap();
        self.next[current as usize] = following;
        self.next[third as usize] = self.next[destination as usize];
        self.next[destination as usize] = first;
        self.current = following;
        Move { picked_up, destination }
    }
}

pub fn compare<T: PartialEq + std::fmt::Debug>(
    what: &str,
    from: impl Fn() -> String,
    right: T,
    yours: T,
) {
    if right != yours {
        eprintln!("{}\n{what} should be {right:?}\nbut the code gives {yours:?}", from());
        process::exit(1);
    }
}

/// So that the coach knows which move it was, even if it has to stop one that never ends.
fn note_progress(labeling: &str, cups: u32, number: u32) {
    if let Ok(file) = env::var("COACH_PROGRESS") {
        let note =
            format!(r#"{{"labeling": "{labeling}", "cups": {cups}, "move_number": {number}}}"#);
        fs::write(file, note).unwrap();
    }
}

/// With `COACH_GAME` set, plays only that game, and prints each move.
pub fn plays<E: Engine>(most_cups: u32) {
    let asked = env::var("COACH_GAME").ok();
    let games = ["389125467 9", "32415 5", "6543217 7", "389125467 20"];
    for game in asked.as_deref().map_or(games.to_vec(), |game| vec![game]) {
        let (digits, cups) = game.split_once(' ').unwrap();
        let (Ok(labeling), Ok(cups)) = (digits.parse::<Labeling>(), cups.parse::<u32>()) else {
            eprintln!("`{game}` is not a labeling and a number of cups");
            process::exit(2);
        };
        if cups > most_cups {
            continue;
        }
        note_progress(digits, cups, 0);
        let mut engine = E::start(&labeling, cups).unwrap();
        let mut circle = labeling.cups().to_vec();
        circle.extend(circle.len() as Cup + 1..=cups);
        let from = || format!("from the circle {:?}", labeling.cups());
        compare("the first circle", from, &circle, &engine.circle());
        let mut rules = Rules::new(&circle);
        for number in 1..=100 {
            note_progress(digits, cups, number);
            let before = Vec::from_iter(rules.clockwise());
            if asked.is_some() {
                println!("move {number}: {before:?}");
            }
            let from = || format!("from the circle {before:?}");
            compare("the Move", from, rules.play_move(), engine.play_move());
            compare("the next circle", from, rules.clockwise().collect(), engine.circle());
        }
    }
}

/// Its first moves do with high labels all that the small games do with low ones.
fn shuffled_million() -> Vec<Cup> {
    let wraps_and_skips = [1, 1_000_000, 999_999, 999_998];
    let skips = [900_000, 899_999, 899_998, 899_997];
    // The destination is not held, but it would seem so to code that keeps only a label's low bits.
    let look_alikes = [800_001, 800_000 - (1 << 8), 800_000 - (1 << 16), 800_000 - (1 << 19)];
    let opening = [wraps_and_skips, skips, look_alikes].concat();
    // Multiplying by a prime visits every label once, in a scattered order.
    let scattered = (0..1_000_000_u64).map(|place| (place * 618_031 % 1_000_000) as Cup + 1);
    opening.iter().copied().chain(scattered.filter(|cup| !opening.contains(cup))).collect()
}

fn plays_a_million<E: Engine>(moves: u32) {
    let circle = shuffled_million();
    let mut rules = Rules::new(&circle);
    let mut engine = E::start(&Labeling::new(circle).unwrap(), rules.highest()).unwrap();
    for number in 1..=moves {
        let current = rules.current;
        let from =
            || format!("in move {number}, the current cup is {current} and the highest is 1000000");
        compare("the Move", from, rules.play_move(), engine.play_move());
    }
    let mut yours = engine.circle().into_iter();
    for (place, right) in rules.clockwise().map(Some).chain([None]).enumerate() {
        let from = || format!("after {moves} moves, at index {place} of the circle");
        compare("the cup", from, right, yours.next());
    }
}

/// Few enough moves for code that searches or copies the circle in each.
pub fn any_size<E: Engine>() {
    plays_a_million::<E>(6);
}

/// A search would take some 100,000,000,000 steps over this.
pub fn never_searches<E: Engine>() {
    plays_a_million::<E>(300_000);
}
