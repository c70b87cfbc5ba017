//! The circle as the answer to one question: which cup comes after this one?

use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};
use std::collections::HashMap;

/// A hash map from each cup to the cup clockwise of it.
#[derive(Clone, Debug)]
pub struct SuccessorMap {
    next: HashMap<Cup, Cup>,
    current: Cup,
}

impl Engine for SuccessorMap {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let circle = labeling.fill(cups)?;
        let mut next = HashMap::with_capacity(cups as usize);
        let current = labeling.cups()[0];
        let mut last = current;
        for cup in circle.skip(1) {
            next.insert(last, cup);
            last = cup;
        }
        next.insert(last, current);
        Ok(SuccessorMap { next, current })
    }

    fn play_move(&mut self) -> Move {
        // 1. Pick up.
        let (next, current) = (&mut self.next, self.current);
        let first = next[&current];
        let second = next[&first];
        let third = next[&second];
        let picked_up = [first, second, third];
        let following = next[&third];
        next.insert(current, following);

        // 2. Choose the destination.
        let destination = choose_destination(current, picked_up, next.len() as Cup);

        // 3. Put down.
        next.insert(third, next[&destination]);
        next.insert(destination, first);

        // 4. Advance.
        self.current = following;

        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        let mut circle = Vec::with_capacity(self.next.len());
        let mut cup = self.current;
        for _ in 0..self.next.len() {
            circle.push(cup);
            cup = self.next[&cup];
        }
        circle
    }

    fn insides(&self) -> String {
        // A hash map's own order changes from run to run, and a snapshot must not.
        let mut links: Vec<(&Cup, &Cup)> = self.next.iter().collect();
        links.sort();
        let mut text = format!("current {}, next", self.current);
        for (cup, next) in links {
            text += &format!(" {cup}:{next}");
        }
        text
    }
}
