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
    let reading = if let Some(Slip::Reading(reading)) = slip { Some(reading) } else { None };
    Ok(read_answer(reading, &play(slip, labeling, part)?, part))
}

/// The answer that a program reads off the labels after cup 1.
pub fn read_answer(slip: Option<Reading>, labels: &[Cup], part: Part) -> String {
    let separator = if labels.len() < 9 { "" } else { "," };
    let rightly = |labels: &[Cup]| match part {
        Part::One => join(labels, separator),
        Part::Two => (u64::from(labels[0]) * u64::from(labels[1])).to_string(),
    };
    let Some(slip) = slip else { return rightly(labels) };
    let (first, second) = (labels[0], labels[1]);
    let (in_part, misread) = match slip {
        Reading::CupOneLeftIn => (Part::One, format!("1{separator}{}", rightly(labels))),
        Reading::OneHopEarly => (Part::Two, first.to_string()),
        Reading::Sum => (Part::Two, (first + second).to_string()),
        Reading::Unsigned32 => (Part::Two, first.wrapping_mul(second).to_string()),
        Reading::Signed32 => (Part::Two, first.wrapping_mul(second).cast_signed().to_string()),
        Reading::FromZero => {
            (part, rightly(&Vec::from_iter(labels.iter().map(|label| label.saturating_sub(1)))))
        }
    };
    if part == in_part { misread } else { rightly(labels) }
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
pub fn play(slip: Option<Slip>, labeling: &Labeling, part: Part) -> Result<Vec<Cup>, String> {
    let moves = match slip {
        Some(Slip::Moves(slip)) => moves_played(slip, part),
        _ => part.moves(),
    };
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
