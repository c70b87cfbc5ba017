//! Tries each known mistake on a trace. A mistake is a cause only if the trace shows it at work.

use super::judge::Judgement;
use super::readings::widen;
use super::verdict::{Fault, Found, Verdict};
use crate::cli::input::trace::Fact;
use crate::mistakes::{CATALOGUE, Mistake, Slip};
use crab_cups::chapters::ch01_rules::Move;

#[derive(PartialEq)]
pub struct Replay {
    pub before: Vec<i64>,
    pub played: Move,
    /// There is none if the slip makes the move impossible.
    pub after: Option<Vec<i64>>,
}

impl Judgement<'_> {
    /// One move as a program with this slip plays it, if it starts alike and gets that far.
    pub fn replay(&self, index: usize, slip: Option<Slip>) -> Option<Replay> {
        let mut game = self.reading.game(slip);
        let is_alike = widen(&game.circle()) == self.reading.start;
        if !is_alike || (0..index).any(|_| game.play_move().1.is_some()) {
            return None;
        }
        let before = widen(&game.circle());
        let (played, obstacle) = game.play_move();
        Some(Replay { before, played, after: obstacle.is_none().then(|| widen(&game.circle())) })
    }

    /// The known mistakes that play the faulty move unlike the rules, and as the trace has it.
    pub fn causes(&self, fault: &Fault) -> Vec<&'static Mistake> {
        let right = self.replay(fault.index, None);
        let differs =
            |slip| self.replay(fault.index, Some(slip)).is_some_and(|it| Some(it) != right);
        CATALOGUE
            .iter()
            .filter(|it| differs(it.slip) && self.is_printed_by(it.slip, fault))
            .collect()
    }

    /// Whether a program with this slip prints the faulty line, and all else as far as it can play.
    fn is_printed_by(&self, slip: Slip, fault: &Fault) -> bool {
        let again = Judgement::new(self.reading.clone(), Some(slip));
        let prints_the_line = match fault.found {
            Found::PickedUp(_) => again.facts.has(Fact::PickedUp, fault.index),
            Found::Destination(_) => again.facts.has(Fact::Destination, fault.index),
            _ => again.walk.moves() > fault.index,
        };
        prints_the_line
            && again.walk.misfit.is_none()
            && !matches!(again.verdict, Verdict::Wrong(_))
            && (again.facts.doubt.is_none() || self.facts.doubt.is_some())
    }

    /// Whether a program with this slip prints all of the trace, and then cannot go on.
    pub fn is_stopped_by(&self, slip: Slip) -> bool {
        let last = self.walk.moves();
        matches!(self.replay(last, Some(slip)), Some(Replay { after: None, .. }))
            && Judgement::new(self.reading.clone(), Some(slip)).is_right()
    }
}
