//! Do the learner's own tests pass, with the right snapshots, and test what the task asks?

use crate::notes::{Files, Needs, Task};
use crate::objection::{Objection, outcome};
use crate::program::{Ending, Program, Run};
use crate::snapshots::{self, Written, against_stored, body, difference, write_afresh};
use crate::trial::Trial;
use crate::{Result, cases, files, guard, rules};

pub fn judge(task: &Task, trial: &Trial) -> Result<()> {
    let mut written = Vec::new();
    for program in &trial.yours {
        for test in program.list("test")? {
            let fresh = write_afresh(task, program, &test)?;
            passes(task, &test, &fresh.run)?;
            written.push((program, fresh));
        }
    }
    snapshots::no_clash(&written)?;
    let yours = files::read(&task.folder)?;
    for (program, fresh) in &written {
        stored_snapshots(task, program, fresh, &yours)?;
    }
    for (program, fresh) in &written {
        clear_pending(task, program, fresh, &yours)?;
    }

    if let Needs::TestThatCatches { faults, what } = &task.needs {
        return catches(task, faults, what);
    }
    snapshots_are_tested(task, &written)?;
    match &task.needs {
        Needs::NewCase { suggested } => cases::judge(trial, suggested),
        Needs::LessWork => guard::judge(task),
        _ => Ok(()),
    }
}

fn passes(task: &Task, test: &str, run: &Run) -> Result<()> {
    let Some(trouble) = run.trouble() else { return Ok(()) };
    let again = format!("To see it again: cargo test -p {} {test} -- --nocapture", task.name);
    Objection::new(format!("your test {test} {trouble}")).showing(run.evidence()).then(again)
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
fn clear_pending(task: &Task, program: &Program, fresh: &Written, yours: &Files) -> Result<()> {
    let is_pending = |path| yours.contains_key(&format!("{path}.new"));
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
    for fault in faults {
        let Ok(trial) = outcome(Trial::build(task, fault))? else { continue };
        if outcome(rules::judge(task, &trial))?.is_ok() {
            continue;
        }
        for program in &trial.yours {
            for test in program.list("test")? {
                if against_stored(program, &test)?.ending != Ending::Passed {
                    return Ok(());
                }
            }
        }
        return Objection::new("the code is right, but no test would have caught the fault")
            .showing("The coach put the fault back in a copy, and all your tests passed.")
            .then(what);
    }
    Objection::new("the coach cannot put the fault back, to see whether a test catches it")
        .then("Keep the functions that the drill came with, and change only their insides.")
}
