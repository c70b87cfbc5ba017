//! `check`: the first wrong step in a trace, the rule that it broke, and the mistake behind it.

use super::input::{Trace, read_trace};
use super::{WRONG, describe, source};
use crate::mistakes::{CATALOGUE, Difference, Printed, Step, first_difference, reproduces};
use anyhow::{Result, bail};
use clap::builder::styling::AnsiColor;
use crab_cups::chapters::ch01_rules::{Cup, join};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// The largest circle that is shown whole, here and in the book's simulator.
const WIDEST: usize = 40;
const LONGEST_SIMULATED: usize = 10_000;

pub fn run(file: Option<&Path>, out: &mut dyn Write) -> Result<ExitCode> {
    let how =
        "give a trace, as in `crab-cups check my-trace.txt`, or pipe your program's output in";
    let trace = read_trace(&source::text(file, how)?)?;
    let difference = first_difference(&trace.labeling, &trace.printed);
    let index = match &difference {
        Some(difference) => {
            report(&trace, difference, out)?;
            difference.index
        }
        None if let Some(doubt) = &trace.doubt => bail!("{doubt}"),
        None if trace.cut_short => {
            let number = trace.first_number.saturating_add(trace.moves as u64 - 1);
            writeln!(
                out,
                "The trace stops in the middle of move {number}. Everything up to there is right."
            )?;
            trace.moves - 1
        }
        None => {
            let plural = if trace.moves == 1 { "" } else { "s" };
            writeln!(out, "The trace is right: {} move{plural} checked.", trace.moves)?;
            writeln!(out, "{}", what_was_checked(&trace))?;
            return Ok(ExitCode::SUCCESS);
        }
    };

    let only_stops = difference.is_none();
    let known: Vec<_> = (CATALOGUE.iter())
        .filter(|mistake| reproduces(mistake.slip, &trace.labeling, &trace.printed, only_stops))
        .collect();
    match known.len() {
        0 => writeln!(out, "\nNo single known mistake prints this trace.")?,
        1 => writeln!(out, "\nThis mistake reproduces your trace:")?,
        _ => writeln!(out, "\nEach of these mistakes reproduces your trace:")?,
    }
    for mistake in known {
        describe(mistake, out)?;
    }
    if trace.labeling.cups().len() <= WIDEST && index < LONGEST_SIMULATED {
        let address = format!("simulator.html#labeling={}&move={}", trace.labeling, index + 1);
        writeln!(out, "\nWatch the move in the book: {address}")?;
        if trace.first_number != 1 {
            writeln!(
                out,
                "The simulator counts your first move as 1, so there it is move {}.",
                index + 1
            )?;
        }
    }
    Ok(ExitCode::from(WRONG))
}

fn what_was_checked(Trace { printed, moves, .. }: &Trace) -> String {
    let count = |has: fn(&Printed) -> bool| printed[..*moves].iter().filter(|it| has(it)).count();
    let kinds = [
        (
            "the current cups",
            count(|it| it.circle.as_ref().is_some_and(|circle| circle.marks_current)),
        ),
        ("the cups picked up", count(|it| it.picked_up.is_some())),
        ("the destinations", count(|it| it.destination.is_some())),
    ];
    let mut covered = vec!["the circles".to_string()];
    for (kind, count) in kinds.into_iter().filter(|(_, count)| *count > 0) {
        covered.push(if count < *moves { format!("{kind} of {count} moves") } else { kind.into() });
    }
    let words = match covered.split_last() {
        Some((last, others @ [_, ..])) => format!("That covers {} and {last}", others.join(", ")),
        _ => "That covers only the circles".to_string(),
    };
    let has_last_circle = printed.len() > *moves;
    words + if has_last_circle { "." } else { ". No circle shows how the last move ended." }
}

fn report(trace: &Trace, difference: &Difference, out: &mut dyn Write) -> Result<()> {
    let Difference { index, step, before, played, after } = difference;
    let number = trace.first_number.saturating_add(*index as u64);
    let (name, rule) = rule(*step);
    writeln!(out, "Move {number} goes wrong at step {name}. (- the rules, + your trace)\n")?;
    writeln!(out, " -- move {number} --\n cups: {}", circle(&widen(before), true, 0))?;

    let theirs = &trace.printed[*index];
    let picked_up = format!("pick up: {}", join(&played.picked_up, ", "));
    let destination = format!("destination: {}", played.destination);
    let (expected, found) = match step {
        Step::PickUp => {
            let cups: Vec<String> =
                theirs.picked_up.iter().flatten().take(WIDEST).map(i64::to_string).collect();
            (picked_up, format!("pick up: {}", cups.join(", ")))
        }
        Step::Destination => {
            writeln!(out, " {picked_up}")?;
            (destination, format!("destination: {}", theirs.destination.unwrap_or_default()))
        }
        Step::PutDown | Step::Advance => {
            writeln!(out, " {picked_up}\n {destination}\n -- after it, from the current cup --")?;
            let found =
                trace.printed[index + 1].circle.as_ref().expect("it differed, so it is there");
            let (expected, mut cups) = (widen(after), found.cups.clone());
            if !found.marks_current {
                let current = cups.iter().position(|&cup| cup == expected[0]);
                cups.rotate_left(current.unwrap_or(0));
            }
            let alike =
                expected.iter().zip(&cups).take_while(|(ours, theirs)| ours == theirs).count();
            let from = if expected.len() > WIDEST { alike.saturating_sub(5) } else { 0 };
            let line = |cups, marked| format!("cups: {}", circle(cups, marked, from));
            (line(&expected, true), line(&cups, found.marks_current))
        }
    };
    let (red, green) = (AnsiColor::Red.on_default(), AnsiColor::Green.on_default());
    writeln!(out, "{red}-{expected}{red:#}\n{green}+{found}{green:#}\n\nThe rule: {rule}")?;
    Ok(())
}

fn rule(step: Step) -> (&'static str, &'static str) {
    match step {
        Step::PickUp => ("1, pick up", "pick up the three cups that follow the current cup."),
        Step::Destination => (
            "2, choose the destination",
            "count down from the current label, wrapping from 1 to the highest, to the first cup not picked up.",
        ),
        Step::PutDown => {
            ("3, put down", "put the three cups, order kept, straight after the destination.")
        }
        Step::Advance => {
            ("4, advance", "the cup that now follows the current cup becomes current.")
        }
    }
}

fn widen(cups: &[Cup]) -> Vec<i64> {
    cups.iter().map(|&cup| cup.into()).collect()
}

/// At most [`WIDEST`] cups, starting at position `from`.
fn circle(cups: &[i64], marked: bool, from: usize) -> String {
    let shown = cups.iter().enumerate().skip(from).take(WIDEST);
    let words: Vec<String> = shown
        .map(|(at, cup)| if at == 0 && marked { format!("({cup})") } else { cup.to_string() })
        .collect();
    let before = if from > 0 { "... " } else { "" };
    let after = if from + WIDEST < cups.len() { " ..." } else { "" };
    format!("{before}{}{after}", words.join(" "))
}
