//! Is a task done?

use crate::notes::{Decision, Files, Needs, Task};
use crate::objection::{Objection, outcome};
use crate::trial::Trial;
use crate::{Result, benchmarks, cases, decisions, files, less_work, rules, your_tests};
use std::fmt;

pub enum Verdict {
    Done,
    NotStarted,
    NotDone(Objection),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Done => write!(f, "done."),
            Verdict::NotStarted => write!(f, "not started."),
            Verdict::NotDone(doubt) if doubt.is_doubt => write!(f, "no verdict: {doubt}."),
            Verdict::NotDone(objection) => write!(f, "not done: {objection}."),
        }
    }
}

pub fn judge(task: &Task) -> Result<Verdict> {
    if is_untouched(task)? {
        return Ok(Verdict::NotStarted);
    }
    let checked = outcome(decision(task).and_then(|()| work(task)))?;
    Ok(checked.map_or_else(Verdict::NotDone, |()| Verdict::Done))
}

/// Whether a drill's fault has been taken out, whatever else is still to do.
pub fn is_mended(task: &Task) -> Result<bool> {
    let (yours, starter) = (files::read(&task.folder)?, task.kept("starter")?);
    let changed = |folder| {
        starter.iter().any(|(path, text)| path.starts_with(folder) && yours.get(path) != Some(text))
    };
    if !changed("src/") {
        return Ok(changed("snapshots/") && outcome(work(task))?.is_ok());
    }
    let built = Trial::build(task, &Files::new());
    Ok(outcome(built.and_then(|trial| rules::judge(task, &trial)))?.is_ok())
}

fn is_untouched(task: &Task) -> Result<bool> {
    let yours = files::read(&task.folder)?;
    Ok(yours.iter().filter(|(path, _)| !path.ends_with(".snap.new")).eq(&task.kept("starter")?))
}

fn decision(task: &Task) -> Result<()> {
    let Task { name, drill: Some(drill), .. } = task else { return Ok(()) };
    let reason = match decisions::latest(task) {
        Some(decided) if decided == drill.decision => return Ok(()),
        Some(Decision::Merge) => "you merged a commit that has a fault",
        Some(Decision::SendBack) => "you sent back a commit that does just what it says",
        None => "you have not decided",
    };
    Objection::new(reason).then(format!(
        "Decide with `cargo coach merge {name}` or `cargo coach send-back {name}`.\n\
         For help, try `cargo coach hint {name}`."
    ))
}

fn work(task: &Task) -> Result<()> {
    if let Needs::Benchmarks { moves, counting, stand_in } = &task.needs {
        return benchmarks::judge(task, *moves, counting, stand_in);
    }
    let trial = match task.needs {
        Needs::NewCase { .. } => cases::build(task)?,
        _ => Trial::build(task, &Files::new())?,
    };
    match task.needs {
        Needs::LessWork => less_work::judge(task, &trial)?,
        _ => rules::judge(task, &trial)?,
    }
    your_tests::judge(task, &trial)
}
