//! Which labeling a trace is held to. It is never worked out from the moves.

use super::{lines, turned_to};
use crate::tool::mistakes::example;
use crab_cups::chapters::ch01_rules::Labeling;

const REQUEST: &str = "Give the labeling your program used, as in `--labeling 389125467`.";

/// The labeling, and where it came from. An error is the reason for giving no verdict.
pub fn choose(text: &str, given: Option<&Labeling>) -> Result<(Labeling, &'static str), String> {
    if let Some(given) = given {
        return Ok((given.clone(), "as --labeling says"));
    }
    let example = example();
    let mut held = text.lines().map(|line| lines::circles(line, example.highest()));
    let first = held.find(|circles| !circles.is_empty()).unwrap_or_default();
    if first.contains(&turned_to(1, example.cups())) {
        Ok((example, "the example (if that isn't your labeling, use --labeling)"))
    } else if text.trim().is_empty() {
        Err("the trace is empty.\n".into())
    } else {
        Err(format!("the trace doesn't make it clear which labeling it starts from.\n{REQUEST}\n"))
    }
}
