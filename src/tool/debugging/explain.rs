//! `explain`: which known mistakes give exactly this answer?

#[cfg(test)]
mod tests;

use super::answer::{Given, read_given};
use super::describe;
use crate::tool::mistakes::{Bug, CATALOGUE, Mistake, Part, play, read_answer};
use anyhow::{Error, Result};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use indicatif::ProgressBar;
use std::collections::BTreeSet;
use std::io::Write;
use std::thread;

/// A match is doubtful if more than one wrong answer in this many would have one by chance.
const DOUBTFUL: f64 = 10_000.0;
/// The games mostly wait for memory, so they gain from being played side by side. But each needs its own.
const SIDE_BY_SIDE: usize = 4;
/// A program's list may start at any cup. In a circle up to this size, every start is tried.
const FEW_CUPS: usize = 20;

/// One way of playing with one way of reading, and the answer that they give.
struct Candidate {
    mistakes: Vec<&'static Mistake>,
    has_likely_start: bool,
    value: String,
}

impl Candidate {
    /// How much it supposes. A second mistake that changes nothing explains nothing.
    fn cost(&self) -> (usize, bool) {
        (self.mistakes.len(), !self.has_likely_start)
    }
}

type NewBar = fn(u64, &'static str) -> ProgressBar;

/// Gives whether the answer is right.
pub fn explain(
    labeling: &Labeling,
    part: Part,
    text: &str,
    bar: NewBar,
    out: &mut dyn Write,
) -> Result<bool> {
    let (number, other) = (part as u8, if part == Part::One { Part::Two } else { Part::One });
    let given = read_given(text, part, labeling.highest());
    let right = play(None, labeling, part).map_err(Error::msg)?;
    if let Ok(given) = &given
        && is_right(given, &right, part)
    {
        match given.pair {
            Some([first, second]) => writeln!(
                out,
                "{first} and {second} are the right two cups. The answer is their product."
            )?,
            None => writeln!(out, "{} is the right answer to part {number}.", given.value)?,
        }
        return Ok(true);
    }
    if let Ok(given) = read_given(text, other, labeling.highest())
        && is_right(&given, &play(None, labeling, other).map_err(Error::msg)?, other)
    {
        let (value, other) = (given.value, other as u8);
        writeln!(out, "{value} is the answer to part {other}, not part {number}.")?;
        writeln!(out, "Check which part your program ran, and which of its results you copied.")?;
        return Ok(false);
    }

    let given = given?;
    match given.pair {
        Some([first, second]) => {
            writeln!(out, "{first} and {second} aren't the two cups after cup 1.")?
        }
        None => writeln!(out, "{} isn't the answer to part {number}.", given.value)?,
    }
    report(&candidates(labeling, part, &given, right, bar), &given, part, out)?;
    Ok(false)
}

fn is_right(given: &Given, circle: &[Cup], part: Part) -> bool {
    let mut after_one = circle.iter().cycle().skip_while(|&&cup| cup != 1).skip(1);
    let is_in_pair = |pair: [Cup; 2]| after_one.next().is_some_and(|cup| pair.contains(cup));
    given.is(&read_answer(None, circle, part)) && given.pair.is_none_or(is_in_pair)
}

fn report(alike: &[Candidate], given: &Given, part: Part, out: &mut dyn Write) -> Result<()> {
    let fitting = || alike.iter().filter(|it| given.is(&it.value) && !it.mistakes.is_empty());
    let is_product_of_other_cups = alike.iter().any(|it| it.cost().0 == 0 && given.is(&it.value));
    let Some(least) = fitting().map(Candidate::cost).min().filter(|_| !is_product_of_other_cups)
    else {
        writeln!(out, "None of the known mistakes gives that value, alone or in a pair.")?;
        return Ok(writeln!(out, "{}", next_test(part))?);
    };
    let fitting = Vec::from_iter(fitting().filter(|it| it.cost() == least));
    match (least.0, fitting.len()) {
        (1, 1) => writeln!(out, "This mistake gives exactly that value:")?,
        (1, _) => writeln!(out, "Each of these mistakes gives exactly that value:")?,
        (_, 1) => writeln!(out, "These two mistakes together give exactly that value:")?,
        _ => writeln!(out, "Each of these pairs of mistakes gives exactly that value:")?,
    }
    for (place, candidate) in fitting.into_iter().enumerate() {
        if place > 0 && candidate.mistakes.len() > 1 {
            writeln!(out, "\nOr:")?;
        }
        candidate.mistakes.iter().try_for_each(|mistake| write!(out, "{}", describe(mistake)))?;
    }
    let rivals =
        BTreeSet::from_iter(alike.iter().filter(|it| it.cost() <= least).map(|it| &it.value));
    let odds = answers_like(&given.value, part) / rivals.len() as f64;
    if odds < DOUBTFUL {
        let share = if odds < 2.0 { "most".into() } else { format!("about one in {odds:.0}") };
        writeln!(
            out,
            "\nThat could be a coincidence: {share} wrong answers like yours would match something."
        )?;
        writeln!(out, "{}", next_test(part))?;
    }
    Ok(())
}

/// Those whose answer is of the same form as `given`. Each game is played once, and read in every way.
fn candidates(
    labeling: &Labeling,
    part: Part,
    given: &Given,
    right: Vec<Cup>,
    bar: NewBar,
) -> Vec<Candidate> {
    let mut readings = vec![(None, None)];
    let mut ways = Vec::new();
    for mistake in CATALOGUE.iter() {
        match mistake.bug() {
            Bug::Reading(reading) => readings.push((Some(mistake), Some(reading))),
            _ => ways.push(mistake),
        }
    }
    let read = |way: Option<&'static Mistake>, list: &[Cup], has_likely_start| {
        let candidates = readings.iter().map(|&(misreading, reading)| Candidate {
            mistakes: way.into_iter().chain(misreading).collect(),
            has_likely_start,
            value: read_answer(reading, list, part),
        });
        Vec::from_iter(candidates.filter(|it| are_alike(&it.value, &given.value, part)))
    };

    let mut found = Vec::new();
    for start in 0..if right.len() <= FEW_CUPS { right.len() } else { 1 } {
        found.extend(read(None, &[&right[start..], &right[..start]].concat(), start == 0));
    }
    let bar = bar(ways.len() as u64, "games played");
    let play_share = |first: usize| {
        let share = ways.iter().skip(first).step_by(SIDE_BY_SIDE).inspect(|_| bar.inc(1));
        let ended =
            share.filter_map(|&way| Some((way, play(Some(way.bug()), labeling, part).ok()?)));
        Vec::from_iter(ended.flat_map(|(way, list)| read(Some(way), &list, true)))
    };
    thread::scope(|scope| {
        let shares =
            Vec::from_iter((0..SIDE_BY_SIDE).map(|it| scope.spawn(move || play_share(it))));
        found.extend(shares.into_iter().flat_map(|share| share.join().expect("no game panics")));
    });
    bar.finish_and_clear();

    let place = |it: &&Mistake| CATALOGUE.iter().position(|other| other.name == it.name);
    found.sort_by_cached_key(|it| Vec::from_iter(it.mistakes.iter().map(place)));
    found
}

/// In part 1, the same labels in any order. In part 2, as many digits.
fn are_alike(value: &str, given: &str, part: Part) -> bool {
    let sorted = |value: &str| {
        let mut digits = value.replace(',', "").into_bytes();
        digits.sort();
        digits
    };
    match part {
        Part::One => sorted(value) == sorted(given),
        Part::Two => value.len() == given.len(),
    }
}

fn answers_like(given: &str, part: Part) -> f64 {
    let labels = if given.contains(',') { given.split(',').count() } else { given.len() };
    match part {
        Part::One => (1..=labels.min(100)).map(|count| count as f64).product(),
        Part::Two => 0.9 * 10_f64.powi(given.len() as i32),
    }
}

fn next_test(part: Part) -> &'static str {
    match part {
        Part::One => {
            "Next, print a trace of ten moves and pass it to `crab-cups check`. If that passes, trace all 100."
        }
        Part::Two => {
            "Next, fill the circle to twenty cups, print a trace of 30 moves, and pass it to `crab-cups check`."
        }
    }
}
