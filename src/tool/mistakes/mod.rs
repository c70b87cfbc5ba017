//! The catalogue of known mistakes, as code that runs.

mod answers;
mod bug;
mod catalogue;
mod game;
mod readings;
#[cfg(test)]
mod tests;

pub use answers::{Part, play};
pub use bug::Bug;
pub use catalogue::{CATALOGUE, Mistake};
pub use game::{Game, trace};
pub use readings::read_answer;

use crab_cups::chapters::ch01_rules::Labeling;

/// The trace of the example, filled to `cups`, from a program that makes the mistake called `name`.
pub fn trace_of(name: &str, cups: u32, moves: u64) -> anyhow::Result<String> {
    Ok(trace(Some(Mistake::named(name)?.bug()), &example(), cups, moves)?)
}

/// The labeling of the puzzle's worked example.
pub fn example() -> Labeling {
    "389125467".parse().expect("the example is a labeling")
}
