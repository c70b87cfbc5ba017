//! Is the code right? The tests in the task's `checks` folder say, whatever the learner has done to theirs.

use crate::notes::{Files, Task};
use crate::objection::{Objection, outcome};
use crate::program::{self, Failure, Program};
use crate::snapshots::{Difference, Written, body, write_afresh};
use crate::trial::Trial;
use crate::verdict::Verdict;
use crate::{Result, files, progress};

/// A right engine needs well under a second for any of these tests.
const PATIENCE: u64 = 15;

/// The coach's own tests: the rules, small and large, and the solution's tests, with its snapshots.
pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    progress::doing("Checking it against the rules");
    let checks = trial.checks()?;
    for engine in &task.engines {
        small_games(engine, checks)?;
    }
    // A search is caught first, because it would take hours over the book's tests.
    if let Some((tested, failure)) = first_failure(checks, "rules::never_searches_")? {
        return Objection::FailsShuffledMillion { tested, failure }.raise();
    }
    // The tests at scale stand in for the book's slow ones.
    for test in books_tests(checks)?.into_iter().filter(|test| !test.contains("million_cups")) {
        books_test(task, checks, test)?;
    }
    if let Some((tested, failure)) = first_failure(checks, "rules::any_size_")? {
        return Objection::FailsAtAnotherSize { tested, failure }.raise();
    }
    Ok(())
}

/// The names of the solution's tests.
pub fn books_tests(checks: &Program) -> Result<Vec<String>> {
    let mut tests = checks.list("test")?;
    tests.retain(|test| !test.starts_with("rules::"));
    Ok(tests)
}

fn books_test(task: &Task, checks: &Program, test: String) -> Result<()> {
    let Written { run, snapshots, .. } = write_afresh(task, checks, &test)?;
    if let Some(failure) = run.failure() {
        return Objection::FailsBooksTest { test, failure }.raise();
    }
    let solution = task.kept("solution")?;
    for (path, text) in &snapshots {
        let path = path.trim_start_matches("tests/").to_string();
        let right = body(solution.get(&path).ok_or("the solution lacks a snapshot")?);
        if text == right {
            continue;
        }
        if write_afresh(task, checks, &test)?.snapshots != snapshots {
            return Objection::PrintsVaryingText { path }.raise();
        }
        let difference = Difference::between(right, text);
        return Objection::PrintsWrongText { path, difference }.raise();
    }
    Ok(())
}

/// Plays an engine beside the rules. The test notes each move before it plays it.
fn small_games(engine: &str, checks: &Program) -> Result<()> {
    let note = files::scratch("progress")?.join("moment.json");
    let mut test = checks.test(&format!("rules::plays_{engine}"));
    let run = program::run(test.env("COACH_PROGRESS", &note), PATIENCE)?;
    let engine = engine.to_string();
    let Ok(moment) = serde_json::from_str(&files::text(note).unwrap_or_default()) else {
        return Objection::CheckDidNotStart { engine, evidence: run.evidence() }.raise();
    };
    match run.failure() {
        Some(failure) => Objection::FailsSmallGame { engine, moment, failure }.raise(),
        None => Ok(()),
    }
}

/// Runs the tests whose names start with `prefix`. The rest of a name is that of what it tests.
fn first_failure(checks: &Program, prefix: &str) -> Result<Option<(String, Failure)>> {
    for test in checks.list("test")? {
        let Some(tested) = test.strip_prefix(prefix) else { continue };
        if let Some(failure) = program::run(&mut checks.test(&test), PATIENCE)?.failure() {
            return Ok(Some((tested.to_string(), failure)));
        }
    }
    Ok(None)
}

/// Says whether the engine played the game by the rules.
pub fn replay(task: &Task, engine: &str, labeling: &str, cups: &str) -> Result<bool> {
    if !task.engines.iter().any(|known| known == engine) {
        return Err(format!("{} has no engine {engine:?} to replay", task.name).into());
    }
    let trial = outcome(Trial::build(task, &Files::new()))?;
    let trial = trial.map_err(|objection| Verdict::NotDone(objection).in_full(task))?;
    let mut test = trial.checks()?.test(&format!("rules::plays_{engine}"));
    Ok(test.env("COACH_GAME", format!("{labeling} {cups}")).status()?.success())
}
