//! Whether every circle in a trace is the one that a game has at that point.

use super::lines::Line;
use super::{Circle, game, is_round, turned_to};
use crate::tool::mistakes::Bug;
use crab_cups::chapters::ch01_rules::Labeling;

/// A program may trace a few moves, and then show how part 1 ends.
const PART_1: usize = 100;

/// The first line at which a trace and a game part.
pub struct Mismatch<'a> {
    pub line: &'a Line,
    pub problem: Problem,
    /// How many moves they agree on before it.
    pub moves: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    NoCircle,
    /// A circle that has gained or lost a cup can still seem whole, with the numbers beside it.
    OtherLength,
    Repeated,
    NotTheNext,
    /// The line is of a kind that was not followed.
    OutOfPlace,
}

/// How many moves of the game with this bug the trace shows. That is 0 if no kind can be followed.
pub fn compare<'a>(
    kinds: &'a [Vec<Line>],
    labeling: &Labeling,
    bug: Option<Bug>,
) -> Result<usize, Mismatch<'a>> {
    let most_circles = kinds.iter().map(|kind| with_circles(kind).count()).max().unwrap_or(0);
    let game = game(labeling, bug).take(most_circles.max(PART_1) + 2);
    let game = Vec::from_iter(game.map(|circle| turned_to(1, &circle)));

    let mut mismatches = Vec::new();
    // The number of each line that was followed, and how many moves had been played by then.
    let mut progress = Vec::new();
    let mut others = Vec::new();
    for kind in kinds {
        match moves_before_first_line(kind, &game) {
            Some(first) => {
                mismatches.extend(follow(kind, first, &game));
                progress.extend(kind.iter().map(|line| line.number).zip(first..));
            }
            None => others.extend(with_circles(kind)),
        }
    }
    if let Some(first) = mismatches.into_iter().min_by_key(|mismatch| mismatch.line.number) {
        return Err(first);
    }
    let Some(all_moves) = progress.iter().map(|&(_, moves)| moves).max() else { return Ok(0) };

    progress.sort();
    others.sort_by_key(|line| line.number);
    for line in others {
        let above = &progress[..progress.partition_point(|&(number, _)| number < line.number)];
        let moves = above.last().map_or(0, |&(_, moves)| moves);
        if !is_in_place(line, moves, &game) {
            return Err(Mismatch { line, problem: Problem::OutOfPlace, moves: all_moves });
        }
    }
    Ok(all_moves)
}

pub fn with_circles(lines: &[Line]) -> impl Iterator<Item = &Line> {
    lines.iter().filter(|line| !line.circles.is_empty())
}

fn holds(line: &Line, moves: usize, game: &[Circle]) -> bool {
    game.get(moves).is_some_and(|circle| line.circles.contains(circle))
}

/// `None` unless the kind holds two circles or more, and the first is the start or what move 1 gives.
fn moves_before_first_line(kind: &[Line], game: &[Circle]) -> Option<usize> {
    let mut holding = with_circles(kind);
    let (first, _second) = (holding.next()?, holding.next()?);
    [0, 1].into_iter().find(|&moves| holds(first, moves, game))
}

fn follow<'a>(kind: &'a [Line], first: usize, game: &[Circle]) -> Option<Mismatch<'a>> {
    let length = kind[0].length;
    let fits = |line: &Line, moves| line.length == length && holds(line, moves, game);
    let (moves, line) = (first..).zip(kind).find(|&(moves, line)| !fits(line, moves))?;
    let moves = moves.saturating_sub(1);
    let problem = if line.circles.is_empty() {
        Problem::NoCircle
    } else if line.length != length {
        Problem::OtherLength
    } else if holds(line, moves, game) {
        Problem::Repeated
    } else {
        Problem::NotTheNext
    };
    Some(Mismatch { line, problem, moves })
}

/// For a line such as `final:` or `Part 1:`, which comes after this many moves were shown.
fn is_in_place(line: &Line, moves: usize, game: &[Circle]) -> bool {
    let is_next = holds(line, moves + 1, game);
    // At any other time, the same circle again may be a last move that did nothing.
    let is_start_or_end = is_round(moves) && holds(line, moves, game);
    let is_part_1 = moves < PART_1 && holds(line, PART_1, game);
    is_next || is_start_or_end || is_part_1
}
