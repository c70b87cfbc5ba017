//! Breadcrumbs, the scouts that start from them, and the route that they write down.

use crate::chapters::ch01_rules::Cup;
use std::collections::VecDeque;
use std::fmt;

/// Cups that play will meet, in the order that it will meet them.
///
/// Cups leave the circle only at the front, so none of these can vanish or change places.
/// Others can be put down between them, which makes the route a guess.
#[derive(Clone, Debug)]
pub(super) struct Route {
    cups: Vec<Cup>,
    /// How many of `cups` play has gone past.
    passed: usize,
    /// Cups that were once current, oldest first. They all lie beyond the route.
    crumbs: VecDeque<Cup>,
    /// One page for each scout, kept from trip to trip to save allocating it.
    notebook: Vec<Cup>,
    scouts: usize,
    moves_per_crumb: usize,
}

impl Route {
    pub(super) fn new(scouts: u8, moves_per_crumb: u16) -> Route {
        Route {
            cups: Vec::new(),
            passed: 0,
            crumbs: VecDeque::new(),
            notebook: Vec::new(),
            scouts: scouts.into(),
            moves_per_crumb: moves_per_crumb.into(),
        }
    }

    pub(super) fn ahead(&self) -> &[Cup] {
        &self.cups[self.passed..]
    }

    /// Play has gone past all but the last `count` cups.
    pub(super) fn keep_last(&mut self, count: usize) {
        self.passed = self.cups.len() - count;
    }

    /// Drops a breadcrumb, and makes the route long enough to last until the next one.
    pub(super) fn extend(&mut self, next: &[Cup], crumb: Cup) {
        self.crumbs.push_back(crumb);
        while self.ahead().len() <= 4 * self.moves_per_crumb && self.crumbs.len() > self.scouts {
            self.cups.drain(..self.passed);
            self.passed = 0;
            self.send_scouts(next);
        }
    }

    fn send_scouts(&mut self, next: &[Cup]) {
        // Each scout starts from one of the oldest breadcrumbs.
        let steps = page_length(self.moves_per_crumb);
        self.notebook.resize(self.scouts * steps, 0);
        for (page, &crumb) in self.notebook.chunks_exact_mut(steps).zip(&self.crumbs) {
            page[0] = crumb;
        }

        // Every scout takes one step before any takes two, so their waits overlap.
        for step in 1..steps {
            for page in self.notebook.chunks_exact_mut(steps) {
                page[step] = next[page[step - 1] as usize];
            }
        }

        // Each page ends where the next scout began.
        for page in self.notebook.chunks_exact(steps) {
            self.crumbs.pop_front();
            self.cups.extend_from_slice(before(page, self.crumbs[0]));
        }
    }
}

/// Breadcrumbs lie about four cups apart for each move. A scout walks a little further.
pub const fn page_length(moves_per_crumb: usize) -> usize {
    (9 * moves_per_crumb).div_ceil(2)
}

/// The part of `page` before `crumb`, or all of it if the scout never got that far.
fn before(page: &[Cup], crumb: Cup) -> &[Cup] {
    // The processor compares a whole block at once, so rule out blocks before single cups.
    const BLOCK: usize = 16;
    let blocks = page.chunks_exact(BLOCK);
    let mut end = BLOCK * blocks.take_while(|block| !block.contains(&crumb)).count();
    while end < page.len() && page[end] != crumb {
        end += 1;
    }
    &page[..end]
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "route {:?}, crumbs {:?}", self.ahead(), self.crumbs)
    }
}
