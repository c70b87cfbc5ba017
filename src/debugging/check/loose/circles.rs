//! Decides what a row means that a walk did not expect: a fault, a doubt, or nothing.

use super::facts::Facts;
use super::readings::Reading;
use super::trace::{Fact, Heading, Row};
use super::verdict::{Claim, Doubt, Found, Verdict};
use super::walk::{Extra, Walk};

const EXTRAS: [Extra; 3] = [Extra::Repeat, Extra::Scrap, Extra::View];
const SAME_AGAIN: &str =
    "is the same circle again. A move may have done nothing, or the circle may be printed twice";
const TOO_FEW: &str = "has too few cups. They may be lost, or the line may show something else";

pub struct Circles<'a> {
    reading: &'a Reading<'a>,
    walk: &'a Walk<'a>,
    facts: &'a Facts,
    /// The headings as far as the walk goes, or none if they do not count upwards.
    headings: &'a [Heading],
    /// For each moment, the extra rows beyond those that most moments have.
    surplus: Vec<Vec<(Extra, &'a Row)>>,
}

impl<'a> Circles<'a> {
    pub fn new(reading: &'a Reading, walk: &'a Walk, facts: &'a Facts) -> Circles<'a> {
        let all = &reading.trace.headings;
        let headings =
            &all[..all.partition_point(|it| walk.misfit.is_none_or(|row| it.place < row.place))];
        let headings = if headings.is_sorted_by_key(|it| it.number) { headings } else { &[] };
        let mut surplus = vec![Vec::new(); walk.moments.len()];
        for kind in EXTRAS {
            let of_kind = |at: usize| walk.moments[at].extras.iter().filter(move |it| it.0 == kind);
            let mut counts = Vec::from_iter((0..walk.moves()).map(|at| of_kind(at).count()));
            counts.sort();
            let habit = counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0);
            surplus.iter_mut().enumerate().for_each(|(at, it)| it.extend(of_kind(at).skip(habit)));
        }
        surplus.iter_mut().for_each(|rows| rows.sort_by_key(|(_, row): &(Extra, &Row)| row.place));
        Circles { reading, walk, facts, headings, surplus }
    }

    /// The number that the program gives to its first move.
    pub fn first_number(&self) -> u64 {
        let before = |place| self.headings.iter().rfind(|heading| heading.place < place);
        if let Some(heading) = self.facts.first_told.and_then(before) {
            return heading.number;
        }
        match self.reading.opener.and_then(|row| before(row.place)) {
            Some(heading) => heading.number.saturating_add(heading.looks_back.into()),
            None => self.reading.trace.headings.first().map_or(1, |heading| heading.number),
        }
    }

    pub fn verdict(&self) -> Verdict {
        let last = self.walk.moves();
        if let Some((index, row)) =
            (0..=last).find_map(|at| Some((at, self.move_that_did_nothing(at)?)))
        {
            return wrong(index, row);
        }
        if let Some(row) = (0..last).find_map(|at| self.unexplained_repeat(at)) {
            return unsure(row, SAME_AGAIN);
        }
        match (self.walk.misfit, self.surplus_at_the_end()) {
            // Cups that are lost show first in a short row, and then in one that fits nothing.
            (Some(row), earlier @ Verdict::Wrong(_)) if row.cups.len() != self.walk.now.len() => {
                earlier
            }
            (Some(row), _) => self.objection(row).map_or(wrong(last, row), |why| unsure(row, why)),
            (None, Verdict::Right) => self.ending().map_or(Verdict::Right, Verdict::Unsure),
            (None, verdict) => verdict,
        }
    }

    fn surplus_of(&self, kind: Extra, at: usize) -> impl Iterator<Item = &'a Row> {
        self.surplus[at].iter().filter(move |(extra, _)| *extra == kind).map(|(_, row)| *row)
    }

    fn heading(&self, row: Option<&Row>) -> Option<u64> {
        row?.move_number().filter(|_| !self.headings.is_empty())
    }

    /// The last heading under which this moment's circle is printed.
    fn last_heading(&self, at: usize) -> Option<u64> {
        let moment = &self.walk.moments[at];
        self.heading(moment.repeats().last().or(moment.row))
    }

    /// Whether the headings pass a move by: between this circle's first printing and the next
    /// circle, and between its last printing and the circle before. One alone may be a debug print.
    fn skips(&self, at: usize) -> [Option<bool>; 2] {
        let moments = &self.walk.moments;
        // A program that counts from 0 may give the start a heading of its own.
        let first = self.heading(moments[at].row).filter(|heading| *heading > 0 || at > 0);
        let following = self.heading(moments.get(at + 1).map_or(self.walk.misfit, |it| it.row));
        let before = at.checked_sub(1).and_then(|at| self.last_heading(at));
        let before = before.or(first.map(|heading| heading.saturating_sub(1)));
        let skips = |from: Option<u64>, to: Option<u64>| Some(to?.saturating_sub(from?) > 1);
        [skips(first, following), skips(before, self.last_heading(at))]
    }

    fn move_that_did_nothing(&self, at: usize) -> Option<&'a Row> {
        let is_the_start = at == 0 && self.reading.opener.is_some_and(|row| row.heading.is_none());
        let mut repeats = self.walk.moments[at].repeats();
        let start_again = repeats.find(|row| is_the_start && row.is_after_a_move());
        let skipped = self.surplus_of(Extra::Repeat, at).next();
        start_again.or(skipped.filter(|_| self.skips(at) == [Some(true); 2]))
    }

    fn unexplained_repeat(&self, at: usize) -> Option<&'a Row> {
        // The start is often printed once more.
        let mut repeats = self.surplus_of(Extra::Repeat, at).filter(|row| row.is_main);
        repeats.nth(usize::from(at == 0)).filter(|_| self.skips(at)[1] != Some(false))
    }

    /// Whether a heading numbers a move after the last that the walk confirms.
    fn is_announced(&self) -> bool {
        let next = self.first_number().saturating_add(self.walk.moves() as u64);
        self.headings.last().is_some_and(|heading| heading.number >= next)
    }

    /// People play 10 or 100 moves, so a game that has come that far may well be over.
    fn is_round(&self) -> bool {
        self.walk.moves() > 0 && self.walk.moves().is_multiple_of(10)
    }

    fn has_new_heading(&self, row: &Row) -> bool {
        self.heading(Some(row)) > self.heading(self.walk.last().row) && self.is_announced()
    }

    fn surplus_at_the_end(&self) -> Verdict {
        let last = self.walk.moves();
        let is_in_a_move = |row: &Row| self.facts.begun.is_some_and(|told| told < row.place);
        let is_over = self.facts.begun.is_none()
            && (self.is_round() || (last > 0 && !self.headings.is_empty() && !self.is_announced()));

        let scraps = Vec::from_iter(self.surplus_of(Extra::Scrap, last));
        let is_a_circle = |row: &&&Row| {
            let alike = scraps.iter().filter(|other| other.labels.len() == row.labels.len());
            !row.is_vague || row.is_ending || self.has_new_heading(row) || alike.count() > 1
        };
        let repeats = Vec::from_iter(self.surplus_of(Extra::Repeat, last));
        let is_frozen = repeats.iter().filter(|row| row.is_main).count() >= 3;
        // Only the example shows that a first circle under `move 1` is from before that move.
        let is_from_the_start = self.reading.is_example() && self.first_number() == 1;
        let is_one_short =
            is_from_the_start && self.is_announced() && (last + 1).is_multiple_of(10);
        let did_nothing = |row: &&&Row| {
            is_in_a_move(row) || is_frozen || (is_one_short && (row.is_main || row.is_ending))
        };

        if let Some(row) = repeats.iter().find(did_nothing) {
            return wrong(last, row);
        }
        if let Some(row) = scraps.iter().take(8).find(is_a_circle) {
            return match self.is_in_part(row) {
                Some(why) => unsure(row, why),
                None if is_over && row.is_ending => wrong(last - 1, row),
                None if scraps.len() == 1
                    && (is_over || last == 0)
                    && !self.has_new_heading(row) =>
                {
                    unsure(row, TOO_FEW)
                }
                None => wrong(last, row),
            };
        }
        let is_harmless = |(extra, row): &&(Extra, &Row)| match extra {
            Extra::Repeat => (is_over && !self.has_new_heading(row)) || self.facts.begun.is_some(),
            Extra::Scrap => is_over && row.labels.len() == 1,
            Extra::View => is_over && self.surplus_of(Extra::View, last).nth(1).is_none(),
        };
        match self.surplus[last].iter().find(|it| !is_harmless(it)) {
            Some((Extra::Repeat, row)) => unsure(row, SAME_AGAIN),
            Some((Extra::Scrap, row)) => unsure(row, TOO_FEW),
            Some((Extra::View, row)) => {
                unsure(row, "stands where a circle should, and cannot be read as one")
            }
            None => Verdict::Right,
        }
    }

    /// Why the row may be only a part of a right circle.
    pub fn is_in_part(&self, row: &Row) -> Option<&'static str> {
        let cups = self.walk.now.len();
        let opens_cut = self.reading.opener.is_some_and(|opener| opener.is_cut);
        let has_more = |row: &Row| {
            row.is_main && row.cups.len() == cups && row.cups.iter().any(|&cup| cup > cups as i64)
        };
        let later = self.reading.trace.rows_after(row.place);
        (row.is_cut || opens_cut || has_more(row) || later.iter().any(has_more))
            .then_some("may show only some of the cups")
    }

    /// Why a row that is not the next circle may still come from a right program.
    fn objection(&self, row: &Row) -> Option<&'static str> {
        let (walk, last) = (self.walk, self.walk.moves());
        let cups = walk.now.len();
        let is_renumbered = walk
            .last()
            .row
            .is_some_and(|it| row.heading.is_some() && row.move_number() < it.move_number());
        let since = self.last_heading(last).zip(self.heading(Some(row)));
        let skips_a_move = since.is_some_and(|(from, to)| to.saturating_sub(from) > 1);
        let is_confirmed = self.has_new_heading(row) || self.facts.begun.is_some();
        let mut later = self.reading.trace.rows_after(row.place).iter();
        let following = later.find(|row| row.is_main && row.labels.len() > 3);
        // A wrong circle may be a later one by chance: often with five or six cups, but seldom twice running.
        let is_ahead = |row: &Row| walk.later().any(|circle| row.shows(&circle));
        let is_later = cups > 6
            && is_ahead(row)
            && following.filter(|it| it.cups.len() == cups).is_none_or(is_ahead);
        let changes_style = following.is_some_and(|it| walk.goes_on_in_another_style(row, it))
            || (last == 0 && self.reading.opener.is_some_and(|it| it.is_view_of(&row.cups)));
        let is_like_an_answer = row.cups.len() == cups - 1 && !row.cups.contains(&1);
        let is_sorted_start = last == 0
            && self.reading.opener.is_some_and(|it| it.cups.is_sorted() && it.marked.is_none());

        if let Some(why) = self.is_in_part(row) {
            Some(why)
        } else if last > 0 && (is_renumbered || (row.shows(&self.reading.start) && !is_confirmed)) {
            Some("goes back to the beginning, as if it starts a second trace")
        } else if skips_a_move || is_later {
            Some("is more than one move after the circle before it")
        } else if is_like_an_answer && (!row.is_main || (following.is_none() && row.is_vague)) {
            Some("looks like an answer, but is not this game's")
        } else if changes_style {
            Some("is not written like the circle before it")
        } else if is_sorted_start {
            Some("does not follow from the labels in order, which may be a start or only a header")
        } else if !walk.is_within_a_move(row) && (last == 0 || !is_confirmed) {
            Some("is too unlike the circle before it to be one move on")
        } else {
            None
        }
    }

    /// What is missing from a trace in which every line is right.
    fn ending(&self) -> Option<Doubt> {
        let (last, moment) = (self.walk.moves(), self.walk.last());
        let is_lacking =
            |fact| last > 0 && self.facts.has(fact, last - 1) && !self.facts.has(fact, last);
        let lacks_a_line = is_lacking(Fact::PickedUp) || is_lacking(Fact::Destination);
        let is_begun = self.facts.begun.is_some();
        let last_row = moment.extras.last().map(|(_, row)| *row).or(moment.row)?;
        if lacks_a_line && (is_begun || (self.is_announced() && !self.is_round())) {
            return Some(Doubt::StopsInMove);
        }
        let why = "is the only circle, so there is no move to check";
        (last == 0 && !is_begun).then_some(Doubt::Line(last_row.place.line, why))
    }
}

fn wrong(index: usize, row: &Row) -> Verdict {
    let found = Found::Circle { cups: row.cups.clone(), marked: row.marked };
    Verdict::Wrong(Claim { index, line: row.place.line, found })
}

fn unsure(row: &Row, why: &'static str) -> Verdict {
    Verdict::Unsure(Doubt::Line(row.place.line, why))
}
