//! What the chapters' tests share.

use crab_cups::chapters::ch01_rules::{Engine, Labeling, join};

/// The puzzle's example, filled up to `cups`.
pub fn example<E: Engine>(cups: u32) -> E {
    E::start(&"389125467".parse().unwrap(), cups).unwrap()
}

/// The circle after one move, from the new current cup. Past nine cups, both circles have commas.
pub fn after_one_move<E: Engine>(labeling: &str) -> String {
    let labeling: Labeling = labeling.parse().unwrap_or_else(|error| {
        panic!("{labeling:?}: {error}. Past nine cups, put commas between the labels.")
    });
    let mut game = E::start(&labeling, labeling.highest()).unwrap();
    game.play_move();
    join(&game.circle(), if labeling.highest() > 9 { "," } else { "" })
}

/// The engine's insides at the start, and after each of ten moves.
pub fn insides(game: &mut dyn Engine) -> String {
    let mut text = format!("start:    {}\n", game.insides());
    for number in 1..=10 {
        game.play_move();
        text += &format!("after {number:>2}: {}\n", game.insides());
    }
    text
}
