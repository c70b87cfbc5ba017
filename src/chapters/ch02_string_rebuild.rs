//! Chapter 2: do literally what the rules say, to a string of digits.

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, join};

/// The circle as a string, taken apart and rebuilt on every move.
#[derive(Clone, Debug)]
pub struct StringRebuild {
    /// One digit for each cup, clockwise from the current one.
    digits: String,
}

impl Engine for StringRebuild {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let digits = labeling.digits(cups)?;
        Ok(StringRebuild { digits })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let cups = parse(&self.digits);
        let current = cups[0];
        let picked_up = [cup_at(&cups, 1), cup_at(&cups, 2), cup_at(&cups, 3)];

        // 2. Choose the destination.
        let highest = cups.len() as Cup;
        let mut destination = one_below(current, highest);
        while picked_up.contains(&destination) {
            destination = one_below(destination, highest);
        }

        // 3. Put down.
        let mut rest = String::new();
        for cup in cups {
            if !picked_up.contains(&cup) {
                rest += &cup.to_string();
            }
        }
        let mut cups = parse(&rest);
        let gap = position_of(&cups, destination) + 1;
        cups.splice(gap..gap, picked_up);

        // 4. Advance.
        let next_current = position_of(&cups, current) + 1;
        cups.rotate_left(next_current);
        self.digits = join(&cups, "");

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        parse(&self.digits)
    }

    fn insides(&self) -> String {
        format!("{:?}", self.digits)
    }
}

fn parse(digits: &str) -> Vec<Cup> {
    let mut cups = Vec::new();
    for digit in digits.chars() {
        cups.push(digit.to_digit(10).expect("the string holds only digits"));
    }
    cups
}

/// Positions run from 0 to n - 1, so a remainder wraps them.
fn cup_at(cups: &[Cup], position: usize) -> Cup {
    cups[position % cups.len()]
}

/// Labels run from 1 to n, so the same remainder would be wrong here.
fn one_below(label: Cup, highest: Cup) -> Cup {
    if label == 1 { highest } else { label - 1 }
}

fn position_of(cups: &[Cup], wanted: Cup) -> usize {
    match cups.iter().position(|&cup| cup == wanted) {
        Some(position) => position,
        None => panic!("there is no cup {wanted} in {cups:?}"),
    }
}
