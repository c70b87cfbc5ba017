//! Says what `check` could not read, and how to print a game so that it can.

use super::judge::Judgement;
use super::verdict::Doubt;
use crate::cli::input::trace::{Fact, NoCircle};
use crate::mistakes::CATALOGUE;
use anyhow::{Error, anyhow};

const LONGEST_QUOTE: usize = 100;
const ADVICE: &str = r#"This always works: print the whole circle, from the current cup, before each move and after the last.
  Rust:    println!("move {number}, cups: {cups:?}");
  Python:  print(f"move {number}, cups: {cups}")"#;

pub fn no_circle(text: &str, why: NoCircle) -> Error {
    refuse(match why {
        NoCircle::LabelsFromZero { line } => {
            format!(
                "{}, has a cup 0, but labels start at 1. Add 1 to each as you print it",
                quote(text, line)
            )
        }
        NoCircle::NoLabeling { nearest_line } => {
            let nearest =
                nearest_line.map(|line| format!("; {}, comes nearest", quote(text, line)));
            format!(
                "found no move, since no line has each label from 1 upwards once{}",
                nearest.unwrap_or_default()
            )
        }
    })
}

pub fn unsure(text: &str, judgement: &Judgement, doubt: Doubt) -> Error {
    refuse(match doubt {
        Doubt::Line(line, why) => format!("no verdict, because {}, {why}", quote(text, line)),
        Doubt::NoMove { line } => format!("found no move after {}", quote(text, line)),
        Doubt::NotTheCups { line, fact } => {
            let fact = match fact {
                Fact::Current => "the current cup",
                Fact::PickedUp => "the cups picked up",
                Fact::Destination => "the destination",
            };
            format!(
                "no verdict, because {}, does not give {fact}, yet no circle is wrong. \
                 Print labels on such lines, or call them \"index\" if they are positions",
                quote(text, line)
            )
        }
        Doubt::StopsInMove(index) => {
            let number = judgement.first_number.saturating_add(index as u64);
            let last_line = quote(text, text.trim_end().lines().count());
            let known = CATALOGUE.iter().filter(|mistake| judgement.is_stopped_by(mistake.slip));
            let names = Vec::from_iter(known.map(|mistake| mistake.name)).join(", ");
            let hint =
                format!(" If your program crashed there, these known mistakes would: {names}.");
            return anyhow!(
                "no verdict, because the trace stops in the middle of move {number}, at {last_line}. \
                 Everything up to there is right.{}",
                if names.is_empty() { "" } else { &hint }
            );
        }
    })
}

fn refuse(cause: String) -> Error {
    anyhow!("{cause}.\n{ADVICE}")
}

fn quote(text: &str, line: usize) -> String {
    format!("line {line}, \"{}\"", excerpt(text, line))
}

/// The start of a line, without anything that a terminal would act on.
pub fn excerpt(text: &str, line: usize) -> String {
    let whole =
        anstream::adapter::strip_str(text.lines().nth(line - 1).unwrap_or_default()).to_string();
    let shown = String::from_iter(whole.trim().chars().take(LONGEST_QUOTE));
    let more = if shown.len() < whole.trim().len() { " ..." } else { "" };
    shown.replace(char::is_control, " ") + more
}
