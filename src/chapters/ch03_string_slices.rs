//! Chapter 3: a move is four slices of a string changing places.

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError};

/// The circle as a string, cut up and glued together on every move.
#[derive(Clone, Debug)]
pub struct StringSlices {
    /// One digit for each cup, clockwise from the current one.
    digits: String,
}

impl Engine for StringSlices {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let digits = labeling.digits(cups)?;
        Ok(StringSlices { digits })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let current = &self.digits[..1];
        let held = &self.digits[1..4];
        let rest = [current, &self.digits[4..]].concat();

        // 2. Choose the destination.
        let highest = self.digits.len() as Cup;
        let found_at = find_destination(&rest, highest);
        let played = Move {
            picked_up: [label_at(held, 0), label_at(held, 1), label_at(held, 2)],
            destination: label_at(&rest, found_at),
        };

        // 3. Put down, and 4. advance, by sending the current cup to the back.
        let through_destination = &rest[1..=found_at];
        let after_destination = &rest[found_at + 1..];
        self.digits = [through_destination, held, after_destination, current].concat();

        played
    }

    fn circle(&self) -> Vec<Cup> {
        let positions = 0..self.digits.len();
        positions.map(|at| label_at(&self.digits, at)).collect()
    }

    fn insides(&self) -> String {
        let (current, held, others) = (&self.digits[..1], &self.digits[1..4], &self.digits[4..]);
        let cut = find_destination(&[current, others].concat(), self.digits.len() as Cup);
        format!("{:?}", [current, held, &others[..cut], &others[cut..]])
    }
}

/// Where in `rest` the destination stands. A held cup is not there to be found.
fn find_destination(rest: &str, highest: Cup) -> usize {
    let mut destination = label_at(rest, 0);
    loop {
        destination -= 1;
        if destination == 0 {
            destination = highest;
        }
        let digit = char::from_digit(destination, 10).expect("a label is one digit");
        if let Some(position) = rest.find(digit) {
            return position;
        }
    }
}

fn label_at(digits: &str, position: usize) -> Cup {
    Cup::from(digits.as_bytes()[position] - b'0')
}
