//! Follows the lines of one kind beside a game.

use super::lines::Line;
use super::{Circle, turned_to};
use crate::tool::mistakes::{Game, Slip};
use crab_cups::chapters::ch01_rules::Labeling;
use std::iter::{from_fn, once};

/// How far a kind of line agrees with a game.
pub struct Followed<'a> {
    pub first: &'a Line,
    /// How many moves it has shown to be right.
    pub moves: usize,
    /// The first line that has the same circle as the one before it.
    pub repeat: Option<&'a Line>,
    /// The line at which it stops agreeing, if it does.
    pub stop: Option<(&'a Line, Stop)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    NoCircle,
    ThirdTime,
    /// The line's circle is neither the game's next nor the same one again.
    OtherCircle,
    /// A program with this slip could not have played the next move.
    GameStuck,
}

/// The start, and the circle after each move, for as long as a program with this slip can play.
pub fn game(labeling: &Labeling, slip: Option<Slip>) -> impl Iterator<Item = Circle> {
    let mut game =
        Game::start(slip, labeling, labeling.highest()).expect("a labeling fits its circle");
    let start = game.circle();
    let later = from_fn(move || game.play_move().1.is_none().then(|| game.circle()));
    once(start).chain(later).map(|circle| turned_to(1, &circle))
}

/// `None` unless the lines hold two circles or more, and the first is the start or what move 1 gives.
pub fn follow<'a>(
    lines: &'a [Line],
    labeling: &Labeling,
    slip: Option<Slip>,
) -> Option<Followed<'a>> {
    let mut holding = (0..lines.len()).filter(|&at| !lines[at].circles.is_empty());
    let (at, _) = (holding.next()?, holding.next()?);
    let mut game = game(labeling, slip).peekable();
    let (moves, mut circle) =
        game.by_ref().take(2).enumerate().find(|(_, circle)| lines[at].circles.contains(circle))?;

    let mut followed = Followed { first: &lines[at], moves, repeat: None, stop: None };
    if at > 0 {
        return Some(Followed { moves: 0, stop: Some((&lines[0], Stop::NoCircle)), ..followed });
    }
    let mut is_repeated = false;
    for line in &lines[1..] {
        let stop = if let Some(next) = game.next_if(|next| line.circles.contains(next)) {
            (circle, is_repeated) = (next, false);
            followed.moves += 1;
            continue;
        } else if line.circles.is_empty() {
            Stop::NoCircle
        } else if !line.circles.contains(&circle) {
            if game.peek().is_some() { Stop::OtherCircle } else { Stop::GameStuck }
        } else if is_repeated {
            Stop::ThirdTime
        } else {
            (followed.repeat, is_repeated) = (followed.repeat.or(Some(line)), true);
            continue;
        };
        return Some(Followed { stop: Some((line, stop)), ..followed });
    }
    Some(followed)
}
