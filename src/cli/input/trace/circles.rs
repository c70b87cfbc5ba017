//! Finds the circles among the fields. They are the evidence that every trace has.

use super::fields::Field;
use crate::mistakes::PrintedCircle;
use anyhow::{Result, bail};
use std::collections::BTreeMap;

/// A circle as one field printed it, turned so that any marked cup is first.
#[derive(Clone)]
pub struct Circle {
    /// Its place among the fields.
    pub field: usize,
    pub printed: PrintedCircle,
}

impl Circle {
    fn of(&(at, field): &Row, extra: (usize, usize)) -> Circle {
        Circle { field: at, printed: read(field, extra) }
    }
}

/// How the program prints its circle.
#[derive(Clone, Copy)]
struct Style<'a> {
    name: &'a str,
    cups: usize,
    /// How many numbers at the start and the end are not cups: a move's number, or the first cup again.
    extra: (usize, usize),
    /// Whether it is one long number.
    run_together: bool,
    /// How many of the rows with that name are labelings.
    labelings: usize,
}

pub fn is_labeling(labels: &[i64]) -> bool {
    labels.len() >= 5 && counts_from(1, labels)
}

fn counts_from(lowest: i64, labels: &[i64]) -> bool {
    let mut sorted = labels.to_vec();
    sorted.sort();
    sorted.into_iter().eq(lowest..lowest + labels.len() as i64)
}

pub fn same_order(one: &[i64], other: &[i64]) -> bool {
    let start = other.iter().position(|cup| Some(cup) == one.first()).unwrap_or(0);
    one.iter().eq(other[start..].iter().chain(&other[..start]))
}

fn read(field: &Field, (start, end): (usize, usize)) -> PrintedCircle {
    let labels = field.labels();
    let mut cups = labels.get(start..labels.len().saturating_sub(end)).unwrap_or_default().to_vec();
    let marks = field.marked.iter().filter_map(|at| at.checked_sub(start));
    let marks: Vec<usize> = marks.filter(|&at| at < cups.len()).collect();
    if let [current] = marks[..] {
        cups.rotate_left(current);
    }
    PrintedCircle { cups, marks_current: marks.len() == 1 }
}

/// The fields that are long enough to be circles, by name, each with its place among all the fields.
type Rows<'a> = BTreeMap<&'a str, Vec<Row<'a>>>;
type Row<'a> = (usize, &'a Field);

pub fn circles(fields: &[Field]) -> Result<Vec<Circle>> {
    let mut rows = Rows::new();
    for (at, field) in fields.iter().enumerate().filter(|(_, field)| field.labels().len() > 3) {
        rows.entry(&field.name).or_default().push((at, field));
    }
    let style = Style::commonest(&rows);
    refuse_labels_from_zero(&rows, style.map_or(0, |style| style.labelings))?;
    let Some(style) = style else { return Ok(Vec::new()) };

    let main = style.main_circles(&rows[style.name]);
    let mut all = main.clone();
    for (_, rows) in rows.iter().filter(|(name, _)| **name != style.name) {
        all.extend(style.other_circles(rows, &main));
    }
    all.sort_by_key(|circle| circle.field);
    Ok(all)
}

/// A successor array has a 0 too, but always at its start.
fn refuse_labels_from_zero(rows: &Rows, labelings: usize) -> Result<()> {
    for rows in rows.values() {
        let labels = rows.iter().map(|(_, field)| field.labels());
        let from_zero: Vec<_> =
            labels.filter(|row| row.len() >= 5 && counts_from(0, row)).collect();
        if from_zero.len() > labelings && from_zero.iter().any(|row| row[0] != 0) {
            let line = rows[0].1.line;
            bail!("line {line} counts its cups from 0; labels start at 1, so print each plus one");
        }
    }
    Ok(())
}

impl<'a> Style<'a> {
    /// The style that finds the most labelings.
    fn commonest(rows: &Rows<'a>) -> Option<Style<'a>> {
        let mut styles = Vec::new();
        for (name, rows) in rows {
            for extra in [(2, 0), (1, 0), (0, 1), (0, 0)] {
                let circles = rows.iter().map(|(_, field)| read(field, extra).cups);
                let sizes = Vec::from_iter(circles.filter(|it| is_labeling(it)).map(|it| it.len()));
                // Numbers are extra only if they are from the start, or a gained cup would go unseen.
                let from_the_start = extra == (0, 0) || is_labeling(&read(rows[0].1, extra).cups);
                if from_the_start && !sizes.is_empty() {
                    // The labeling may be printed before it is filled.
                    let cups = sizes[0].max(sizes[sizes.len() / 2]);
                    let run_together = rows[0].1.numbers.len() == 1;
                    styles.push(Style { name, cups, extra, run_together, labelings: sizes.len() });
                }
            }
        }
        styles.into_iter().max_by_key(|it| (it.labelings, rows[it.name].len(), it.cups))
    }

    fn is_whole(&self, circle: &Circle) -> bool {
        circle.printed.cups.len() == self.cups && is_labeling(&circle.printed.cups)
    }

    /// Under the circle's own name, a row that has lost or gained cups is a fault, and is kept.
    fn main_circles(&self, rows: &[Row]) -> Vec<Circle> {
        let mut rows = rows;
        if let [earlier @ .., (_, last)] = rows
            && self.name.is_empty()
            && last.numbers.len() == 1
            && is_answer(&last.labels(), self.cups)
        {
            rows = earlier;
        }
        let circles = rows.iter().map(|row| Circle::of(row, self.extra));
        let circles = circles.skip_while(|circle| !self.is_whole(circle));
        let mut circles =
            Vec::from_iter(circles.filter(|it| 2 * it.printed.cups.len() >= self.cups));
        if is_successor_array(&circles) {
            circles.iter_mut().for_each(follow_successors);
        }
        // Three cups short, with a whole circle still to come, is the middle of a move.
        let last_whole = circles.iter().rfind(|it| self.is_whole(it)).map_or(0, |it| it.field);
        circles.retain(|it| it.printed.cups.len() + 3 != self.cups || it.field > last_whole);
        circles
    }

    /// Under another name, a row may be the first or last circle, the circle again, or any other table.
    fn other_circles(&self, rows: &[Row], main: &[Circle]) -> Vec<Circle> {
        let (Some(first), Some(last)) = (main.first(), main.last()) else { return Vec::new() };
        let circle = |row| {
            let trimmed = Circle::of(row, self.extra);
            if self.is_whole(&trimmed) { trimmed } else { Circle::of(row, (0, 0)) }
        };
        let recurs = rows.len() > 2;
        let opening = circle(&rows[0]).printed.cups;
        if recurs && !main.iter().take(2).any(|it| same_order(&it.printed.cups, &opening)) {
            return Vec::new();
        }
        let counts = |row @ &(at, field): &Row| {
            let circle = Circle::of(row, (0, 0));
            let is_whole = self.is_whole(&circle) || self.is_whole(&Circle::of(row, self.extra));
            let is_ending = at > last.field && field.mentions(&["final", "end", self.name]);
            let may_be_damaged = recurs || is_ending || circle.printed.cups.len() == self.cups;
            let is_in_place = recurs || at > last.field || field.name.ends_with(self.name);
            if at < first.field {
                is_whole
            } else {
                is_in_place && (is_whole || may_be_damaged && self.is_damaged_circle(field))
            }
        };
        rows.iter().filter(|row| counts(row)).map(circle).collect()
    }

    fn is_damaged_circle(&self, field: &Field) -> bool {
        let labels = field.labels();
        labels.len().abs_diff(self.cups) <= 3
            && labels.iter().all(|cup| (0..=self.cups as i64).contains(cup))
            && !is_answer(&labels, self.cups)
            && (field.numbers.len() > 1 || self.run_together)
    }
}

/// Part 1's answer: every label but 1.
pub fn is_answer(labels: &[i64], cups: usize) -> bool {
    cups >= 5 && labels.len() + 1 == cups && counts_from(2, labels)
}

/// A move changes three entries of chapter 6's array, and three neighbours in a row. Which is commoner?
fn is_successor_array(circles: &[Circle]) -> bool {
    let (mut as_array, mut as_row) = (0, 0);
    for pair in circles.windows(2).take(10) {
        let (old, new) = (&pair[0].printed.cups, &pair[1].printed.cups);
        as_array += usize::from(old.iter().zip(new).filter(|(old, new)| old != new).count() == 3);
        as_row += usize::from(relinked(old, new).count() == 3);
    }
    let Some(mut first) = circles.first().cloned() else { return false };
    follow_successors(&mut first);
    as_array > as_row && !first.printed.marks_current && is_labeling(&first.printed.cups)
}

/// The cups that have another cup after them in `new` than in `old`.
pub fn relinked(old: &[i64], new: &[i64]) -> impl Iterator<Item = i64> {
    let successors: BTreeMap<i64, i64> = links(new).collect();
    let is_relinked = move |(cup, next): &(i64, i64)| successors.get(cup) != Some(next);
    links(old).filter(is_relinked).map(|(cup, _)| cup)
}

fn links(circle: &[i64]) -> impl Iterator<Item = (i64, i64)> {
    circle.iter().copied().zip(circle.iter().copied().cycle().skip(1))
}

fn follow_successors(Circle { printed, .. }: &mut Circle) {
    let after = |cup: &i64| printed.cups.get(usize::try_from(cup - 1).ok()?).copied();
    printed.cups = std::iter::successors(Some(1), after).take(printed.cups.len()).collect();
}
