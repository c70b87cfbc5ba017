//! Gives each reading of a trace a verdict, and picks the reading that accounts for the most.

use super::circles::Circles;
use super::facts::Facts;
use super::order::{Notation, is_labeling, relinked, turned_to};
use super::readings::{Reading, readings};
use super::replay::after_a_move;
use super::trace::{Fact, Row, Trace};
use super::verdict::{Claim, Doubt, Found, Verdict};
use super::walk::Walk;

/// Fewer circles than this can fit an unlikely notation by chance.
const BEYOND_CHANCE: usize = 4;

pub struct Judgement<'a> {
    pub reading: Reading<'a>,
    pub walk: Walk<'a>,
    pub facts: Facts,
    pub first_number: u64,
    pub verdict: Verdict,
}

/// `traces` is one output in each notation that it may be in, the likeliest first.
pub fn judge(traces: &[Trace]) -> Option<Judgement<'_>> {
    let mut judgements = traces.iter().filter_map(best_reading);
    let mut best = judgements.next()?;
    while !best.is_right()
        && let Some(mut other) = judgements.next()
    {
        let is_backwards = other.reading.trace.notation == Notation::Anticlockwise;
        let goes_further = other.walk.circles() > best.walk.circles().max(1);
        if !goes_further || (is_backwards && !other.is_right()) {
            continue;
        }
        let line = other.walk.last().row.map_or(1, |row| row.place.line);
        if is_backwards {
            let why =
                "is right only from right to left. The game may be printed backwards, or played so";
            other.verdict = Verdict::Unsure(Doubt::Line(line, why));
        } else if other.walk.circles() < BEYOND_CHANCE {
            let why = "may be a circle or a table, and is right only as one of them";
            other.verdict = Verdict::Unsure(Doubt::Line(line, why));
        }
        best = other;
    }
    Some(best)
}

fn best_reading(trace: &Trace) -> Option<Judgement<'_>> {
    let judgements = readings(trace).into_iter().map(Judgement::new);
    let mut judgements = Vec::from_iter(judgements.filter(Judgement::is_borne_out));
    let rank = |at: &usize| (judgements[*at].is_right(), judgements[*at].lines_accounted_for());
    let mut best = judgements.remove((0..judgements.len()).rev().max_by_key(rank)?);
    if let Verdict::Wrong(fault) = &best.verdict
        && judgements.iter().any(|other| best.is_rivalled_by(other))
    {
        let why = "does not fit. Which move is at fault depends on whether the circles come before the moves or after them";
        best.verdict = Verdict::Unsure(Doubt::Line(fault.line, why));
    }
    Some(best)
}

/// The cup from which a right move leads from `circle` to `row`.
fn played_from(circle: &[i64], row: &Row) -> Option<i64> {
    let mut cups = relinked(circle, &row.cups).into_iter().take(3);
    cups.find(|&cup| is_labeling(circle) && row.shows(&after_a_move(&turned_to(cup, circle))))
}

fn is_from_the_current_cup(walk: &Walk) -> bool {
    walk.moments.iter().all(|it| it.row.is_none_or(|row| row.cups.first() == Some(&it.current)))
}

impl<'a> Judgement<'a> {
    fn new(reading: Reading<'a>) -> Judgement<'a> {
        let walk = Walk::new(&reading);
        let mut facts = Facts::new(reading.trace, &walk);
        let told_wrong = facts.fault.take();
        let circles = Circles::new(&reading, &walk, &facts);
        let in_part = walk.misfit.and_then(|row| circles.is_in_part(row));
        let told_wrong = told_wrong.filter(|_| in_part.is_none());
        let verdict = match (told_wrong, circles.verdict()) {
            (Some(told), Verdict::Wrong(shown)) => {
                Verdict::Wrong(std::cmp::min_by_key(told, shown, Claim::order))
            }
            (Some(told), earlier @ Verdict::Unsure(Doubt::Line(line, _))) if line <= told.line => {
                earlier
            }
            (Some(told), _) => Verdict::Wrong(told),
            (None, Verdict::Right) => facts.doubt.map_or(Verdict::Right, Verdict::Unsure),
            (None, verdict) => verdict,
        };
        let first_number = circles.first_number();
        let mut judgement = Judgement { reading, walk, facts, first_number, verdict };
        if let Some(fault) = judgement.implied_fault() {
            judgement.verdict = Verdict::Wrong(fault);
        }
        if let Some(doubt) = judgement.objection() {
            judgement.verdict = Verdict::Unsure(doubt);
        }
        judgement
    }

    pub fn is_right(&self) -> bool {
        matches!(self.verdict, Verdict::Right)
    }

    /// Some start can often be made up to fit the first circle, so the later lines must agree.
    fn is_borne_out(&self) -> bool {
        let moves = self.walk.moves();
        let agreed = |fact| self.facts.count(fact, moves);
        match (self.reading.opener, self.reading.is_long_shot) {
            (Some(_), is_long_shot) => !is_long_shot || moves > 0,
            (None, true) => agreed(Fact::Destination) == moves,
            (None, false) => self.reading.is_example() || 2 * agreed(Fact::PickedUp) >= moves,
        }
    }

    fn lines_accounted_for(&self) -> usize {
        let told =
            [Fact::PickedUp, Fact::Destination].map(|fact| self.facts.count(fact, usize::MAX));
        // The example's start needs no line to vouch for it.
        let example = self.reading.is_example() && self.reading.opener.is_none();
        self.walk.circles() + told[0] + told[1] + usize::from(example)
    }

    /// Whether the start may be shown after all, by a reading that accounts for almost as much.
    fn is_rivalled_by(&self, other: &Judgement) -> bool {
        let is_worked_back = self.reading.opener.is_none() && !self.reading.is_example();
        is_worked_back
            && other.reading.opener.is_some()
            && matches!(other.verdict, Verdict::Wrong(_))
            && other.lines_accounted_for() + 1 >= self.lines_accounted_for()
    }

    /// A right move from a wrong cup is the fault of the move before, which chose that cup.
    fn implied_fault(&self) -> Option<Claim> {
        let (walk, last) = (&self.walk, self.walk.moves());
        let Verdict::Wrong(Claim { index, .. }) = self.verdict else { return None };
        let is_known = [Fact::Current, Fact::PickedUp].iter().any(|it| self.facts.has(*it, last));
        let row = walk.misfit.filter(|_| index == last && last > 0 && !is_known)?;
        let has_other_rows = walk.last().extras.len() > walk.moments[last - 1].extras.len();
        if has_other_rows || is_from_the_current_cup(walk) {
            return None;
        }
        let current = played_from(&walk.now, row)?;
        // One faulty move can look like a right one from another cup. The move after it tells.
        let mut later = self.reading.trace.rows_after(row.place).iter();
        let following = later.find(|later| later.is_main && !later.shows(&row.cups))?;
        let rightly_next = turned_to(walk.now[0], &row.cups)[1];
        played_from(&row.cups, following).filter(|&cup| cup != rightly_next)?;
        Some(Claim { index: last - 1, line: row.place.line, found: Found::ImpliedCurrent(current) })
    }

    /// Why the verdict cannot stand, although the reading leads to it.
    fn objection(&self) -> Option<Doubt> {
        let stray = |row: &Row| {
            Doubt::Line(row.place.line, "looks like a circle, but fits nowhere in the game")
        };
        match (&self.verdict, self.walk.stray) {
            (Verdict::Right, Some((_, row))) => Some(stray(row)),
            (Verdict::Wrong(fault), Some((moments, row)))
                if !self.comes_of(fault, moments, row) =>
            {
                Some(stray(row))
            }
            (Verdict::Wrong(fault), _) if self.rests_on_a_guess(fault) => {
                let why =
                    "does not fit, but no circle before the first move shows how the game starts";
                Some(Doubt::Line(fault.line, why))
            }
            _ => None,
        }
    }

    /// Whether the fault explains a stray row that has this many moments before it.
    fn comes_of(&self, fault: &Claim, moments: usize, stray: &Row) -> bool {
        // Until a move is confirmed, the strays may be the real game.
        let is_the_misfit = self.walk.misfit.is_some_and(|misfit| stray.is_view_of(&misfit.cups));
        moments > fault.index && (self.walk.moves() > 0 || is_the_misfit)
    }

    fn rests_on_a_guess(&self, fault: &Claim) -> bool {
        let Some(opener) = self.reading.opener else {
            return self.reading.is_long_shot && fault.index <= 1;
        };
        // Lines before the opener may tell of an earlier move, and half agree by chance.
        let fits = fault.order() > (0, 2)
            && [Fact::PickedUp, Fact::Destination].iter().any(|it| self.facts.has(*it, 0));
        self.reading.trace.tells_of_a_move_before(opener) && (self.facts.doubt.is_some() || !fits)
    }
}
