//! What every way of playing the game has in common.

use super::{Cup, Labeling, Move, SizeError};

/// One way to store the circle and play moves on it.
pub trait Engine {
    /// Lays out the labeling, then further labels in rising order up to `cups`.
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError>
    where
        Self: Sized;

    /// Plays one move, and says what it did.
    fn play_move(&mut self) -> Move;

    /// Every cup, clockwise from the current one.
    fn circle(&self) -> Vec<Cup>;

    /// A picture in text of how this engine holds the circle right now.
    fn insides(&self) -> String;

    /// Plays many moves.
    fn play(&mut self, moves: u64) {
        for _ in 0..moves {
            self.play_move();
        }
    }

    /// The `count` cups clockwise of cup 1, or all the others if there are fewer.
    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        let mut circle = self.circle();
        let one = circle.iter().position(|&cup| cup == 1);
        circle.rotate_left(one.expect("every circle has a cup 1"));
        circle.remove(0);
        circle.truncate(count);
        circle
    }
}
