//! Chapter 4: numbers in a double-ended queue, which holds a million cups but cannot play them.

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};
use std::collections::VecDeque;

/// The circle as a queue, searched and shifted on every move.
#[derive(Clone, Debug)]
pub struct Deque {
    /// Clockwise, with the current cup at the front.
    cups: VecDeque<Cup>,
    highest: Cup,
}

impl Deque {
    fn take_front(&mut self) -> Cup {
        self.cups.pop_front().expect("there are at least five cups")
    }
}

impl Engine for Deque {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        Ok(Deque { cups: labeling.fill(cups)?.collect(), highest: cups })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let current = self.take_front();
        let picked_up = [self.take_front(), self.take_front(), self.take_front()];

        // 2. Choose the destination.
        let destination = choose_destination(current, picked_up, self.highest);

        // 3. Put down. Going backwards into one gap keeps their order.
        let found_at = self.cups.iter().position(|&cup| cup == destination);
        let gap = found_at.expect("the destination was not picked up") + 1;
        for cup in picked_up.into_iter().rev() {
            self.cups.insert(gap, cup);
        }

        // 4. Advance.
        self.cups.push_back(current);

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        self.cups.iter().copied().collect()
    }

    fn insides(&self) -> String {
        format!("front {:?} back", self.cups)
    }
}
