//! Does a lab's program still do what it did, and with less work? The task's `checks` say.

use crate::objection::Objection;
use crate::program::{self, Run};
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
pub fn judge(trial: &Trial) -> Result<Vec<String>> {
    let checks = trial.checks()?;
    // Only a lab with work that no count can see has a third.
    let expected = checks.list("test")?.len().max(2);
    let mut counts = Vec::new();
    for (check, words) in CHECKS.into_iter().take(expected) {
        progress::doing(words);
        let report = files::scratch("report")?.join(check);
        let run = program::run(checks.test(check).env("COACH_REPORT", &report), PATIENCE)?;
        match (run.code, files::text(report)) {
            (Some(0), Ok(report)) => counts.extend(report.lines().map(String::from)),
            _ => return objection(check, &run).raise(),
        }
    }
    Ok(counts)
}

/// For a check that has not both passed and left its report.
pub fn objection(check: &str, run: &Run) -> Objection {
    let (check, evidence) = (check.to_string(), run.evidence());
    match (run.code, run.failure()) {
        (WRONG_RESULT, _) => Objection::BehaviourChanged { evidence },
        (TOO_MUCH_WORK, _) => Objection::TooMuchWork { evidence },
        (GROWS_TOO_FAST, _) => Objection::GrowsTooFast { evidence },
        (_, Some(failure)) => Objection::FailsLabCheck { check, failure },
        (_, None) => Objection::LabCheckEndedEarly { check, evidence },
    }
}
