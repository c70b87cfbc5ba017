//! Finds the fault in a learner's own program, from its trace or from its answer.

mod answer;
mod check;
mod explain;

pub use check::check;
pub use explain::explain;

use crate::tool::mistakes::Mistake;

fn describe(Mistake { name, cause, cure, .. }: &Mistake) -> String {
    format!("\n  {name}\n    Cause: {cause}\n    Cure:  {cure}\n")
}
