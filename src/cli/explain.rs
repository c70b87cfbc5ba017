//! `explain`: which known mistakes give exactly this answer?

use super::{WRONG, describe, progress};
use crate::mistakes::{CATALOGUE, Part, answer};
use anyhow::{Error, Result, ensure};
use crab_cups::chapters::ch01_rules::Labeling;
use std::io::Write;
use std::process::ExitCode;

pub fn run(labeling: &Labeling, part: Part, given: &str, out: &mut dyn Write) -> Result<ExitCode> {
    let given = bare(given);
    let digits = given.strip_prefix('-').unwrap_or(&given);
    ensure!(
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()),
        "--answer takes the digits that your program printed, in full, and {given:?} is not that"
    );
    let number = part as u8;
    if bare(&answer(None, labeling, part).map_err(Error::msg)?) == given {
        writeln!(out, "{given} is the right answer to part {number}.")?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(out, "{given} is not the answer to part {number}.")?;

    let bar = progress::bar(CATALOGUE.len() as u64, "mistakes tried");
    let fitting: Vec<_> = (bar.wrap_iter(CATALOGUE.iter()))
        .filter(|mistake| {
            answer(Some(mistake.slip), labeling, part).is_ok_and(|value| bare(&value) == given)
        })
        .collect();
    match fitting.len() {
        0 => writeln!(out, "No single known mistake gives that value.\n{}", next_test(part))?,
        1 => writeln!(out, "This mistake gives exactly that value:")?,
        _ => writeln!(out, "Each of these mistakes gives exactly that value:")?,
    }
    for mistake in fitting {
        describe(mistake, out)?;
    }
    Ok(ExitCode::from(WRONG))
}

/// An answer without the quotes and separators that programs print around and within it.
fn bare(answer: &str) -> String {
    answer.replace(|c: char| c.is_whitespace() || ",_\"'`[]".contains(c), "")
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
