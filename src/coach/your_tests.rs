//! Do the learner's own tests pass, with the right snapshots, and test what the task asks?

use crate::notes::{Files, Needs, Task};
use crate::objection::{Objection, outcome};
use crate::program::{Ending, Program, Run, cargo};
use crate::snapshots::{self, Written, against_stored, body, difference, write_afresh};
use crate::trial::Trial;
use crate::{Result, files, guard, mistakes, own_test, progress, rules};

pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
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
    for (program, fresh) in &written {
        clear_pending(task, program, fresh)?;
    }

    match &task.needs {
        Needs::TestThatCatches { faults, what } => return catches(task, faults, what),
        Needs::AllTheTests(catalogue) => return mistakes::judge(task, catalogue),
        _ => snapshots_are_tested(task, &written)?,
    }
    match &task.needs {
        Needs::OwnTest { suggested, .. } => own_test::judge(trial, suggested),
        Needs::LessWork => guard::judge(task),
        _ => Ok(()),
    }
}

/// A test is said to fail only if it fails under Cargo too.
fn passes(task: &Task, test: &str, run: &Run) -> Result<()> {
    let mut in_place = cargo();
    in_place.args(["test", "-p", &task.name, "--tests", "--", "--exact", test]);
    if run.ending == Ending::Failed && in_place.env("INSTA_UPDATE", "no").output()?.status.success()
    {
        return Objection::in_doubt(format!(
            "your test {test} passes, but it failed for the coach"
        ))
        .showing(run.evidence())
        .then("Does it depend on chance, on a clock, or on where it was built?");
    }
    let again = format!("To see it again: cargo test -p {} {test} -- --nocapture", task.name);
    run.must_pass(&format!("your test {test}"), "", &again)
}

fn stored_snapshots(task: &Task, program: &Program, fresh: &Written, yours: &Files) -> Result<()> {
    let review =
        format!("Run `cargo insta test -p {} --review`, and read before you accept.", task.name);
    for (path, text) in &fresh.snapshots {
        let objection = match yours.get(path).map(|file| body(file)) {
            Some(stored) if stored == text => continue,
            _ if write_afresh(task, program, &fresh.test)?.snapshots != fresh.snapshots => {
                return Objection::new(format!("the text for {path} changes from run to run"))
                    .then("Sort what varies, or filter it out.");
            }
            Some(stored) => {
                Objection::new(format!("the code is right, but {path} does not match it"))
                    .showing(difference(text, stored, "the file has"))
            }
            None => {
                Objection::new(format!("the code is right, but {path} is waiting to be accepted"))
            }
        };
        return objection.then(review);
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
    passes(task, &fresh.test, &against_stored(program, &fresh.test)?)
}

/// Each of the solution's snapshots must come from a test that ran, under any name, or inline.
fn snapshots_are_tested(task: &Task, written: &[(&Program, Written)]) -> Result<()> {
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    let texts = written.iter().flat_map(|(_, it)| it.snapshots.values().chain(&it.inline));
    let texts: Vec<String> = texts.map(|text| bare(text)).collect();
    let is_untested = |file: &str| !texts.iter().any(|text| text.contains(&bare(body(file))));
    let mut right = task.kept("solution")?.into_iter();
    let untested = right.find(|(path, file)| path.ends_with(".snap") && is_untested(file));
    let Some((path, file)) = untested else { return Ok(()) };
    Objection::new(format!("no test makes a snapshot like {path}"))
        .showing(format!("It would start: {}", body(&file).lines().next().unwrap_or_default()))
        .then(format!("Write that test. {}/README.md says what the task needs.", task.folder))
}

/// Puts the fault back, by the first means that works on the learner's code. Some test must then fail.
fn catches(task: &Task, faults: &[Files], what: &str) -> Result<()> {
    progress::doing("Running your tests with the fault put back");
    for fault in faults {
        let Ok(trial) = outcome(Trial::build(task, fault))? else { continue };
        if outcome(rules::judge(task, &trial))?.is_ok() {
            continue;
        }
        if any_fails(&trial)? {
            return Ok(());
        }
        return Objection::new("the code is right, but no test would have caught the fault")
            .showing("The coach put the fault back in a copy, and all your tests passed.")
            .then(what);
    }
    Objection::in_doubt("the coach cannot put the fault back, to see whether a test catches it")
        .then("Keep the functions that the drill came with, and change only their insides.")
}

pub fn any_fails(trial: &Trial) -> Result<bool> {
    for program in &trial.yours {
        for test in program.list("test")? {
            if against_stored(program, &test)?.ending != Ending::Passed {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
