//! Plays a trace's game, by the rules or with a known mistake, beside what the trace says.

use super::lines::Line::{self, Circle, Destination, Heading, PickedUp};
use super::{Told, turned_to};
use crate::tool::mistakes::{Bug, CATALOGUE, Game, Mistake};
use crab_cups::chapters::ch01_rules::Cup;

pub struct WrongStep<'a> {
    /// The move, counted from 0, and which of its four steps.
    pub index: usize,
    pub step: usize,
    pub line: usize,
    pub said: &'a Line,
}

/// A buggy program may print a number that no cup could have, such as -1.
pub fn widen(cups: &[Cup]) -> Vec<i64> {
    cups.iter().map(|&cup| cup.into()).collect()
}

impl Told<'_> {
    fn game(&self, bug: Option<Bug>) -> Game {
        Game::start(bug, &self.start, self.start.highest()).expect("a labeling fits its circle")
    }

    /// The game after so many moves, if a program with this bug starts alike and gets that far.
    fn played_for(&self, moves: usize, bug: Option<Bug>) -> Option<Game> {
        let mut game = self.game(bug);
        (game.circle() == self.start.cups() && (0..moves).all(|_| game.play_move().1.is_none()))
            .then_some(game)
    }

    pub fn played_rightly_for(&self, moves: usize) -> Game {
        self.played_for(moves, None).expect("the rules can always be played")
    }

    /// Past a move that the bug makes impossible, a real program may print anything.
    pub fn first_untrue(&self, bug: Option<Bug>) -> Option<WrongStep<'_>> {
        let mut game = self.game(bug);
        for (index, lines) in self.lines.chunks(4).enumerate() {
            let (played, obstacle) = game.play_move();
            let after = || widen(&game.circle());
            for &(line, ref said) in lines {
                let step = match said {
                    PickedUp(cups) if *cups != widen(&played.picked_up) => 1,
                    Destination(cup) if *cup != i64::from(played.destination) => 2,
                    Heading(_) if obstacle.is_some() => return None,
                    Circle(cups, _) if turned_to(after()[0], cups) != after() => 3,
                    Circle(_, Some(current)) if *current != after()[0] => 4,
                    _ => continue,
                };
                return Some(WrongStep { index, step, line, said });
            }
        }
        None
    }

    /// The known mistakes that come to this move as the rules do, and print every line. `allows` is
    /// told whether a mistake is stuck in the move.
    pub fn mistakes(&self, index: usize, allows: impl Fn(bool) -> bool) -> Vec<&'static Mistake> {
        let before = self.played_rightly_for(index).circle();
        let fits = |mut game: Game| game.circle() == before && allows(game.play_move().1.is_some());
        let is_a_cause =
            |bug| self.played_for(index, bug).is_some_and(fits) && self.first_untrue(bug).is_none();
        CATALOGUE.iter().filter(|mistake| is_a_cause(Some(mistake.bug()))).collect()
    }
}
