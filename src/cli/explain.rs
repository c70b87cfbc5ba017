//! `explain`: which known mistakes give exactly this answer?

use super::input::read_given;
use super::{WRONG, describe, progress};
use crate::mistakes::{CATALOGUE, Mistake, Part, Slip, play, read_answer};
use anyhow::{Error, Result};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use std::collections::BTreeSet;
use std::io::Write;
use std::process::ExitCode;
use std::thread;

/// A match is doubtful if more than one wrong answer in this many would have one by chance.
const DOUBTFUL: f64 = 10_000.0;

/// One way of playing with one way of reading, and the answer that they give.
struct Candidate {
    mistakes: Vec<&'static Mistake>,
    value: String,
}

pub fn run(labeling: &Labeling, part: Part, text: &str, out: &mut dyn Write) -> Result<ExitCode> {
    let given = read_given(text, part, labeling.highest())?;
    let right = play(None, labeling, part).map_err(Error::msg)?;
    let number = part as u8;
    let (is_right, if_right, if_wrong) = match given.pair {
        Some([first, second]) => (
            right == [first, second] || right == [second, first],
            format!("{first} and {second} are the right two cups. The answer is their product."),
            format!("{first} and {second} are not the two cups after cup 1."),
        ),
        None => (
            given.is(&read_answer(None, &right, part)),
            format!("{} is the right answer to part {number}.", given.value),
            format!("{} is not the answer to part {number}.", given.value),
        ),
    };
    writeln!(out, "{}", if is_right { if_right } else { if_wrong })?;
    if is_right {
        return Ok(ExitCode::SUCCESS);
    }

    let candidates = candidates(labeling, part, right);
    let mut fitting: Vec<_> = candidates.iter().filter(|it| given.is(&it.value)).collect();
    // A second mistake that changes nothing explains nothing.
    let fewest = fitting.iter().map(|it| it.mistakes.len()).min();
    fitting.retain(|it| Some(it.mistakes.len()) == fewest);
    match (fewest, fitting.len()) {
        (None | Some(0), _) => {
            writeln!(
                out,
                "No known mistake, or pair of them, gives that value.\n{}",
                next_test(part)
            )?;
            return Ok(ExitCode::from(WRONG));
        }
        (Some(1), 1) => writeln!(out, "This mistake gives exactly that value:")?,
        (Some(1), _) => writeln!(out, "Each of these mistakes gives exactly that value:")?,
        (_, 1) => writeln!(out, "These two mistakes together give exactly that value:")?,
        _ => writeln!(out, "Each of these pairs of mistakes gives exactly that value:")?,
    }
    for (place, candidate) in fitting.into_iter().enumerate() {
        if place > 0 && candidate.mistakes.len() > 1 {
            writeln!(out, "\nOr:")?;
        }
        candidate.mistakes.iter().try_for_each(|mistake| describe(mistake, out))?;
    }
    let odds = odds_against_chance(&candidates, &given.value, labeling, part);
    if odds < DOUBTFUL {
        writeln!(
            out,
            "\nThat may be chance: about one in {odds:.0} wrong answers like yours would match something.\n{}",
            next_test(part)
        )?;
    }
    Ok(ExitCode::from(WRONG))
}

/// Each way of playing is played once, and then read in every way.
fn candidates(labeling: &Labeling, part: Part, right: Vec<Cup>) -> Vec<Candidate> {
    let mut readings = vec![(None, None)];
    let mut ways = Vec::new();
    for mistake in CATALOGUE {
        match mistake.slip {
            Slip::Reading(reading) => readings.push((Some(mistake), Some(reading))),
            _ => ways.push(mistake),
        }
    }
    let bar = progress::bar(ways.len() as u64, "games played");
    // These games mostly wait for memory, so they gain from being played side by side.
    let games: Vec<_> = thread::scope(|scope| {
        let start = |way: &'static Mistake| {
            scope.spawn(move || Some((Some(way), play(Some(way.slip), labeling, part).ok()?)))
        };
        let threads: Vec<_> = ways.into_iter().map(start).collect();
        bar.wrap_iter(threads.into_iter())
            .filter_map(|game| game.join().expect("no game panics"))
            .collect()
    });

    let mut candidates = Vec::new();
    for (way, labels) in [(None, right)].into_iter().chain(games) {
        for &(misreading, reading) in &readings {
            let mistakes = way.into_iter().chain(misreading).collect();
            candidates.push(Candidate { mistakes, value: read_answer(reading, &labels, part) });
        }
    }
    candidates
}

/// The number of answers of the same form as `given`, for each candidate of that form.
fn odds_against_chance(
    candidates: &[Candidate],
    given: &str,
    labeling: &Labeling,
    part: Part,
) -> f64 {
    let labels = |value: &str| {
        let mut digits = value.replace(',', "").into_bytes();
        digits.sort();
        digits
    };
    let is_alike = |value: &&str| match part {
        Part::One => labels(value) == labels(given),
        Part::Two => value.len() == given.len(),
    };
    let alike: BTreeSet<&str> =
        candidates.iter().map(|it| it.value.as_str()).filter(is_alike).collect();
    let possible = match part {
        Part::One => (1..labeling.highest().min(100)).map(f64::from).product(),
        Part::Two => 0.9 * 10_f64.powi(given.len() as i32),
    };
    possible / alike.len() as f64
}

fn next_test(part: Part) -> &'static str {
    match part {
        Part::One => {
            "Next, print a trace of ten moves and give it to `crab-cups check`. If that passes, trace all 100."
        }
        Part::Two => {
            "Next, fill the circle to twenty cups, print a trace of 30 moves, and give it to `crab-cups check`."
        }
    }
}
