//! Does a lab's program still do what it did, and with less work? The task's `checks` say.

use crate::Result;
use crate::notes::Task;
use crate::objection::Objection;
use crate::program::{self, Ending};
use crate::trial::Trial;

/// Each test, and what it means when it fails. Only a lab with work that no count can see has a race.
const CHECKS: [(&str, &str); 3] = [
    ("behaviour", "it does not do what it did"),
    ("work", "its results are right, but it does too much work"),
    ("race", "its counts are right, but a large input makes it slow or wrong"),
];

/// The exit code with which `judging.rs` declines to call a race.
const TOO_CLOSE: Option<i32> = Some(3);

/// This is only to get out of an endless loop. Right code needs a few seconds for any of them.
const PATIENCE: u64 = 180;

pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    let checks = trial.checks.as_ref().ok_or("the coach's own tests were not built")?;
    let hint = format!("Try `cargo coach hint {}`.", task.name);
    for (test, meaning) in CHECKS {
        let run = program::run(&mut checks.test(test), PATIENCE)?;
        match run.ending {
            Ending::Passed => {}
            Ending::Failed if run.code == TOO_CLOSE => {
                return Objection::in_doubt("the race with our solution is too close to call")
                    .showing(run.evidence())
                    .then("Ask again when the machine is quiet, or profile it for what is left.");
            }
            Ending::Failed => return Objection::new(meaning).showing(run.evidence()).then(hint),
            Ending::Flooded => return Objection::new("it will not stop printing").then(hint),
            Ending::Hung => {
                return Objection::in_doubt(format!("the check of its {test} was still running"))
                    .showing(format!("The coach stopped it after {PATIENCE} seconds."))
                    .then(
                        "Look for a loop that cannot end, or ask again when the machine is quiet.",
                    );
            }
        }
    }
    Ok(())
}
