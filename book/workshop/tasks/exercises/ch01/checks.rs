//! Chapter 1 has no engine, so its countdown borrows the referee's.

use crate::referee::{Rules, any_size, plays};
use ch01::{Cup, Engine, Labeling, Move, SizeError, choose_destination};

struct Countdown(Rules);

impl Engine for Countdown {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        Ok(Countdown(Rules::new(&Vec::from_iter(labeling.fill(cups)?))))
    }

    fn play_move(&mut self) -> Move {
        let current = self.0.current;
        let picked_up = self.0.play_move().picked_up;
        let destination = choose_destination(current, picked_up, self.0.highest());
        Move { picked_up, destination }
    }

    fn circle(&self) -> Vec<Cup> {
        self.0.clockwise().collect()
    }

    fn insides(&self) -> String {
        String::new()
    }
}

#[test]
fn plays_choose_destination() {
    plays::<Countdown>(u32::MAX);
}

#[test]
fn any_size_choose_destination() {
    any_size::<Countdown>();
}
