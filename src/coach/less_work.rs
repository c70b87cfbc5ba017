//! Does a lab's program still do what it did, and with less work? The task's `checks` say.

use crate::notes::Task;
use crate::objection::Objection;
use crate::program::{self, Ending};
use crate::trial::Trial;
use crate::{Result, files, progress};

/// Each test, and what the coach is doing while it runs.
const CHECKS: [(&str, &str); 3] = [
    ("behaviour", "Comparing it with the original"),
    ("work", "Counting its work"),
    ("growth", "Timing it on larger and larger inputs"),
];

/// The exit codes of `judging.rs`.
const WRONG_RESULT: Option<i32> = Some(10);
const TOO_MUCH_WORK: Option<i32> = Some(11);
const GROWS_TOO_FAST: Option<i32> = Some(12);

/// This is only to get out of an endless loop. Right code needs a few seconds for any of them.
const PATIENCE: u64 = 180;

/// Gives the counts, before and after.
pub fn judge(task: &Task, trial: &Trial) -> Result<String> {
    let checks = trial.checks()?;
    // Only a lab with work that no count can see has a third.
    let expected = checks.list("test")?.len().max(2);
    let hint = format!("Try `cargo coach hint {}`.", task.name);
    let mut reports = String::new();
    for (test, words) in CHECKS.into_iter().take(expected) {
        progress::doing(words);
        let report = files::scratch("report")?.join(test);
        let run = program::run(checks.test(test).env("COACH_REPORT", &report), PATIENCE)?;
        let (objection, cure) = match (run.code, files::text(report)) {
            (Some(0), Ok(report)) => {
                reports += &report;
                continue;
            }
            (WRONG_RESULT, _) => (Objection::new("it does not do what it did"), &*hint),
            (TOO_MUCH_WORK, _) => {
                (Objection::new("its results are right, but it does too much work"), &*hint)
            }
            (GROWS_TOO_FAST, _) => (
                Objection::in_doubt(
                    "its counts are right, but its time seems to outgrow its input",
                ),
                "Look for bytes that are moved or copied in a loop, or ask again on a quiet machine.",
            ),
            _ if run.ending == Ending::Passed => (
                Objection::in_doubt(format!("the check of its {test} did not run to its end")),
                "Does your code call `exit`? If not, the folder `coach` is damaged.",
            ),
            _ => {
                let cure = "Look for a panic, a print, or a loop that cannot end.";
                (run.objection(&format!("the check of its {test}"), ""), cure)
            }
        };
        return objection.showing(run.evidence()).then(cure);
    }
    Ok(reports)
}
