//! Holds a trace that somebody's program printed against the rules, and against each slip.

use super::Slip;
use super::game::Game;
use crab_cups::chapters::ch01_rules::{Cup, Labeling, Move};

/// A `cups:` line, turned so that the marked cup, if it has one, comes first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedCircle {
    pub cups: Vec<i64>,
    pub marks_current: bool,
}

/// What was printed for one move. The `-- final --` block is a move with only its circle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    pub circle: Option<PrintedCircle>,
    pub picked_up: Option<Vec<i64>>,
    pub destination: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    PickUp,
    Destination,
    PutDown,
    Advance,
}

#[derive(Debug)]
pub struct Difference {
    /// The move that went wrong, counted from 0. Its last two steps show in the next circle.
    pub index: usize,
    pub step: Step,
    /// The circle before that move, the move, and the circle after it, as they should be.
    pub before: Vec<Cup>,
    pub played: Move,
    pub after: Vec<Cup>,
}

/// Where `printed` first breaks the rules, if it does.
pub fn first_difference(labeling: &Labeling, printed: &[Printed]) -> Option<Difference> {
    replay(None, labeling, printed).err()
}

/// Whether a program with this slip prints `printed`, as far as it can play. Past a move that
/// cannot be made, a real program may crash or print anything. If `cut_short`, it crashed.
pub fn reproduces(slip: Slip, labeling: &Labeling, printed: &[Printed], cut_short: bool) -> bool {
    let starts_alike = Game::start(Some(slip), labeling, labeling.highest())
        .is_ok_and(|game| game.circle() == labeling.cups());
    let fits = |stuck_at: Option<usize>| !cut_short || stuck_at == Some(printed.len() - 1);
    // A slow search gives up, but never prints anything wrong.
    slip != Slip::NoIndex && starts_alike && replay(Some(slip), labeling, printed).is_ok_and(fits)
}

/// Plays beside `printed` until they differ. Otherwise gives the move at which play got stuck, if any.
fn replay(
    slip: Option<Slip>,
    labeling: &Labeling,
    printed: &[Printed],
) -> Result<Option<usize>, Difference> {
    let mut game =
        Game::start(slip, labeling, labeling.highest()).expect("a labeling fits its own circle");
    let mut before = game.circle();
    for (index, theirs) in printed.iter().enumerate() {
        let (played, stuck) = game.play_move();
        let after = game.circle();
        let next_circle = printed.get(index + 1).and_then(|next| next.circle.as_ref());
        let step = if theirs.picked_up.as_ref().is_some_and(|cups| !same(cups, &played.picked_up)) {
            Some(Step::PickUp)
        } else if theirs.destination.is_some_and(|cup| cup != i64::from(played.destination)) {
            Some(Step::Destination)
        } else if stuck.is_some() {
            return Ok(Some(index));
        } else {
            next_circle.and_then(|circle| wrong_step(circle, &after))
        };
        if let Some(step) = step {
            return Err(Difference { index, step, before, played, after });
        }
        before = after;
    }
    Ok(None)
}

fn wrong_step(theirs: &PrintedCircle, ours: &[Cup]) -> Option<Step> {
    let start = theirs.cups.iter().position(|&cup| cup == i64::from(ours[0]));
    let mut turned = theirs.cups.clone();
    turned.rotate_left(start.unwrap_or(0));
    if !same(&turned, ours) {
        Some(Step::PutDown)
    } else if theirs.marks_current && start != Some(0) {
        Some(Step::Advance)
    } else {
        None
    }
}

fn same(theirs: &[i64], ours: &[Cup]) -> bool {
    theirs.iter().copied().eq(ours.iter().map(|&cup| i64::from(cup)))
}
