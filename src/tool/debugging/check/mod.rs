//! `check`: the first wrong move in a trace, and the mistake behind it.
//!
//! `puzzle_form` reads the form that `trace` prints. Of any other, `circles` compares the circles.

mod circles;
mod puzzle_form;
mod wording;

use anyhow::{Result, bail};
use crab_cups::chapters::ch01_rules::Labeling;
use regex::Regex;
use std::io::Write;

/// How Rust, Python, Java and Go start the report of a crash.
const CRASH: &str = r"(?m)^(thread '.*' .*(panicked at|overflowed its stack)|Traceback \(most recent|Exception in thread |panic: )";

const ADVICE: &str = r#"This always works: print the whole circle, from the current cup, before each move and after the last.
Print one game, and nothing else.
  Rust:    println!("move {number}, cups: {cups:?}");
  Python:  print(f"move {number}, cups: {list(cups)}")"#;

/// Each has the words to say, in whole lines.
enum Verdict {
    Right(String),
    Wrong(String),
    Withheld(String),
}

/// What a program printed, up to any crash.
struct Trace<'a> {
    text: &'a str,
    has_crashed: bool,
}

/// Gives whether the trace is right. An error is a refusal to say.
pub fn check(output: &str, labeling: Option<&Labeling>, out: &mut dyn Write) -> Result<bool> {
    let output = &anstream::adapter::strip_str(output).to_string();
    let crash = Regex::new(CRASH)?.find(output);
    let text = crash.map_or(&output[..], |crash| &output[..crash.start()]);
    let trace = Trace { text, has_crashed: crash.is_some() };
    let crash = crash.map_or(String::new(), |_| {
        format!("Your program crashed at {}.\n", wording::quote(output, text.lines().count() + 1))
    });

    match puzzle_form::judge(&trace, labeling).unwrap_or_else(|| circles::judge(&trace, labeling)) {
        Verdict::Right(words) => Ok(write!(out, "{words}").map(|()| true)?),
        Verdict::Wrong(words) => Ok(write!(out, "{words}{crash}").map(|()| false)?),
        Verdict::Withheld(why) => bail!("no verdict, because {why}{crash}{ADVICE}"),
    }
}

/// A circle that lacks `cup` stays as it is.
fn turned_to<T: Copy + PartialEq>(cup: T, circle: &[T]) -> Vec<T> {
    let start = circle.iter().position(|&other| other == cup).unwrap_or(0);
    [&circle[start..], &circle[..start]].concat()
}

/// Whether `start` is `labeling`, perhaps with further cups in rising order, as in part 2.
fn is_filled_from(labeling: &Labeling, start: &Labeling) -> bool {
    labeling.fill(start.highest()).is_ok_and(|cups| cups.eq(start.cups().iter().copied()))
}
