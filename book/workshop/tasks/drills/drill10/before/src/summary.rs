use crate::ch01_rules::{Engine, labels_after_one};

/// Plays a game, and says how it went.
pub fn summary(game: &mut dyn Engine, moves: u64) -> String {
    game.play(moves);
    let answer = labels_after_one(game);
    format!("moves: {moves}\nanswer: {answer}\n")
}
