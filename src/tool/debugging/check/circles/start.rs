//! Which labeling a trace is held to. It is never worked out from the moves.

use super::lines;
use crate::tool::debugging::check::wording::quote;
use crate::tool::debugging::check::{is_filled_from, turned_to};
use crate::tool::mistakes::example;
use crab_cups::chapters::ch01_rules::{Labeling, LabelingError};
use regex::Regex;

const REQUEST: &str = "Give the labeling that your program played, as in `--labeling 389125467`.";

/// The labeling, and where it came from. An error is the reason for giving no verdict.
pub fn choose(text: &str, given: Option<&Labeling>) -> Result<(Labeling, &'static str), String> {
    let recommended = first_in_recommended_form(text);
    if let Some(given) = given {
        let filled = recommended.and_then(|(_, start)| start.ok());
        let start = filled.filter(|start| is_filled_from(given, start));
        return Ok((start.unwrap_or_else(|| given.clone()), "as --labeling says"));
    }

    let circle = |labeling: &Labeling| turned_to(1, labeling.cups());
    let is_first_circle = |labeling: &Labeling| {
        let mut held = text.lines().map(|line| lines::circles(line, labeling.highest()));
        held.find(|circles| !circles.is_empty()).is_some_and(|it| it.contains(&circle(labeling)))
    };
    match recommended {
        Some((_, Ok(start))) if circle(&start) != circle(&example()) && is_first_circle(&start) => {
            Ok((start, "its first circle (if that is not your labeling, give --labeling)"))
        }
        _ if is_first_circle(&example()) => {
            Ok((example(), "the example (if that is not your labeling, give --labeling)"))
        }
        Some((line, Err(error))) => {
            Err(format!("{}, is not a labeling: {error}.\n", quote(text, line)))
        }
        _ if text.trim().is_empty() => Err("the trace is empty.\n".into()),
        _ => Err(format!("the trace does not say for sure where its game starts.\n{REQUEST}\n")),
    }
}

/// The number of the first line that is like `move 1, cups: [3, 2, 4, 1, 5]`, and its list.
fn first_in_recommended_form(text: &str) -> Option<(usize, Result<Labeling, LabelingError>)> {
    let form = Regex::new(r"move [0-9]+, cups: \[([0-9, ]*)\]").expect("the pattern is valid");
    (1..)
        .zip(text.lines())
        .find_map(|(number, line)| Some((number, form.captures(line)?[1].parse())))
}
