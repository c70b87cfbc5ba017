//! Chapter 6's move, told in advance which cups it will probably meet.

use super::route::Route;
use super::sweep::sweep;
use crate::chapters::ch01_rules::{Cup, Engine, Labeling, Move, SizeError, choose_destination};
use std::ops::Range;

/// A circle up to this size stays in a fast cache, and its route would go stale too soon.
const FITS_IN_CACHE: u32 = 50_000;

/// How many moves it takes, for each cup filled in rising order, to wear that order away.
const MOVES_TO_MIX: u64 = 5;

/// When, counted in the same way, play is scattered but still keeps to a band of labels.
const MOVES_IN_A_BAND: Range<u64> = 3..8;

/// How to scout. A plan can change the speed of a game, but never its result.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// How many scouts walk at once. Zero is taken as one.
    pub scouts: u8,
    /// How many moves pass between two breadcrumbs. Zero is taken as one.
    pub moves_per_crumb: u16,
    /// Whether a move takes its cups from the route, or only gains a warm cache.
    pub follow_route: bool,
    /// Whether the scouts stay home while the circle is small or orderly, and a sweep stands in.
    pub only_when_needed: bool,
}

impl Plan {
    /// The fastest plan that the book measured, and the one that `start` uses.
    pub const BEST: Plan =
        Plan { scouts: 24, moves_per_crumb: 100, follow_route: true, only_when_needed: true };
}

/// A successor array, with scouts that walk the circle ahead of play.
#[derive(Clone, Debug)]
pub struct Scouts {
    next: Vec<Cup>,
    current: Cup,
    route: Route,
    plan: Plan,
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
        let circle = labeling.fill(cups)?;
        let mut next = vec![0; cups as usize + 1];
        let current = labeling.cups()[0];
        let mut last = current;
        for cup in circle.skip(1) {
            next[last as usize] = cup;
            last = cup;
        }
        next[last as usize] = current;

        // With no breadcrumbs there are no scouts, so put off the first one.
        let filled = u64::from(cups - labeling.highest());
        let (first_crumb, sweeping) = if !plan.only_when_needed {
            (0, 0..0)
        } else if cups <= FITS_IN_CACHE {
            (u64::MAX, 0..0)
        } else {
            // Only a large circle that was filled in order has a band to sweep ahead of.
            (MOVES_TO_MIX * filled, MOVES_IN_A_BAND.start * filled..MOVES_IN_A_BAND.end * filled)
        };
        let next_look = if sweeping.is_empty() { first_crumb } else { sweeping.start };

        let route = Route::new(plan.scouts.max(1), plan.moves_per_crumb.max(1));
        Ok(Scouts {
            next,
            current,
            route,
            plan,
            played: 0,
            next_look,
            first_crumb,
            sweeping,
            swept: 0,
        })
    }

    /// The same game with no sweep, to measure what the sweep is worth.
    pub fn without_sweep(self) -> Self {
        Scouts { sweeping: 0..0, next_look: self.next_look.max(self.first_crumb), ..self }
    }

    /// Looks ahead if it is time to, and says how many of `wanted` moves may be played before asking again.
    fn look_ahead(&mut self, wanted: u64) -> u64 {
        if self.played == self.next_look {
            let stretch = self.plan.moves_per_crumb.max(1);
            if self.sweeping.contains(&self.played) {
                self.swept = sweep(&self.next, self.swept, self.current, stretch.into());
            }
            if self.played >= self.first_crumb {
                self.route.extend(&self.next, self.current);
            }
            self.next_look += u64::from(stretch);
        }
        let moves = wanted.min(self.next_look - self.played);
        self.played += moves;
        moves
    }

    /// Plays `moves` moves along the route, and tells `report` of each.
    fn play_along(&mut self, moves: u64, mut report: impl FnMut(Move)) {
        let (next, mut current) = (self.next.as_mut_slice(), self.current);
        let highest = next.len() as Cup - 1;
        let mut ahead = self.route.ahead();
        for _ in 0..moves {
            // 1. Pick up.
            let [first, second, third, following] =
                next_four(next, current, &mut ahead, self.plan.follow_route);
            let picked_up = [first, second, third];
            next[current as usize] = following;

            // 2. Choose the destination.
            let destination = choose_destination(current, picked_up, highest);

            // 3. Put down.
            next[third as usize] = next[destination as usize];
            next[destination as usize] = first;

            // 4. Advance.
            current = following;

            report(Move { picked_up, destination });
        }
        self.current = current;
        self.route.keep_last(ahead.len());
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

impl Engine for Scouts {
    fn start(labeling: &Labeling, cups: u32) -> Result<Self, SizeError> {
        Scouts::with_plan(labeling, cups, Plan::BEST)
    }

    fn play_move(&mut self) -> Move {
        let mut played = None;
        self.look_ahead(1);
        self.play_along(1, |report| played = Some(report));
        played.expect("one move was played")
    }

    fn play(&mut self, mut moves: u64) {
        while moves > 0 {
            let stretch = self.look_ahead(moves);
            self.play_along(stretch, |_| {});
            moves -= stretch;
        }
    }

    fn circle(&self) -> Vec<Cup> {
        self.cups_from(self.current, self.next.len() - 1)
    }

    fn insides(&self) -> String {
        let mut insides = format!("current {}, {}", self.current, self.route);
        if self.sweeping.contains(&self.played) {
            insides += &format!(", swept to {}", self.swept);
        }
        insides
    }

    fn after_cup_one(&self, count: usize) -> Vec<Cup> {
        self.cups_from(self.next[1], count.min(self.next.len() - 2))
    }
}

/// The three cups to pick up, and the one that follows them. Moves `ahead` past what is taken.
#[inline(always)]
fn next_four(next: &[Cup], current: Cup, ahead: &mut &[Cup], follow_route: bool) -> [Cup; 4] {
    let after = |cup: Cup| next[cup as usize];

    // The route may be stale, so check each link. These four loads do not wait for each other.
    if follow_route
        && let [start, first, second, third, following, ..] = **ahead
        && start == current
        && after(start) == first
        && after(first) == second
        && after(second) == third
        && after(third) == following
    {
        *ahead = &ahead[4..];
        return [first, second, third, following];
    }

    // The route is wrong here, or has a gap: follow the links, and tick off the cups that it knew.
    let first = after(current);
    let second = after(first);
    let third = after(second);
    for cup in [current, first, second, third] {
        if ahead.first() == Some(&cup) {
            *ahead = &ahead[1..];
        }
    }
    [first, second, third, after(third)]
}
