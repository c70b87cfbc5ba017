//! Is the code right? The tests in the task's `checks` folder say, whatever the learner has done to theirs.

use crate::notes::{Files, Needs, Task};
use crate::objection::{Objection, outcome};
use crate::program::{self, Ending, Program};
use crate::snapshots::{Written, body, difference, write_afresh};
use crate::trial::Trial;
use crate::{Result, files, progress};
use std::process::ExitCode;

/// A right engine needs well under a second for any of these tests.
const PATIENCE: u64 = 15;

/// The coach's own tests: the rules, small and large, and the solution's tests, with its snapshots.
pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    progress::doing("Checking it against the rules");
    let checks = trial.checks()?;
    small_games(task, checks)?;
    // A search is caught first, because it would take hours over the book's tests.
    at_scale(checks, &NEVER_SEARCHES)?;
    books_tests(task, checks)?;
    at_scale(checks, &ANY_SIZE)
}

fn books_tests(task: &Task, checks: &Program) -> Result<()> {
    let solution = task.kept("solution")?;
    let hint = format!("Try `cargo coach hint {}`.", task.name);
    // `at_scale` stands in for the slow tests.
    let is_quick = |test: &String| !test.starts_with("rules::") && !test.contains("million_cups");
    for test in checks.list("test")?.into_iter().filter(is_quick) {
        let Written { run, snapshots, .. } = write_afresh(task, checks, &test)?;
        let place = match task.needs {
            Needs::AllTheTests(_) => format!("It is in coach/tasks/{}/solution/tests.", task.name),
            _ => format!(
                "To run your copy of it: cargo test -p {} {test} -- --include-ignored",
                task.name
            ),
        };
        let cure = format!("{place}\n{hint}");
        run.must_pass(&format!("the book's test {test}"), "", &cure)?;
        for (path, text) in &snapshots {
            let path = path.trim_start_matches("tests/");
            let right = body(solution.get(path).ok_or("the solution lacks a snapshot")?);
            if text == right {
                continue;
            }
            let objection = if write_afresh(task, checks, &test)?.snapshots == snapshots {
                Objection::new(format!("the code does not print what {path} should hold"))
                    .showing(difference(right, text, "the code prints"))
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
        let note = files::text(note).unwrap_or_default();
        let [labeling, cups, number] = note.split(' ').collect::<Vec<_>>()[..] else {
            let doubt = Objection::in_doubt(format!("the check of {engine} did not start"));
            return doubt.showing(run.evidence()).then("Ask again when the machine is quiet.");
        };
        let moment = if number == "0" { "setting up".into() } else { format!("move {number} of") };
        let cure = match run.ending {
            Ending::Failed => "To see it again, move by move:",
            _ => "Look for a loop that cannot end. To watch it, until you press Ctrl-C:",
        };
        let cure =
            format!("{cure}\n    cargo coach replay {} {engine} {labeling} {cups}", task.name);
        run.must_pass(engine, &format!("in {moment} {labeling} with {cups} cups"), &cure)?;
    }
    Ok(())
}

/// A kind of test in `rules.rs` that goes beyond the small cases.
struct Scale {
    /// How such a test's name starts. It ends with the name of what it tests.
    prefix: &'static str,
    setting: &'static str,
    if_it_hangs: &'static str,
}

const NEVER_SEARCHES: Scale = Scale {
    prefix: "rules::never_searches_",
    setting: "on a shuffled million cups",
    if_it_hangs: "A move must not search or copy the circle. Where does yours loop?",
};

const ANY_SIZE: Scale = Scale {
    prefix: "rules::any_size_",
    setting: "at another size",
    if_it_hangs: "On a million cups, is there a loop that cannot end, or one inside another?",
};

fn at_scale(checks: &Program, scale: &Scale) -> Result<()> {
    for test in checks.list("test")? {
        let Some(tested) = test.strip_prefix(scale.prefix) else { continue };
        let run = program::run(&mut checks.test(&test), PATIENCE)?;
        let cure = match run.ending {
            Ending::Hung => scale.if_it_hangs,
            Ending::Flooded => "Take out your prints, now that the small cases are right.",
            _ => "The small cases are right, so look for something that depends on the size.",
        };
        run.must_pass(tested, scale.setting, cure)?;
    }
    Ok(())
}

pub fn replay(task: &Task, engine: &str, labeling: &str, cups: &str) -> Result<ExitCode> {
    if !task.engines.iter().any(|known| known == engine) {
        return Err(format!("{} has no engine {engine:?} to replay", task.name).into());
    }
    let trial = outcome(Trial::build(task, &Files::new()))?;
    let trial = trial.map_err(|objection| format!("{objection}\n\n{}", objection.details()))?;
    let mut test = trial.checks()?.test(&format!("rules::plays_{engine}"));
    let passed = test.env("COACH_GAME", format!("{labeling} {cups}")).status()?.success();
    Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
