//! Do the learner's own tests pass, with the right snapshots, and test what the task asks?

use crate::notes::{Files, Task};
use crate::objection::{Objection, outcome};
use crate::program::{Ending, Program, Run};
use crate::snapshots::{self, Difference, Written, body, run_against_stored, write_afresh};
use crate::trial::Trial;
use crate::{Result, cargo_test, files, progress, rules};

/// Gives the text of every snapshot that they make.
pub fn judge(task: &Task, trial: &Trial) -> Result<Vec<String>> {
    progress::doing("Running your tests");
    let mut written = Vec::new();
    for program in &trial.yours {
        for test in program.list("test")? {
            let fresh = write_afresh(task, program, &test)?;
            passes(task, &test, &fresh.run)?;
            written.push((program, fresh));
        }
    }
    snapshots::no_clash(&written)?;
    let yours = files::read(&task.folder, ".snap")?;
    for (program, fresh) in &written {
        stored_snapshots(task, program, fresh, &yours)?;
    }
    let mut texts = Vec::new();
    for (program, fresh) in written {
        clear_pending(task, program, &fresh)?;
        texts.extend(fresh.snapshots.into_values().chain(fresh.inline));
    }
    Ok(texts)
}

/// A test is said to fail only if it fails under Cargo too.
fn passes(task: &Task, test: &str, run: &Run) -> Result<()> {
    let Some(failure) = run.failure() else { return Ok(()) };
    let mut in_place = cargo_test::command(task);
    in_place.args(["--tests", "--", "--exact", test]);
    let test = test.to_string();
    if failure.ending == Ending::Failed && in_place.output()?.status.success() {
        return Objection::FailsOnlyForTheCoach { test, evidence: failure.evidence }.raise();
    }
    Objection::FailsYourTest { test, failure }.raise()
}

fn stored_snapshots(task: &Task, program: &Program, fresh: &Written, yours: &Files) -> Result<()> {
    for (path, text) in fresh.snapshots.clone() {
        let stored = yours.get(&path).map(|file| body(file));
        if stored == Some(&text) {
            continue;
        }
        if write_afresh(task, program, &fresh.test)?.snapshots != fresh.snapshots {
            return Objection::SnapshotVaries { path }.raise();
        }
        let Some(stored) = stored else { return Objection::SnapshotNotAccepted { path }.raise() };
        let difference = Difference::between(&text, stored);
        return Objection::SnapshotDiffers { path, difference }.raise();
    }
    Ok(())
}

/// For when every stored snapshot is known to match, so that nothing is left to review. insta
/// withdraws what a test left pending once it passes, so the coach need delete nothing itself.
fn clear_pending(task: &Task, program: &Program, fresh: &Written) -> Result<()> {
    let is_pending = |path| program.folder.join(format!("{path}.new")).exists();
    if fresh.inline.is_empty() && !fresh.snapshots.keys().any(is_pending) {
        return Ok(());
    }
    passes(task, &fresh.test, &run_against_stored(program, &fresh.test)?)
}

/// Each of the solution's snapshots must come from a test that ran, under any name, or inline.
pub fn make_every_snapshot(task: &Task, made: &[String]) -> Result<()> {
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    let made = Vec::from_iter(made.iter().map(|text| bare(text)));
    for (path, file) in task.kept("solution")? {
        if !path.ends_with(".snap") || task.optional.contains(&path) {
            continue;
        }
        let right = bare(body(&file));
        if !made.iter().any(|text| text.contains(&right)) {
            let first_line = body(&file).lines().next().unwrap_or_default().to_string();
            return Objection::SnapshotUntested { path, first_line }.raise();
        }
    }
    Ok(())
}

/// Puts the bug back, in the first way that works on the learner's code. Some test must then fail.
pub fn catch_bug(task: &Task, bugs: &[Files], advice: &str) -> Result<()> {
    progress::doing("Running your tests with the bug put back");
    for bug in bugs {
        let Ok(trial) = outcome(Trial::build(task, bug))? else { continue };
        if outcome(rules::judge(task, &trial))?.is_ok() {
            continue;
        }
        if any_fails(&trial)? {
            return Ok(());
        }
        return Objection::BugMissed { advice: advice.to_string() }.raise();
    }
    Objection::CannotPutBugBack.raise()
}

fn any_fails(trial: &Trial) -> Result<bool> {
    for program in &trial.yours {
        for test in program.list("test")? {
            if run_against_stored(program, &test)?.ending != Ending::Passed {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
