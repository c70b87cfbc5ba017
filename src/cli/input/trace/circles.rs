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

/// How the program prints its circle.
#[derive(Clone, Copy)]
struct Style<'a> {
    name: &'a str,
    cups: usize,
    /// How many numbers at the start and the end are not cups: a move's number, or the first cup again.
    extra: (usize, usize),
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
    let labels = field.labels(true);
    let mut cups = labels.get(start..labels.len().saturating_sub(end)).unwrap_or_default().to_vec();
    let marks = field.marked.iter().filter_map(|at| at.checked_sub(start));
    let marks: Vec<usize> = marks.filter(|&at| at < cups.len()).collect();
    if let [current] = marks[..] {
        cups.rotate_left(current);
    }
    PrintedCircle { cups, marks_current: marks.len() == 1 }
}

/// The name under which the most labelings stand.
fn style<'a>(named: &BTreeMap<&'a str, Vec<(usize, &Field)>>) -> Option<Style<'a>> {
    let mut styles = Vec::new();
    for (name, fields) in named {
        for extra in [(2, 0), (1, 0), (0, 1), (0, 0)] {
            let circles = fields.iter().map(|(_, field)| read(field, extra).cups);
            let sizes: Vec<usize> =
                circles.filter(|cups| is_labeling(cups)).map(|cups| cups.len()).collect();
            // Numbers are extra only if they always are, or a gained cup would go unseen.
            let always = extra == (0, 0) || is_labeling(&read(fields[0].1, extra).cups);
            if always && !sizes.is_empty() {
                // The labeling may be printed before it is filled.
                let cups = sizes[0].max(sizes[sizes.len() / 2]);
                styles.push(((sizes.len(), fields.len(), cups), Style { name, cups, extra }));
            }
        }
    }
    styles.into_iter().max_by_key(|(rank, _)| *rank).map(|(_, style)| style)
}

pub fn circles(fields: &[Field]) -> Result<Vec<Circle>> {
    let mut named: BTreeMap<&str, Vec<(usize, &Field)>> = BTreeMap::new();
    for (at, field) in fields.iter().enumerate().filter(|(_, field)| field.labels(true).len() > 3) {
        named.entry(&field.name).or_default().push((at, field));
    }
    for fields in named.values() {
        let rows = fields.iter().map(|(_, field)| field.labels(true));
        let from_zero: Vec<_> = rows.filter(|row| row.len() >= 5 && counts_from(0, row)).collect();
        if named.len() <= 2
            && from_zero.iter().any(|row| row[0] != 0)
            && counts_from(0, &fields[0].1.labels(true))
        {
            bail!(
                "line {} counts its cups from 0; labels start at 1, so print each plus one",
                fields[0].1.line
            );
        }
    }
    let Some(style) = style(&named) else { return Ok(Vec::new()) };

    let circle = |&(field, printed): &(usize, &Field), extra| Circle {
        field,
        printed: read(printed, extra),
    };
    let main = named[style.name].iter().map(|field| circle(field, style.extra));
    let is_whole = |circle: &Circle| {
        circle.printed.cups.len() == style.cups && is_labeling(&circle.printed.cups)
    };
    let main = main.skip_while(|circle| !is_whole(circle));
    let mut main: Vec<Circle> =
        main.filter(|circle| 2 * circle.printed.cups.len() >= style.cups).collect();
    if is_successor_array(&main) {
        main.iter_mut().for_each(follow_successors);
    }
    let last_whole = main.iter().rfind(|circle| is_whole(circle)).map_or(0, |circle| circle.field);
    let last = main.last().map_or(0, |circle| circle.field);
    main.retain(|circle| {
        let cups = &circle.printed.cups;
        let is_mid_move = cups.len() + 3 == style.cups && circle.field < last_whole;
        let is_one_number = fields[circle.field].numbers.len() == 1;
        let is_the_answer = style.name.is_empty()
            && circle.field == last
            && is_one_number
            && is_answer(cups, style.cups);
        !is_mid_move && !is_the_answer
    });

    let mut all = main.clone();
    for (_, fields) in named.iter().filter(|(name, _)| **name != style.name) {
        let either = |field| {
            Some(circle(field, style.extra)).filter(is_whole).unwrap_or(circle(field, (0, 0)))
        };
        let others: Vec<Circle> = fields.iter().map(either).collect();
        // A name that recurs is the circle again only if it starts out so. It may be any other table.
        let echoes = |other: &Circle| {
            main.iter().take(2).any(|it| same_order(&it.printed.cups, &other.printed.cups))
        };
        let recurs = others.len() > 2;
        if !recurs || echoes(&others[0]) {
            all.extend(others.into_iter().zip(fields).filter_map(|(other, (_, field))| {
                let cups = &other.printed.cups;
                let is_first = other.field < main[0].field;
                let is_damaged = cups.len().abs_diff(style.cups) <= 3
                    && cups.iter().all(|&cup| (0..=style.cups as i64).contains(&cup))
                    && !is_answer(cups, style.cups)
                    && (field.numbers.len() > 1 || named[style.name][0].1.numbers.len() == 1)
                    && (recurs
                        || other.field > last && field.mentions(&["final", "end", style.name])
                        || cups.len() == style.cups);
                let is_in_place =
                    recurs || is_first || other.field > last || field.name.ends_with(style.name);
                (is_in_place && (is_whole(&other) || is_damaged && !is_first)).then_some(other)
            }));
        }
    }
    all.sort_by_key(|circle| circle.field);
    Ok(all)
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
    let mut first = circles[0].clone();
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
