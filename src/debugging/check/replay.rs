//! Plays a trace's game, by the rules or with a known mistake, beside what the trace claims.

use super::order::same_order;
use super::verdict::{Claim, Found, Outcome};
use crate::mistakes::{CATALOGUE, Game, Mistake, Slip};
use crab_cups::chapters::ch01_rules::{Cup, Labeling, Move};

pub struct Replay {
    pub before: Vec<i64>,
    pub played: Move,
    /// There is none if the slip makes the move impossible.
    pub after: Option<Vec<i64>>,
}

pub fn labeling(circle: &[i64]) -> Labeling {
    Labeling::new(circle.iter().map(|&cup| cup as Cup).collect()).expect("the circle is whole")
}

pub fn game(circle: &[i64], slip: Option<Slip>) -> Game {
    Game::start(slip, &labeling(circle), circle.len() as u32).expect("a labeling fits its circle")
}

pub fn widen(cups: &[Cup]) -> Vec<i64> {
    cups.iter().map(|&cup| cup.into()).collect()
}

/// One move as a program with this slip plays it, if it starts alike and gets that far.
pub fn replay(start: &[i64], index: usize, slip: Option<Slip>) -> Option<Replay> {
    let mut game = game(start, slip);
    if widen(&game.circle()) != start || (0..index).any(|_| game.play_move().1.is_some()) {
        return None;
    }
    let before = widen(&game.circle());
    let (played, obstacle) = game.play_move();
    Some(Replay { before, played, after: obstacle.is_none().then(|| widen(&game.circle())) })
}

/// The circle after one right move.
pub fn after_a_move(circle: &[i64]) -> Vec<i64> {
    replay(circle, 0, None).and_then(|it| it.after).expect("the rules can always be played")
}

/// Past a move that the slip makes impossible, a real program may print anything.
pub fn first_untrue<'a>(
    start: &[i64],
    slip: Option<Slip>,
    claims: &'a [Claim],
) -> Option<&'a Claim> {
    let mut game = game(start, slip);
    let (mut index, (mut played, mut obstacle)) = (0, game.play_move());
    for claim in claims {
        while index < claim.index && obstacle.is_none() {
            (index, (played, obstacle)) = (index + 1, game.play_move());
        }
        let is_true = match &claim.found {
            _ if obstacle.is_some() && claim.order() > (index, 2) => return None,
            Found::PickedUp(cups) => *cups == widen(&played.picked_up),
            Found::Destination(cup) => *cup == i64::from(played.destination),
            Found::Circle { cups, .. } => same_order(&widen(&game.circle()), cups),
            Found::Current(cup) | Found::ImpliedCurrent(cup) => *cup == i64::from(game.circle()[0]),
        };
        if !is_true {
            return Some(claim);
        }
    }
    None
}

impl Outcome {
    /// The known mistakes that come to this move as the rules do, play it in a way that `fits`, and
    /// print every claim.
    pub fn mistakes(&self, index: usize, fits: impl Fn(&Replay) -> bool) -> Vec<&'static Mistake> {
        let before = replay(&self.start, index, None).map(|right| right.before);
        let is_a_cause = |slip| {
            replay(&self.start, index, slip)
                .is_some_and(|it| fits(&it) && Some(it.before) == before)
                && first_untrue(&self.start, slip, &self.claims).is_none()
        };
        CATALOGUE.iter().filter(|mistake| is_a_cause(Some(mistake.slip))).collect()
    }
}
