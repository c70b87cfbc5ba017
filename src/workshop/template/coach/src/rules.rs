//! Is the code right? The tests in the task's `checks` folder say, whatever the learner has done to theirs.

use crate::notes::{Files, Task};
use crate::objection::{Objection, outcome};
use crate::program::{self, Ending, Program};
use crate::snapshots::{Written, body, difference, write_afresh};
use crate::trial::Trial;
use crate::{Result, files};
use std::process::ExitCode;

/// A right engine needs well under a second for any of these tests.
const PATIENCE: u64 = 15;

/// The coach's own tests: the rules, and then the tests of the solution, with its snapshots.
pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    let checks = trial.checks.as_ref().ok_or("the coach's own tests were not built")?;
    small_games(task, checks)?;
    large_games(task, checks)?;
    let solution = task.kept("solution")?;
    let hint = format!("Try `cargo coach hint {}`.", task.name);
    // The large game above stands in for the slow tests.
    let is_quick = |test: &String| !test.starts_with("rules::") && !test.contains("million_cups");
    for test in checks.list("test")?.into_iter().filter(is_quick) {
        let Written { run, snapshots, .. } = write_afresh(task, checks, &test)?;
        if let Some(trouble) = run.trouble() {
            let objection = Objection::new(format!("the book's test {test} {trouble}"));
            let again = format!(
                "It is a copy of the one that you were given: cargo test -p {} {test}",
                task.name
            );
            return objection.showing(run.evidence()).then(format!("{again}\n{hint}"));
        }
        for (path, text) in &snapshots {
            let path = path.trim_start_matches("tests/");
            let right = body(solution.get(path).ok_or("the solution lacks a snapshot")?);
            if text == right {
                continue;
            }
            let objection = if write_afresh(task, checks, &test)?.snapshots == snapshots {
                Objection::new(format!("the small cases pass, but the text for {path} is not"))
                    .showing(difference(right, text, "yours is"))
            } else {
                Objection::new(format!("the text for {path} changes from run to run"))
            };
            return objection.then(hint);
        }
    }
    Ok(())
}

/// Plays each engine beside the rules. The test notes each move before it plays it.
fn small_games(task: &Task, checks: &Program) -> Result<()> {
    for engine in &task.engines {
        let note = files::scratch("progress")?.join("move");
        let mut test = checks.test(&format!("rules::plays_{engine}"));
        let run = program::run(test.env("COACH_PROGRESS", &note), PATIENCE)?;
        let Some(trouble) = run.trouble() else { continue };
        let note = files::text(note)?;
        let [labeling, cups, number] = note.split(' ').collect::<Vec<_>>()[..] else {
            return Err(format!("the check of {engine} did not start:\n{}", run.err).into());
        };
        let moment = if number == "0" { "setting up".into() } else { format!("move {number} of") };
        let cure = match run.ending {
            Ending::Failed => "To see it again, move by move:",
            _ => "Look for a loop that cannot end. To watch it, until you press Ctrl-C:",
        };
        return Objection::new(format!(
            "{engine} {trouble} in {moment} {labeling} with {cups} cups"
        ))
        .showing(run.evidence())
        .then(format!("{cure}\n    cargo coach replay {} {engine} {labeling} {cups}", task.name));
    }
    Ok(())
}

/// Only engines that are meant to need no search have this test.
fn large_games(task: &Task, checks: &Program) -> Result<()> {
    for test in checks.list("test")? {
        let Some(engine) = test.strip_prefix("rules::never_searches_") else { continue };
        let run = program::run(&mut checks.test(&test), PATIENCE)?;
        let Some(trouble) = run.trouble() else { continue };
        let cure = match run.ending {
            Ending::Hung => "A move must not search or copy the circle. Where does yours loop?",
            Ending::Flooded => "Take out your prints, now that the small games are right.",
            _ => "The small games are right, so look for something that depends on the size.",
        };
        return Objection::new(format!("{engine} {trouble} on a shuffled million cups"))
            .showing(run.evidence())
            .then(format!("{cure} See `cargo test -p {}`.", task.name));
    }
    Ok(())
}

pub fn replay(task: &Task, engine: &str, labeling: &str, cups: &str) -> Result<ExitCode> {
    let trial = outcome(Trial::build(task, &Files::new()))?;
    let trial = trial.map_err(|objection| format!("{objection}\n\n{}", objection.details()))?;
    let checks = trial.checks.filter(|_| task.engines.iter().any(|known| known == engine));
    let checks = checks.ok_or(format!("{} has no engine {engine:?} to replay", task.name))?;
    let mut test = checks.test(&format!("rules::plays_{engine}"));
    let passed = test.env("COACH_GAME", format!("{labeling} {cups}")).status()?.success();
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
