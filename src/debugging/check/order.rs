//! Cups in order: the ways of writing a circle down, and of comparing two.

use std::collections::BTreeMap;
use std::iter::successors;

/// Cups that a faulty move may give new successors. A right one gives them to three.
const MOST_RELINKED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Notation {
    Clockwise,
    /// As chapter 6 keeps it: the cup after cup 1, the cup after cup 2, and so on.
    Successors,
    /// As part 1's answer, which leaves out cup 1.
    AfterCupOne,
    /// The position of cup 1, the position of cup 2, and so on.
    Positions,
    Anticlockwise,
}

impl Notation {
    pub const ALL: [Notation; 5] = [
        Notation::Clockwise,
        Notation::Successors,
        Notation::AfterCupOne,
        Notation::Positions,
        Notation::Anticlockwise,
    ];

    /// The cups, clockwise.
    pub fn read(self, numbers: &[i64]) -> Vec<i64> {
        match self {
            Notation::Clockwise => numbers.to_vec(),
            Notation::Successors => {
                let after = |cup: &i64| numbers.get(usize::try_from(cup - 1).ok()?).copied();
                let until_cup_one = |cup: &i64| after(cup).filter(|&next| next != 1);
                successors(Some(1), until_cup_one).take(numbers.len() + 1).collect()
            }
            Notation::AfterCupOne => [&[1], numbers].concat(),
            Notation::Positions => {
                let by_position = BTreeMap::from_iter(numbers.iter().zip(1..));
                by_position.into_values().collect()
            }
            Notation::Anticlockwise => numbers.iter().rev().copied().collect(),
        }
    }
}

pub fn is_labeling(labels: &[i64]) -> bool {
    labels.len() >= 5 && counts_from(1, labels)
}

pub fn counts_from(lowest: i64, labels: &[i64]) -> bool {
    let mut seen = vec![false; labels.len()];
    labels.iter().all(|&label| {
        let slot =
            usize::try_from(label.saturating_sub(lowest)).ok().and_then(|at| seen.get_mut(at));
        slot.is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

pub fn turned_to(cup: i64, circle: &[i64]) -> Vec<i64> {
    let start = circle.iter().position(|&other| other == cup).unwrap_or(0);
    [&circle[start..], &circle[..start]].concat()
}

pub fn cup_before(cup: i64, circle: &[i64]) -> i64 {
    turned_to(cup, circle)[circle.len() - 1]
}

pub fn same_order(one: &[i64], other: &[i64]) -> bool {
    one.len() == other.len() && one.first().is_some_and(|&cup| turned_to(cup, other) == one)
}

/// The cups that have another cup after them in `new` than in `old`.
pub fn relinked(old: &[i64], new: &[i64]) -> Vec<i64> {
    let successors = BTreeMap::from_iter(links(new));
    let is_relinked = |(cup, next): &(i64, i64)| successors.get(cup) != Some(next);
    links(old).filter(is_relinked).map(|(cup, _)| cup).collect()
}

/// Whether one move, right or wrong, could lead from `old` to `new`.
pub fn is_near(old: &[i64], new: &[i64]) -> bool {
    old.len() == new.len() && is_labeling(new) && is_similar(old, new)
}

/// The same, for a move that may also lose or repeat cups.
pub fn is_similar(old: &[i64], new: &[i64]) -> bool {
    relinked(old, new).len() <= MOST_RELINKED
}

/// Whether `cups` is the circle with some of its cups left out.
pub fn is_part_of(cups: &[i64], circle: &[i64]) -> bool {
    let mut rest = turned_to(cups.first().copied().unwrap_or(0), circle).into_iter();
    cups.len() < circle.len() && cups.iter().all(|&cup| rest.any(|other| other == cup))
}

fn links(circle: &[i64]) -> impl Iterator<Item = (i64, i64)> {
    circle.iter().copied().zip(circle.iter().copied().cycle().skip(1))
}
