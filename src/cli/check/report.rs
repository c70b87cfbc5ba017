//! Words a verdict: what was checked, or the wrong step with its rule and its likely cause.

use super::causes::Replay;
use super::judge::Judgement;
use super::refusal::excerpt;
use super::verdict::{Fault, Found};
use crate::cli::describe;
use crate::cli::input::trace::Fact;
use crate::cli::input::trace::order::{Notation, is_labeling, turned_to};
use anyhow::Result;
use clap::builder::styling::AnsiColor;
use crab_cups::chapters::ch01_rules::join;
use std::io::Write;

/// The largest circle that is shown whole, here and in the book's simulator.
const WIDEST: usize = 40;
const LONGEST_SIMULATED: usize = 10_000;
const STEPS: [(&str, &str); 4] = [
    ("pick up", "pick up the three cups that follow the current cup."),
    (
        "choose the destination",
        "count down from the current label, wrapping from 1 to the highest, to the first cup not picked up.",
    ),
    ("put down", "put the three cups, order kept, straight after the destination."),
    ("advance", "the cup that now follows the current cup becomes current."),
];

pub fn right(judgement: &Judgement, out: &mut dyn Write) -> Result<()> {
    let Judgement { reading, walk, facts, .. } = judgement;
    let moves = walk.moves() + usize::from(facts.begun.is_some());
    let plural = if moves == 1 { "" } else { "s" };
    writeln!(out, "The trace is right: {moves} move{plural} checked.")?;

    let mut covered = vec!["the circles".to_string()];
    for (fact, name) in [
        (Fact::Current, "the current cups"),
        (Fact::PickedUp, "the cups picked up"),
        (Fact::Destination, "the destinations"),
    ] {
        match facts
            .count(fact, moves + usize::from(fact == Fact::Current && reading.opener.is_none()))
        {
            0 => {}
            1 if moves > 1 => covered.push(format!("{name} of one move")),
            count if count < moves => covered.push(format!("{name} of {count} moves")),
            _ => covered.push(name.into()),
        }
    }
    match covered.split_last() {
        Some((last, others @ [_, ..])) => {
            write!(out, "That covers {} and {last}.", others.join(", "))?
        }
        _ => write!(out, "That covers only the circles.")?,
    }
    if reading.opener.is_none() {
        write!(out, " No circle shows how the first move began.")?;
    }
    if facts.begun.is_some() {
        write!(out, " No circle shows how the last move ended.")?;
    }
    Ok(writeln!(out)?)
}

pub fn wrong(text: &str, judgement: &Judgement, fault: &Fault, out: &mut dyn Write) -> Result<()> {
    let (index, step) = fault.order();
    let number = judgement.first_number.saturating_add(index as u64);
    let (name, rule) = STEPS[step - 1];
    let is_narrowed = step != 3 || judgement.facts.has(Fact::Destination, index);
    let or_before = if is_narrowed { "" } else { ", or before it" };
    writeln!(
        out,
        "Move {number} goes wrong at step {step}, {name}{or_before}. (- the rules, + your trace)\n"
    )?;
    writeln!(out, " -- move {number} --")?;
    difference(text, judgement, fault, out)?;
    writeln!(out, "\nThe rule: {rule}")?;
    grounds(judgement, fault, out)?;

    let known = judgement.causes(fault);
    match known.len() {
        0 => writeln!(out, "\nNo single known mistake prints this trace.")?,
        1 => writeln!(out, "\nThis mistake reproduces your trace:")?,
        _ => writeln!(out, "\nEach of these mistakes reproduces your trace:")?,
    }
    for mistake in known {
        describe(mistake, out)?;
    }
    if judgement.reading.start.len() <= WIDEST && index < LONGEST_SIMULATED {
        let (labeling, simulated) = (judgement.reading.labeling(), index + 1);
        writeln!(
            out,
            "\nWatch the move in the book: simulator.html#labeling={labeling}&move={simulated}"
        )?;
        if judgement.first_number != 1 {
            writeln!(
                out,
                "The simulator counts your first move as 1, so there it is move {simulated}."
            )?;
        }
    }
    Ok(())
}

/// The move as far as it is right, and then the line that differs.
fn difference(text: &str, judgement: &Judgement, fault: &Fault, out: &mut dyn Write) -> Result<()> {
    let Some(Replay { before, played, after: Some(after) }) = judgement.replay(fault.index, None)
    else {
        unreachable!("a game without a slip can always be played")
    };
    let right = [
        format!("cups: {}", circle(&before, true, 0)),
        format!("pick up: {}", join(&played.picked_up, ", ")),
        format!("destination: {}", played.destination),
        "-- after it, from the current cup --".to_string(),
    ];
    let circles = |cups: &[i64], marked: Option<i64>| {
        let cups = turned_to(marked.unwrap_or(after[0]), cups);
        let alike = after.iter().zip(&cups).take_while(|(ours, theirs)| ours == theirs).count();
        let from = if after.len() > WIDEST { alike.saturating_sub(5) } else { 0 };
        let line = |cups, is_marked| format!("cups: {}", circle(cups, is_marked, from));
        let is_table = judgement.reading.trace.notation != Notation::Clockwise;
        let is_a_circle = cups.len() > 3
            && (!is_table || is_labeling(&cups))
            && marked.is_none_or(|cup| cup == cups[0]);
        let found =
            if is_a_circle { line(&cups, marked.is_some()) } else { excerpt(text, fault.line) };
        (4, line(&after, true), found)
    };
    let (lines, expected, found) = match &fault.found {
        Found::PickedUp(cups) => {
            let cups = Vec::from_iter(cups.iter().take(WIDEST).map(i64::to_string));
            (1, right[1].clone(), format!("pick up: {}", cups.join(", ")))
        }
        Found::Destination(cup) => (2, right[2].clone(), format!("destination: {cup}")),
        Found::Circle { cups, marked } => circles(cups, *marked),
        Found::Current(cup) | Found::ImpliedCurrent(cup) => circles(&after, Some(*cup)),
    };
    for line in &right[..lines] {
        writeln!(out, " {line}")?;
    }
    let (red, green) = (AnsiColor::Red.on_default(), AnsiColor::Green.on_default());
    Ok(writeln!(out, "{red}-{expected}{red:#}\n{green}+{found}{green:#}")?)
}

/// Where the fault shows, and what had to be supposed to find it.
fn grounds(judgement: &Judgement, fault: &Fault, out: &mut dyn Write) -> Result<()> {
    let Judgement { reading, facts, .. } = judgement;
    write!(out, "It shows on line {} of your trace", fault.line)?;
    if let Found::ImpliedCurrent(cup) = fault.found {
        write!(out, ", which is a right move from cup {cup}")?;
    }
    writeln!(out, ".")?;
    let is_current_known = reading.is_example() || facts.has(Fact::Current, 0);
    if reading.opener.is_none() {
        writeln!(
            out,
            "No circle shows how the game began, so it is taken to be {}.",
            circle(&reading.start, true, 0)
        )?;
    } else if fault.index == 0 && !is_current_known {
        writeln!(
            out,
            "No line says which cup is current, so it is taken to be cup {}.",
            reading.start[0]
        )?;
    } else if !reading.is_example() && facts.first_told.is_none() {
        writeln!(out, "Moves are counted from your first circle, which is taken to be the start.")?;
    }
    Ok(())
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
