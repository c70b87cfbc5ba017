//! `check`: the first wrong move in a trace, and the mistake behind it.
//!
//! Two forms are read exactly: `puzzle_form`, which `trace` prints, and `numbered_form`, which a
//! refusal recommends. Of any other, `circles` compares the circles.

mod circles;
mod numbered_form;
mod puzzle_form;
#[cfg(test)]
mod tests;
mod wording;

use crate::tool::mistakes::{Bug, Game};
use anyhow::{Result, bail};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use std::io::Write;
use std::iter::{from_fn, once};

const ADVICE: &str = r#"This always works: print the whole circle, from the current cup, before each move and after the last.
Print just one game, and number its lines from 1.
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
    let lines_before_crash = output.split_inclusive('\n').take_while(|line| !is_crash(line));
    let text = &output[..lines_before_crash.map(str::len).sum()];
    let trace = Trace { text, has_crashed: text.len() < output.len() };
    let crash = if trace.has_crashed {
        format!("Your program crashed at {}.\n", wording::quote(output, text.lines().count() + 1))
    } else {
        String::new()
    };

    let verdict = puzzle_form::judge(&trace, labeling)
        .or_else(|| numbered_form::judge(&trace, labeling))
        .unwrap_or_else(|| circles::judge(&trace, labeling));
    match verdict {
        Verdict::Right(words) => Ok(write!(out, "{words}").map(|()| true)?),
        Verdict::Wrong(words) => Ok(write!(out, "{words}{crash}").map(|()| false)?),
        Verdict::Withheld(why) => bail!("no verdict, because {why}{crash}{ADVICE}"),
    }
}

/// Whether the report of a crash starts here, perhaps after a line that was only half printed.
fn is_crash(line: &str) -> bool {
    let is_rust = line.contains("thread '")
        && (line.contains(" panicked at") || line.contains("overflowed its stack"));
    let is_python = line.contains("Traceback (most recent");
    let is_java = line.contains("Exception in thread ");
    let is_go = line.starts_with("panic: ") || line.contains("panic: runtime error");
    is_rust || is_python || is_java || is_go
}

/// The start and the circle after each move, from the current cup, for as long as a program with
/// this bug can play.
fn game(labeling: &Labeling, bug: Option<Bug>) -> impl Iterator<Item = Vec<Cup>> + use<> {
    let mut game =
        Game::start(bug, labeling, labeling.highest()).expect("a labeling fits its circle");
    let start = game.circle();
    let later = from_fn(move || game.play_move().1.is_none().then(|| game.circle()));
    once(start).chain(later)
}

/// People play 10 or 100 moves, so a trace of this many has probably come to its end.
fn is_round(moves: usize) -> bool {
    moves.is_multiple_of(10)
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
