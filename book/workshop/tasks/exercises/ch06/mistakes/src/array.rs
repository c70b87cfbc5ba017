//! The successor array, making whichever of the catalogue's mistakes `COACH_MISTAKE` names.
//! Under any other name it makes none.

use solutions::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError};
use std::sync::LazyLock;

static MISTAKE: LazyLock<String> = LazyLock::new(|| std::env::var("COACH_MISTAKE").unwrap());

/// It has the chapter's fields and no others, so that `{:?}` prints the same.
#[derive(Clone, Debug)]
pub struct SuccessorArray {
    next: Vec<Cup>,
    current: Cup,
}

impl SuccessorArray {
    fn cups_from(&self, mut cup: Cup, count: usize) -> Vec<Cup> {
        let mut cups = Vec::with_capacity(count);
        for _ in 0..count {
            cups.push(cup);
            cup = self.next[cup as usize];
        }
        cups
    }
}

impl Engine for SuccessorArray {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let is_filled = cups > labeling.highest();
        let example: Labeling = "389125467".parse().unwrap();
        let circle = Vec::from_iter(match MISTAKE.as_str() {
            "example-left-in" if *labeling != example => example.fill(cups.max(9))?,
            "short-fill" if is_filled => labeling.fill(cups - 1)?,
            _ => labeling.fill(cups)?,
        });

        let mut next = vec![0; circle.len() + 1];
        for (place, &cup) in circle.iter().enumerate() {
            next[cup as usize] = circle[(place + 1) % circle.len()];
        }
        if *MISTAKE == "open-circle" && is_filled {
            next[cups as usize] = 0;
        }
        Ok(SuccessorArray { next, current: circle[0] })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let (next, current) = (&mut self.next, self.current);
        let first = next[current as usize];
        let second = next[first as usize];
        let third = next[second as usize];
        let picked_up = [first, second, third];
        next[current as usize] = next[third as usize];

        // 2. Choose the destination.
        let destination = destination(current, picked_up, next.len() as Cup - 1);

        // 3. Put down.
        let in_turn = if *MISTAKE == "reversed" { picked_up } else { [third, second, first] };
        for cup in in_turn {
            next[cup as usize] = next[destination as usize];
            next[destination as usize] = cup;
        }

        // 4. Advance.
        self.current = if *MISTAKE == "advances-early" { first } else { next[current as usize] };

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        self.cups_from(self.current, self.next.len() - 1)
    }

    fn insides(&self) -> String {
        format!("current {}, next {:?}", self.current, self.next)
    }

    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        let count = count.min(self.next.len() - 2);
        if *MISTAKE == "table-in-order" {
            return self.next[1..=count].to_vec();
        }
        self.cups_from(self.next[1], count)
    }
}

fn destination(current: Cup, picked_up: [Cup; 3], cups: Cup) -> Cup {
    let most_skips = match MISTAKE.as_str() {
        "never-skips" => 0,
        "skips-once" => 1,
        _ => 3,
    };
    let (lowest, highest) = match MISTAKE.as_str() {
        "one-remainder" => (0, cups - 1),
        "wraps-to-9" => (1, 9),
        _ => (1, cups),
    };
    let below = |label: Cup| if label <= lowest { highest } else { label - 1 };
    let mut destination = below(current);
    for _ in 0..most_skips {
        if picked_up.contains(&destination) {
            destination = below(destination);
        }
    }
    destination
}
