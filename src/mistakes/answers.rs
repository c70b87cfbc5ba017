//! The answer that a program gives when it makes one slip.

use super::game::{Game, set_up};
use super::slip::{Moves, Reading, Slip};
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
    let moves = match slip {
        Some(Slip::Moves(slip)) => moves_played(slip, part),
        _ => part.moves(),
    };
    let labels = play(slip, labeling, part, moves)?;
    let separator = if labels.len() < 9 { "" } else { "," };
    let (first, second) = (labels[0], labels[1]);
    let right = match part {
        Part::One => join(&labels, separator),
        Part::Two => (u64::from(first) * u64::from(second)).to_string(),
    };
    let Some(Slip::Reading(slip)) = slip else { return Ok(right) };
    let (in_part, misread) = match slip {
        Reading::CupOneLeftIn => (Part::One, format!("1{separator}{right}")),
        Reading::OneHopEarly => (Part::Two, first.to_string()),
        Reading::Sum => (Part::Two, (first + second).to_string()),
        Reading::Unsigned32 => (Part::Two, first.wrapping_mul(second).to_string()),
        Reading::Signed32 => (Part::Two, first.wrapping_mul(second).cast_signed().to_string()),
    };
    Ok(if part == in_part { misread } else { right })
}

fn moves_played(slip: Moves, part: Part) -> u64 {
    match (slip, part) {
        (Moves::Ten, Part::One) => 10,
        (Moves::Hundred, Part::Two) => 100,
        (Moves::Million, Part::Two) => 1_000_000,
        (Moves::Ten, Part::Two) | (Moves::Hundred | Moves::Million, Part::One) => part.moves(),
        (Moves::OneTooFew, _) => part.moves() - 1,
        (Moves::OneTooMany, _) => part.moves() + 1,
    }
}

/// The labels after cup 1 that this part's answer needs.
fn play(
    slip: Option<Slip>,
    labeling: &Labeling,
    part: Part,
    moves: u64,
) -> Result<Vec<Cup>, String> {
    let cups = part.cups(labeling);
    let count = if part == Part::One { usize::MAX } else { 2 };
    let start = set_up(slip, labeling, cups);
    let changes_the_moves = match slip {
        Some(Slip::Countdown(_) | Slip::Splice(_) | Slip::NoIndex) => true,
        Some(Slip::SetUp(_)) => !start.closed,
        Some(Slip::Moves(_) | Slip::Reading(_) | Slip::RecursiveDrop) | None => false,
    };
    if !changes_the_moves {
        // Most slips leave the moves alone, and `explain` plays part 2 for each, so be quick.
        let mut game =
            Scouts::start(&start.labeling, start.cups).map_err(|error| error.to_string())?;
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
