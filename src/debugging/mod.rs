//! Finds the fault in a learner's own program, from its trace or from its answer.

mod answer;
mod check;
mod explain;

pub use check::check;
pub use explain::explain;

use crate::mistakes::Mistake;
use std::io::{self, Write};

fn describe(mistake: &Mistake, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n  {}\n    Cause: {}\n    Cure:  {}", mistake.name, mistake.cause, mistake.cure)
}
