//! Sorts the fields by the moment of the game at which they were printed.

use super::circles::{Circle, is_answer, relinked, same_order};
use super::columns::{Column, Fact};
use super::fields::Field;
use crate::mistakes::{Printed, first_difference};
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Moments {
    /// One for each position of the game, however often it was printed.
    pub circles: Vec<Vec<i64>>,
    pub lines: Vec<usize>,
    /// The number in the last heading before each circle, if it had one.
    headings: Vec<Option<u64>>,
    pub columns: Vec<Column>,
    first_is_marked: bool,
    pub first_number: u64,
    pub ends_with_final: bool,
    pub last_move_has_heading: bool,
    /// The last heading has no circle after it.
    pub ends_with_heading: bool,
    /// The line of a `-- final --` that has nothing after it.
    pub empty_ending: Option<usize>,
}

fn heading(field: &Field) -> Option<u64> {
    let word = field.name.rsplit(' ').next()?;
    let is_heading = ["move", "round", "turn", "step", "iteration", "iter"].contains(&word);
    field.count().filter(|_| is_heading)
}

/// How often the program usually prints one position of the game.
fn usual_prints(circles: &[Circle]) -> usize {
    let runs = circles.chunk_by(|one, next| same_order(&one.printed.cups, &next.printed.cups));
    let mut lengths: Vec<usize> = runs.map(<[Circle]>::len).collect();
    lengths.sort();
    if lengths.len() == 1 { 1 } else { lengths[(lengths.len() - 1) / 2] }
}

fn is_ending(field: &Field) -> bool {
    field.name.split(' ').any(|word| ["final", "end"].contains(&word))
}

impl Moments {
    pub fn new(fields: &[Field], circles: Vec<Circle>) -> Moments {
        let cups = circles[0].printed.cups.len();
        let first_is_marked = circles[0].printed.marks_current;
        let mut moments = Moments { first_number: 1, first_is_marked, ..Moments::default() };
        let mut columns: BTreeMap<(bool, &str), Column> = BTreeMap::new();
        let most_prints = usual_prints(&circles) + 1;
        let mut prints: BTreeMap<&str, usize> = BTreeMap::new();
        let mut circles = circles.into_iter().peekable();
        let (mut number, mut has_numbers, mut circles_under_heading) = (None, false, 0);
        let mut last_was_alone = false;

        for (at, field) in fields.iter().enumerate() {
            let new_column = |claims| Column { line: field.line, claims, values: BTreeMap::new() };
            if let Some(Circle { printed, .. }) = circles.next_if(|circle| circle.field == at) {
                // A move that did nothing shows as the same circle under two headings, or far too often.
                let is_stuck = (number.is_some() && last_was_alone)
                    || prints.get(field.name.as_str()) == Some(&most_prints);
                let is_again =
                    moments.circles.last().is_some_and(|last| same_order(last, &printed.cups));
                moments.last_move_has_heading = number.is_some();
                moments.ends_with_final = moments.empty_ending.take().is_some() || is_ending(field);
                if !is_again || is_stuck {
                    moments.circles.push(printed.cups.clone());
                    moments.lines.push(field.line);
                    moments.headings.push(number);
                    prints.clear();
                }
                *prints.entry(&field.name).or_default() += 1;
                if printed.marks_current {
                    let marks =
                        columns.entry((true, "")).or_insert(new_column(Some(Fact::Current)));
                    marks.values.insert(moments.circles.len(), printed.cups[..1].to_vec());
                }
                circles_under_heading += 1;
                (number, last_was_alone) = (None, has_numbers && circles_under_heading == 1);
            } else if let Some(found) = heading(field) {
                if !has_numbers && moments.circles.len() <= 1 {
                    let names_the_move_before =
                        moments.circles.is_empty() && field.mentions(&["after"]);
                    moments.first_number = found.saturating_add(names_the_move_before.into());
                }
                // At the end of a circle's own line, it heads nothing.
                if moments.lines.last() != Some(&field.line) {
                    (number, has_numbers, circles_under_heading) = (Some(found), true, 0);
                }
                moments.empty_ending = None;
            } else if field.numbers.is_empty() && is_ending(field) {
                (number, moments.empty_ending) = (None, Some(field.line));
            } else if is_answer(&field.labels(), cups) {
                moments.empty_ending = None;
            } else {
                let column = columns
                    .entry((false, &field.name))
                    .or_insert(new_column(Fact::claimed_by(field)));
                column.add(field, moments.circles.len(), cups);
            }
        }
        moments.ends_with_heading = number.is_some()
            && !moments.ends_with_final
            && moments.headings.len() > 1
            && moments
                .headings
                .last()
                .is_some_and(|last| last.map(|last| last.saturating_add(1)) == number);
        moments.empty_ending = moments.empty_ending.filter(|_| !moments.ends_with_final);
        // A bare name that never has a value is a title.
        columns.retain(|_, column| {
            column.values.values().any(|value| !value.is_empty()) || column.values.len() > 1
        });
        moments.columns = columns.into_values().collect();
        moments
    }

    /// Cups that could be current in the first circle, the likeliest first.
    pub fn possible_starts(&self) -> Vec<i64> {
        let first = &self.circles[0];
        if self.first_is_marked {
            // A program may print the circle before it advances.
            return first[..2].to_vec();
        }
        let said = |fact| self.columns.iter().filter(move |column| column.claims == Some(fact));
        let first_value = |column: &Column| column.values.values().next()?.first().copied();
        let before = |cup| {
            let place = first.iter().position(|&other| other == cup)?;
            Some(first[(place + first.len() - 1) % first.len()])
        };
        let named = said(Fact::Current).filter_map(first_value);
        let before_held = said(Fact::PickedUp).filter_map(|column| before(first_value(column)?));
        // A move gives three cups new successors, and the current cup is one of them.
        let relinked = relinked(first, self.circles.get(1).unwrap_or(first)).take(3);
        let starts = named.chain([first[0]]).chain(before_held).chain(relinked);
        starts.filter(|cup| first.contains(cup)).take(8).collect()
    }

    /// Where the first fault is only a jump in the printing: the move before it, and what is wrong.
    pub fn first_break(
        &self,
        labeling: &Labeling,
        printed: &[Printed],
    ) -> Option<(usize, &'static str)> {
        let index = first_difference(labeling, printed)?.index;
        let numbers = self.headings[index].zip(*self.headings.get(index + 1)?);
        let is_restart = numbers.is_some_and(|(before, after)| after < before)
            || (index > 0 && labeling.highest() > 6 && self.circles[index + 1] == self.circles[0]);
        if is_restart {
            return Some((index, "starts a second trace; check one at a time"));
        }
        let is_jump = numbers.is_some_and(|(before, after)| after > before.saturating_add(1))
            || self.skips_a_circle(labeling, index);
        is_jump.then_some((
            index,
            "comes more than one move after the circle before it; print every move's circle",
        ))
    }

    fn skips_a_circle(&self, labeling: &Labeling, index: usize) -> bool {
        let Ok(mut game) = SuccessorArray::start(labeling, labeling.highest()) else {
            return false;
        };
        game.play(index as u64 + 2);
        let later: Vec<i64> = game.circle().into_iter().map(i64::from).collect();
        // In a very small circle, a wrong move can land there by chance.
        labeling.highest() > 6
            && self.circles.get(index + 1).is_some_and(|next| same_order(&later, next))
    }
}
