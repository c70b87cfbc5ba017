//! Reading the answers off a finished game.

use super::{Engine, join};

/// Part 1's answer: the labels after cup 1. Past nine cups they need commas.
pub fn labels_after_one(game: &dyn Engine) -> String {
    let labels = game.after_cup_one(usize::MAX);
    join(&labels, if labels.len() < 9 { "" } else { "," })
}

/// Part 2's answer: the two labels after cup 1, multiplied.
pub fn product_after_one(game: &dyn Engine) -> u64 {
    let pair = game.after_cup_one(2);
    // Two labels near a million overflow 32 bits, so widen before multiplying.
    u64::from(pair[0]) * u64::from(pair[1])
}
