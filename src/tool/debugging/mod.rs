//! Finds the bug in a learner's own program, from its trace or from its answer.

mod answer;
mod check;
mod explain;

pub use check::check;
pub use explain::explain;

use crate::tool::mistakes::Mistake;

fn describe(Mistake { name, cause, fix, .. }: &Mistake) -> String {
    format!("\n  {name}\n    Cause: {cause}\n    Fix:   {fix}\n")
}
