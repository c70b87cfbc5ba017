//! The last circle that a program has when it makes one bug.

use super::bug::{Bug, Count};
use super::game::{Game, set_up};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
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

fn moves_played(bug: Count, part: Part) -> u64 {
    match (bug, part) {
        (Count::TenMoves, Part::One) => 10,
        (Count::HundredMoves, Part::Two) => 100,
        (Count::MillionMoves, Part::Two) => 1_000_000,
        (Count::TenMoves, Part::Two) | (Count::HundredMoves | Count::MillionMoves, Part::One) => {
            part.moves()
        }
        (Count::MoveTooFew, _) => part.moves() - 1,
        (Count::MoveTooMany, _) => part.moves() + 1,
    }
}

/// The last circle, as a program is likely to hold it: in part 1 as a list that was never turned,
/// and in part 2 from the current cup.
pub fn play(bug: Option<Bug>, labeling: &Labeling, part: Part) -> Result<Vec<Cup>, String> {
    let moves = match bug {
        Some(Bug::Count(bug)) => moves_played(bug, part),
        _ => part.moves(),
    };
    let cups = part.cups(labeling);
    let start = set_up(bug, labeling, cups);
    let changes_the_moves = match bug {
        Some(Bug::Countdown(_) | Bug::Splice(_) | Bug::NoIndex) => true,
        Some(Bug::SetUp(_)) => !start.closed,
        Some(Bug::Count(_) | Bug::Reading(_) | Bug::RecursiveDrop) | None => false,
    };
    if part == Part::Two && !changes_the_moves {
        // Most bugs leave the moves alone, and `explain` plays part 2 for each, so be quick.
        let mut game =
            Scouts::start(&start.labeling, start.cups).map_err(|error| error.to_string())?;
        game.play(moves);
        return Ok(game.circle());
    }
    let mut game = Game::start(bug, labeling, cups).map_err(|error| error.to_string())?;
    for number in 1..=moves {
        if let (_, Some(reason)) = game.play_move() {
            return Err(format!("stuck at move {number}: {reason}"));
        }
    }
    let circle = if part == Part::One { game.never_turned() } else { game.circle() };
    if circle.contains(&0) { Err("the circle has an end".to_string()) } else { Ok(circle) }
}
