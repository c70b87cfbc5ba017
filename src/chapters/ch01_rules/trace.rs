//! The game written down move by move, as in the puzzle's worked example.

use super::{Cup, Engine, Move};

/// Plays `moves` moves, and writes down what the engine says of each.
pub fn trace(game: &mut dyn Engine, moves: u64) -> String {
    let mut text = String::new();
    for number in 1..=moves {
        let before = game.circle();
        text += &describe_move(number, &before, game.play_move());
    }
    text + &describe_final(moves, &game.circle())
}

/// The four lines for move `number`, counted from 1. `circle` starts at the current cup.
pub fn describe_move(number: u64, circle: &[Cup], played: Move) -> String {
    let cups = lay_out(circle, number.saturating_sub(1));
    let picked_up = join(&played.picked_up, ", ");
    let destination = played.destination;
    format!("-- move {number} --\ncups: {cups}\npick up: {picked_up}\ndestination: {destination}\n")
}

/// The two lines that end a trace of `moves` moves.
pub fn describe_final(moves: u64, circle: &[Cup]) -> String {
    format!("-- final --\ncups: {}\n", lay_out(circle, moves))
}

/// The puzzle prints the current cup one column further right after each move.
fn lay_out(circle: &[Cup], moves_played: u64) -> String {
    let mut columns: Vec<String> = circle.iter().map(Cup::to_string).collect();
    if let Some(current) = columns.first_mut() {
        *current = format!("({current})");
        columns.rotate_right((moves_played % circle.len() as u64) as usize);
    }
    columns.join(" ")
}

/// The labels as text, with `separator` between them.
pub fn join(cups: &[Cup], separator: &str) -> String {
    let mut text = String::new();
    for cup in cups {
        if !text.is_empty() {
            text += separator;
        }
        text += &cup.to_string();
    }
    text
}
