//! The plain engine, with a timetable for its scouts and for the sweep.

use super::home::first_crumb;
use super::plain::PlainScouts;
use super::plan::Plan;
use super::route::Route;
use super::sweep::{moves_in_a_band, sweep};
use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError};
use std::ops::Range;

/// [`PlainScouts`], except that the scouts stay home until they are needed.
#[derive(Clone, Debug)]
pub struct Scouts {
    game: PlainScouts,
    moves_per_crumb: u16,
    played: u64,
    /// The move at which to look ahead again.
    next_look: u64,
    /// The move at which the breadcrumbs start.
    first_crumb: u64,
    /// The moves during which to sweep.
    sweeping: Range<u64>,
    /// The label that the sweep has reached.
    swept: usize,
}

impl Scouts {
    /// Like [`Engine::start`], with a plan of your own.
    pub fn with_plan(labeling: &Labeling, cups: u32, plan: Plan) -> Result<Self, SizeError> {
        let game = PlainScouts::start(labeling, cups)?.with_route(Route::new(plan));
        let filled = u64::from(cups - labeling.highest());
        let (first_crumb, sweeping) = match first_crumb(cups, filled) {
            _ if !plan.only_when_needed => (0, 0..0),
            Some(first_crumb) => (first_crumb, moves_in_a_band(filled)),
            None => (u64::MAX, 0..0),
        };
        let next_look = if sweeping.is_empty() { first_crumb } else { sweeping.start };
        let moves_per_crumb = plan.moves_per_crumb.max(1);
        Ok(Scouts { game, moves_per_crumb, played: 0, next_look, first_crumb, sweeping, swept: 0 })
    }

    /// The same game with no sweep, to measure what the sweep is worth.
    pub fn without_sweep(self) -> Self {
        Scouts { sweeping: 0..0, next_look: self.next_look.max(self.first_crumb), ..self }
    }

    /// Looks ahead if it is time to, and says how many of `wanted` moves may be played before asking again.
    fn look_ahead(&mut self, wanted: u64) -> u64 {
        if self.played == self.next_look {
            if self.sweeping.contains(&self.played) {
                let PlainScouts { next, current, .. } = &self.game;
                self.swept = sweep(next, self.swept, *current, self.moves_per_crumb.into());
            }
            if self.played >= self.first_crumb {
                self.game.drop_crumb();
            }
            self.next_look += u64::from(self.moves_per_crumb);
        }
        let moves = wanted.min(self.next_look - self.played);
        self.played += moves;
        moves
    }
}

/// In a function of its own, the compiler can keep the game's fields in registers.
#[inline(never)]
fn play_stretch(game: &mut PlainScouts, moves: u64) {
    for _ in 0..moves {
        game.move_along_route();
    }
}

impl Engine for Scouts {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        Scouts::with_plan(labeling, cups, Plan::BEST)
    }

    fn play_move(&mut self) -> Move {
        self.look_ahead(1);
        self.game.move_along_route()
    }

    fn play(&mut self, mut moves: u64) {
        while moves > 0 {
            let stretch = self.look_ahead(moves);
            play_stretch(&mut self.game, stretch);
            moves -= stretch;
        }
    }

    fn circle(&self) -> Vec<Cup> {
        self.game.circle()
    }

    fn insides(&self) -> String {
        let mut insides = self.game.insides();
        if self.sweeping.contains(&self.played) {
            insides += &format!(", swept to {}", self.swept);
        }
        insides
    }

    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        self.game.after_cup_one(count)
    }
}
