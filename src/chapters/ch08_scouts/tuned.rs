//! The plain engine, with a timetable for its scouts.

use super::home::first_pointer;
use super::plain::PlainScouts;
use super::plan::Plan;
use super::route::Route;
use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError};

/// [`PlainScouts`], except that the scouts stay home until they are needed.
#[derive(Clone, Debug)]
pub struct Scouts {
    game: PlainScouts,
    moves_per_crumb: u16,
    played: u64,
    /// The move at which to record the next jump pointer.
    next_pointer: u64,
}

impl Scouts {
    /// Like [`Engine::start`], with a plan of your own.
    pub fn with_plan(labeling: &Labeling, cups: u32, plan: Plan) -> Result<Self, SizeError> {
        let game = PlainScouts::start(labeling, cups)?.with_route(Route::new(plan));
        let filled = u64::from(cups - labeling.highest());
        let next_pointer =
            if plan.only_when_needed { first_pointer(cups, filled) } else { Some(0) };
        let next_pointer = next_pointer.unwrap_or(u64::MAX);
        Ok(Scouts { game, moves_per_crumb: plan.moves_per_crumb.max(1), played: 0, next_pointer })
    }

    /// Records a jump pointer if one is due, and says how many of `wanted` moves come before the next.
    fn look_ahead(&mut self, wanted: u64) -> u64 {
        if self.played == self.next_pointer {
            self.game.add_jump_pointer();
            self.next_pointer += u64::from(self.moves_per_crumb);
        }
        let moves = wanted.min(self.next_pointer - self.played);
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
        self.game.insides()
    }

    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        self.game.after_cup_one(count)
    }
}
