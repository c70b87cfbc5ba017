//! The answer that a program gives when it makes one slip.

use super::Slip;
use super::game::{Game, set_up};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling, join};
use crab_cups::chapters::ch08_scouts::Scouts;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    One = 1,
    Two = 2,
}

impl Part {
    pub fn cups(self, labeling: &Labeling) -> u32 {
        match self {
            Part::One => labeling.highest(),
            Part::Two => labeling.highest().max(1_000_000),
        }
    }

    pub fn moves(self) -> u64 {
        match self {
            Part::One => 100,
            Part::Two => 10_000_000,
        }
    }
}

/// The program's answer, or why it never gets one. With `None` the answer is right.
pub fn answer(slip: Option<Slip>, labeling: &Labeling, part: Part) -> Result<String, String> {
    let moves = match (slip, part) {
        (Some(Slip::TenMoves), Part::One) => 10,
        (Some(Slip::HundredMoves), Part::Two) => 100,
        (Some(Slip::MillionMoves), Part::Two) => 1_000_000,
        (Some(Slip::MoveTooFew), _) => part.moves() - 1,
        (Some(Slip::MoveTooMany), _) => part.moves() + 1,
        _ => part.moves(),
    };
    let mut labels = play(slip, labeling, part, moves)?;
    if part == Part::One {
        let separator = if labels.len() < 9 { "" } else { "," };
        if slip == Some(Slip::CupOneLeftIn) {
            labels.insert(0, 1);
        }
        return Ok(join(&labels, separator));
    }
    let (first, second) = (labels[0], labels[1]);
    Ok(match slip {
        Some(Slip::OneHopEarly) => first.to_string(),
        Some(Slip::Sum) => (first + second).to_string(),
        Some(Slip::Unsigned32) => first.wrapping_mul(second).to_string(),
        Some(Slip::Signed32) => first.wrapping_mul(second).cast_signed().to_string(),
        _ => (u64::from(first) * u64::from(second)).to_string(),
    })
}

/// The labels after cup 1 that this part's answer needs.
fn play(
    slip: Option<Slip>,
    labeling: &Labeling,
    part: Part,
    moves: u64,
) -> Result<Vec<Cup>, String> {
    use Slip::*;
    let cups = part.cups(labeling);
    let count = if part == Part::One { usize::MAX } else { 2 };
    let changes_the_moves = matches!(
        slip,
        Some(
            NeverSkips
                | SkipsOnce
                | DigitByte
                | OneRemainder
                | WrapsToNine
                | BeforeDestination
                | Reversed
                | AdvancesEarly
                | OpenCircle
                | NoIndex
        )
    );
    if !changes_the_moves {
        // Most slips leave the moves alone, and `explain` plays part 2 for each, so be quick.
        let (labeling, cups) = set_up(slip, labeling, cups);
        let mut game = Scouts::start(&labeling, cups).map_err(|error| error.to_string())?;
        game.play(moves);
        return Ok(game.after_cup_one(count));
    }
    let mut game = Game::start(slip, labeling, cups).map_err(|error| error.to_string())?;
    for number in 1..=moves {
        if let (_, Some(reason)) = game.play_move() {
            return Err(format!("stuck at move {number}: {reason}"));
        }
    }
    Ok(game.clockwise_from(1).skip(1).take(count).collect())
}
