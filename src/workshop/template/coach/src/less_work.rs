//! Does a slow program still do what it did, and with less work? The task's `checks` say.

use crate::Result;
use crate::notes::Task;
use crate::objection::Objection;
use crate::program::{self, Ending};
use crate::trial::Trial;

/// Each test, and what it means when it fails.
const CHECKS: [(&str, &str); 3] = [
    ("behaviour", "it does not do what it did"),
    ("growth", "its results are right, but its work grows much faster than its input"),
    ("a_million_boxes", "it fails on a million boxes"),
];

/// Right code needs about a second for any of them.
const PATIENCE: u64 = 30;

pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    let checks = trial.checks.as_ref().ok_or("the coach's own tests were not built")?;
    for (test, meaning) in CHECKS {
        let run = program::run(&mut checks.test(test), PATIENCE)?;
        let hint = format!("Try `cargo coach hint {}`.", task.name);
        match run.ending {
            Ending::Passed => {}
            Ending::Failed => return Objection::new(meaning).showing(run.evidence()).then(hint),
            Ending::Flooded => return Objection::new("it will not stop printing").then(hint),
            Ending::Hung => {
                return Objection::new(format!("the check of {test} does not finish")).then(
                    "Look for a loop that cannot end, or one that shifts a `Vec` or copies a `String` each time round.",
                );
            }
        }
    }
    Ok(())
}
