//! Jump pointers, the scouts that start from them, and the route that they write down.

use super::plan::Plan;
use super::walk::{page_length, walk};
use crate::chapters::ch01_rules::Cup;
use std::collections::VecDeque;
use std::fmt;

/// Cups that play will meet, in the order that it will meet them.
///
/// Cups leave the circle only at the front, so none of these can vanish or change places.
/// Others can be put down between them, which makes the route only a prediction.
#[derive(Clone, Debug)]
pub(super) struct Route {
    cups: Vec<Cup>,
    /// How many of `cups` play has gone past.
    passed: usize,
    /// Cups that were once current, oldest first. They all lie beyond the route.
    jump_pointers: VecDeque<Cup>,
    /// One row for each scout, kept from trip to trip to save allocating it.
    buffer: Vec<Cup>,
    scouts: usize,
    moves_per_crumb: usize,
    is_followed: bool,
    wrong_guesses: u64,
}

impl Route {
    pub(super) fn new(plan: Plan) -> Route {
        Route {
            cups: Vec::new(),
            passed: 0,
            jump_pointers: VecDeque::new(),
            buffer: Vec::new(),
            scouts: plan.scouts.max(1).into(),
            moves_per_crumb: plan.moves_per_crumb.max(1).into(),
            is_followed: plan.follow_route,
            wrong_guesses: 0,
        }
    }

    pub(super) fn moves_per_crumb(&self) -> u64 {
        self.moves_per_crumb as u64
    }

    pub(super) fn wrong_guesses(&self) -> u64 {
        self.wrong_guesses
    }

    #[inline]
    fn ahead(&self) -> &[Cup] {
        &self.cups[self.passed..]
    }

    /// The prediction for the next move: five cups, if the route has that many.
    #[inline]
    pub(super) fn guess(&self) -> Option<[Cup; 5]> {
        if self.is_followed { self.ahead().first_chunk().copied() } else { None }
    }

    /// The prediction was right. Its last cup is the next current one, and so stays on the route.
    #[inline]
    pub(super) fn take_guess(&mut self) {
        self.passed += 4;
    }

    /// The prediction was wrong, or there was none. Play has gone past these cups all the same.
    #[inline]
    pub(super) fn tick_off(&mut self, cups: [Cup; 4]) {
        self.wrong_guesses += 1;
        for cup in cups {
            if self.cups.get(self.passed) == Some(&cup) {
                self.passed += 1;
            }
        }
    }

    /// Records a jump pointer, and makes the route long enough to last until the next one.
    pub(super) fn extend(&mut self, next: &[Cup], pointer: Cup) {
        self.jump_pointers.push_back(pointer);
        while self.ahead().len() <= 4 * self.moves_per_crumb
            && self.jump_pointers.len() > self.scouts
        {
            self.cups.drain(..self.passed);
            self.passed = 0;
            self.send_scouts(next);
        }
    }

    fn send_scouts(&mut self, next: &[Cup]) {
        // Each scout starts from one of the oldest jump pointers.
        let steps = page_length(self.moves_per_crumb);
        self.buffer.resize(self.scouts * steps, 0);
        for (row, &pointer) in self.buffer.chunks_exact_mut(steps).zip(&self.jump_pointers) {
            row[0] = pointer;
        }
        walk(&mut self.buffer, steps, |cup| next[cup as usize]);

        // Each row ends where the next scout began.
        for row in self.buffer.chunks_exact(steps) {
            self.jump_pointers.pop_front();
            self.cups.extend_from_slice(before(row, self.jump_pointers[0]));
        }
    }
}

/// The part of `row` before `pointer`, or all of it if the scout never got that far.
fn before(row: &[Cup], pointer: Cup) -> &[Cup] {
    // The processor compares a whole block at once, so rule out blocks before single cups.
    const BLOCK: usize = 16;
    let blocks = row.chunks_exact(BLOCK);
    let mut end = BLOCK * blocks.take_while(|block| !block.contains(&pointer)).count();
    while end < row.len() && row[end] != pointer {
        end += 1;
    }
    &row[..end]
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "route {:?}, jump pointers {:?}", self.ahead(), self.jump_pointers)
    }
}
