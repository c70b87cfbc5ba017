//! Reads a trace out of whatever a learner's program printed.
//!
//! `fields` finds the runs of numbers, and `style` works out which of them are the circles.
//! Here each is then sorted by what it looks like.

use super::fields::{self, Field, Key};
use super::order::{Notation, is_labeling, same_order};
use super::quote;
use super::style::{self, MARGINS, Style, trimmed};
use std::collections::BTreeSet;

/// The output, as read in one style.
pub struct Trace {
    pub cups: usize,
    pub notation: Notation,
    /// Each list is in the order of printing.
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
    pub notes: Vec<Note>,
}

/// Where something was printed. The line is counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: usize,
    field: usize,
}

#[derive(Clone, Copy)]
pub struct Heading {
    pub place: Place,
    pub number: u64,
    /// As in `after move 3`.
    pub looks_back: bool,
}

/// Something that looks like a circle, or stands where one should.
pub struct Row {
    pub place: Place,
    pub key: Key,
    /// Whether it is under the name that the circles usually have.
    pub is_main: bool,
    /// The numbers as printed, and the cups that they stand for in the trace's style.
    pub labels: Vec<i64>,
    pub cups: Vec<i64>,
    pub marked: Option<i64>,
    /// The last heading before it.
    pub heading: Option<Heading>,
    /// Whether it is called the final circle, or the result.
    pub is_ending: bool,
    /// Whether it says that there is more, as with `...`.
    pub is_cut: bool,
    pub is_unreadable: bool,
    /// Whether it has no name or is a single cup, so that it could well be something else.
    pub is_vague: bool,
}

/// Any other numbers.
pub struct Note {
    pub place: Place,
    pub key: Key,
    /// What its name says that it is.
    pub claims: Option<Fact>,
    pub labels: Vec<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    Current,
    PickedUp,
    Destination,
}

const TOO_LONG: &str = "a trace in neither exact form may have 200,000 circles of nine cups, \
    or fewer wider ones, and no line over 1 MiB";
pub const NO_CIRCLE: &str = "found no move, since no line has each label from 1 upwards once";

/// The trace in each style that it may be in, the likeliest first, or why it has no circle.
pub fn read_trace(text: &str) -> Result<Vec<Trace>, String> {
    let fields = fields::fields(text).ok_or(TOO_LONG)?;
    let styles = style::styles(&fields);
    if let Some(line) = style::labels_from_zero(&fields, styles.first()) {
        let cure = "Add 1 to each as you print it";
        return Err(format!("{}, has a cup 0, but labels start at 1. {cure}", quote(text, line)));
    }
    let longest = fields.iter().rev().max_by_key(|field| field.digits.len());
    if let Some(nearest) = longest.filter(|_| styles.is_empty()) {
        return Err(format!("{NO_CIRCLE}; {}, comes nearest", quote(text, nearest.line)));
    }
    let mut traces = Vec::from_iter(styles.iter().map(|style| Trace::new(&fields, style)));
    // Output may be cut off in the middle of a line.
    let unfinished = (!text.ends_with('\n')).then(|| text.lines().count());
    for Trace { cups, rows, .. } in &mut traces {
        if let Some(row) = rows.last_mut().filter(|row| Some(row.place.line) == unfinished) {
            row.is_cut |= row.cups.len() < *cups && !row.is_ending;
        }
    }
    Ok(traces)
}

impl Trace {
    fn new(fields: &[Field], style: &Style) -> Trace {
        let (headings, rows, notes) = Default::default();
        let mut trace = Trace { cups: style.cups, notation: style.notation, headings, rows, notes };
        // A step may be a move, or a part of one.
        let mut words = &["move", "round", "turn"];
        if !fields.iter().any(|field| field.heading(words).is_some()) {
            words = &["step", "iteration", "iter"];
        }
        let mut in_order = Vec::from_iter(fields.iter().map(|it| (it, it.heading(words))));
        // A heading is about its whole line, wherever in it it stands.
        in_order.sort_by_key(|(field, heading)| (field.line, heading.is_none()));

        let (mut follows_ending, mut circle_names) = (false, BTreeSet::new());
        for (at, (field, heading)) in in_order.into_iter().enumerate() {
            let place = Place { line: field.line, field: at };
            let is_ending = field.says(&["final", "end", "result", "done"]);
            if let Some(number) =
                heading.filter(|_| field.numbers.len() <= 3 || field.key == *style.key)
            {
                let looks_back = field.says(&["after", "end"]);
                trace.headings.push(Heading { place, number, looks_back });
                follows_ending = false;
            }
            let expects_a_circle = is_ending || follows_ending || circle_names.contains(&field.key);
            if is_row(field, style, expects_a_circle) {
                let labels = labels(field, style.cups);
                if trace.is_whole(&labels) && !labels.is_sorted() {
                    circle_names.insert(&field.key);
                }
                trace.add_row(place, field, style, is_ending || follows_ending);
                follows_ending = false;
            } else if field.numbers.is_empty() && is_ending && !field.is_unreadable {
                follows_ending = true;
            } else if heading.is_none() && !field.is_unreadable && !field.is_measure {
                trace.add_note(place, field);
            }
        }
        trace
    }

    fn add_row(&mut self, place: Place, field: &Field, style: &Style, is_ending: bool) {
        let labels = labels(field, style.cups);
        let (is_main, cups) = (field.key == *style.key, style.read(&labels));
        self.rows.push(Row {
            place,
            key: field.key.clone(),
            is_main,
            cups: if is_main || self.is_whole(&cups) { cups } else { labels.clone() },
            marked: style.marked(field, &labels),
            heading: self.headings.last().copied(),
            is_ending,
            is_cut: field.is_cut || field.says(&["first"]),
            is_unreadable: field.is_unreadable,
            is_vague: field.key.name.is_empty() || (labels.len() == 1 && labels != [0]),
            labels,
        });
    }

    fn add_note(&mut self, place: Place, field: &Field) {
        let claims = claim(field);
        let labels = match claims {
            Some(Fact::Current | Fact::Destination) => {
                field.numbers.iter().take(1).copied().collect()
            }
            Some(Fact::PickedUp) | None => labels(field, self.cups),
        };
        // The three cups may be picked up on a line each.
        let since = self.rows.last().map(|row| row.place);
        let mut recent =
            self.notes.iter_mut().rev().take(8).take_while(|it| Some(it.place) > since);
        if claims == Some(Fact::PickedUp)
            && labels.len() == 1
            && let Some(before) = recent.find(|note| note.key == field.key)
            && before.labels.len() < 3
        {
            before.labels.extend(labels);
        } else {
            self.notes.push(Note { place, key: field.key.clone(), claims, labels });
        }
    }

    /// Whether these are all the cups, each once.
    pub fn is_whole(&self, cups: &[i64]) -> bool {
        cups.len() == self.cups && is_labeling(cups)
    }

    /// Whether held cups or a destination are printed before this row.
    pub fn tells_of_a_move_before(&self, row: &Row) -> bool {
        let mut earlier = self.notes.iter().take_while(|note| note.place < row.place);
        earlier.any(|note| matches!(note.claims, Some(Fact::PickedUp | Fact::Destination)))
    }

    pub fn rows_after(&self, place: Place) -> &[Row] {
        &self.rows[self.rows.partition_point(|row| row.place <= place)..]
    }
}

impl Row {
    pub fn move_number(&self) -> Option<u64> {
        self.heading.map(|heading| heading.number)
    }

    pub fn is_after_a_move(&self) -> bool {
        self.heading.is_some_and(|heading| heading.looks_back && heading.number > 0)
    }

    /// Under another name, a circle need not be in the style of the rest.
    pub fn shows(&self, circle: &[i64]) -> bool {
        same_order(circle, &self.cups) || (!self.is_main && same_order(circle, &self.labels))
    }

    /// Whether it is this circle in any notation, either way round, counted from 1 or from 0.
    pub fn is_view_of(&self, circle: &[i64]) -> bool {
        let one_higher = Vec::from_iter(self.labels.iter().map(|label| label.saturating_add(1)));
        let backwards = Notation::Anticlockwise.read(circle);
        let is_the_circle =
            |cups: Vec<i64>| same_order(&cups, circle) || same_order(&cups, &backwards);
        let lists = MARGINS.map(|it| [trimmed(&self.labels, it), trimmed(&one_higher, it)]);
        let mut whole = lists.iter().flatten().filter(|list| list.len() == circle.len());
        is_the_circle(Notation::AfterCupOne.read(&self.labels))
            || whole.any(|list| Notation::ALL.iter().any(|it| is_the_circle(it.read(list))))
    }
}

fn labels(field: &Field, cups: usize) -> Vec<i64> {
    if cups <= 9 { field.labels() } else { field.numbers.clone() }
}

fn is_row(field: &Field, style: &Style, expects_a_circle: bool) -> bool {
    let (cups, labels) = (style.cups, labels(field, style.cups));
    let is_cup = |label: &&i64| (1..=cups as i64).contains(*label);
    let different_cups = BTreeSet::from_iter(labels.iter().filter(is_cup)).len();
    let is_all_cups = different_cups == labels.len();
    let is_nearly_whole = different_cups >= (cups - 3).max(4) && labels.len() <= cups + 3;
    let (is_main, is_nothing) = (field.key == *style.key, labels == [0]);
    let is_one_number = field.numbers.len() == 1 && !is_nothing;

    if field.is_measure {
        false
    } else if is_main && (!is_one_number || style.is_run_together) {
        labels.len() > 3 || labels.iter().all(|&label| label <= cups as i64)
    } else if is_one_number {
        let could_be_cups = is_all_cups || (style.is_run_together && labels.len() <= cups + 1);
        (is_nearly_whole && could_be_cups) || (is_main && is_all_cups && labels.len() == 1)
    } else {
        let is_remnant = is_nothing || (is_all_cups && labels.len() > 1);
        is_nearly_whole || (expects_a_circle && is_remnant && claim(field).is_none())
    }
}

fn claim(field: &Field) -> Option<Fact> {
    let mentions = |part: &str| field.key.name.contains(part);
    let names = [("dest", Fact::Destination), ("pick", Fact::PickedUp), ("curr", Fact::Current)];
    let mut found = names.into_iter().filter(|(name, _)| mentions(name));
    let is_about_another =
        ["index", "idx", "pos", "after", "next", "without"].into_iter().any(mentions);
    let is_tentative = ["initial", "first", "candidate", "try"].into_iter().any(mentions);
    let (_, fact) = found.next()?;
    (!is_about_another && !is_tentative && found.next().is_none()).then_some(fact)
}
