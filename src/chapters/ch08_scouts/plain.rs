//! Chapter 6's move, told in advance which cups it will probably meet.

use super::plan::Plan;
use super::route::Route;
use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};

/// A successor array, with scouts that walk the circle ahead of play.
#[derive(Clone, Debug)]
pub struct PlainScouts {
    pub(super) next: Vec<Cup>,
    pub(super) current: Cup,
    route: Route,
    played: u64,
    /// The move at which to record the next jump pointer.
    next_pointer: u64,
}

impl PlainScouts {
    /// The same game with other numbers, and a new route. Zero is taken as one.
    pub fn with_scouts(self, scouts: u8, moves_per_crumb: u16) -> Self {
        self.with_route(Route::new(Plan { scouts, moves_per_crumb, ..Plan::BEST }))
    }

    pub(super) fn with_route(self, route: Route) -> Self {
        PlainScouts { route, played: 0, next_pointer: 0, ..self }
    }

    /// How many moves have taken their cups from this route.
    pub fn right_guesses(&self) -> u64 {
        self.played - self.route.wrong_guesses()
    }

    /// Records the current cup as a jump pointer, and sends the scouts out if the route is short.
    pub(super) fn add_jump_pointer(&mut self) {
        self.route.extend(&self.next, self.current);
    }

    /// The three cups to pick up, and the one that follows them.
    #[inline(always)]
    fn next_four(&mut self) -> [Cup; 4] {
        // Take the route's prediction, if it starts at the current cup and every link of it is true.
        let (next, current) = (&self.next, self.current);
        if let Some([start, first, second, third, following]) = self.route.guess()
            && start == current
            && next[start as usize] == first
            && next[first as usize] == second
            && next[second as usize] == third
            && next[third as usize] == following
        {
            self.route.take_guess();
            return [first, second, third, following];
        }

        // Otherwise follow the links, and tell the route which cups play has gone past.
        let first = next[current as usize];
        let second = next[first as usize];
        let third = next[second as usize];
        self.route.tick_off([current, first, second, third]);
        [first, second, third, next[third as usize]]
    }

    #[inline(always)]
    pub(super) fn move_along_route(&mut self) -> Move {
        // 1. Pick up.
        let [first, second, third, following] = self.next_four();
        let (next, current) = (&mut self.next, self.current);
        let picked_up = [first, second, third];
        next[current as usize] = following;

        // 2. Choose the destination.
        let highest = next.len() as Cup - 1;
        let destination = choose_destination(current, picked_up, highest);

        // 3. Put down.
        next[third as usize] = next[destination as usize];
        next[destination as usize] = first;

        // 4. Advance.
        self.current = following;

        Move { picked_up, destination }
    }

    fn cups_from(&self, mut cup: Cup, count: usize) -> Vec<Cup> {
        let mut cups = Vec::with_capacity(count);
        for _ in 0..count {
            cups.push(cup);
            cup = self.next[cup as usize];
        }
        cups
    }
}

impl Engine for PlainScouts {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        let circle = labeling.fill(cups)?;
        let mut next = vec![0; cups as usize + 1];
        let current = labeling.cups()[0];
        let mut last = current;
        for cup in circle.skip(1) {
            next[last as usize] = cup;
            last = cup;
        }
        next[last as usize] = current;
        Ok(PlainScouts { next, current, route: Route::new(Plan::BEST), played: 0, next_pointer: 0 })
    }

    #[inline(always)]
    fn play_move(&mut self) -> Move {
        if self.played == self.next_pointer {
            self.add_jump_pointer();
            self.next_pointer += self.route.moves_per_crumb();
        }
        self.played += 1;
        self.move_along_route()
    }

    fn circle(&self) -> Vec<Cup> {
        self.cups_from(self.current, self.next.len() - 1)
    }

    fn insides(&self) -> String {
        format!("current {}, {}", self.current, self.route)
    }

    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        self.cups_from(self.next[1], count.min(self.next.len() - 2))
    }
}
