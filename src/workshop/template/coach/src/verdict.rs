//! Is a task done?

use crate::decisions::{self, Decision};
use crate::files::{self, Files};
use crate::objection::Objection;
use crate::task::{Needs, Task};
use crate::trial::Trial;
use crate::{Result, benchmarks, rules, your_tests};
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
            Verdict::NotDone(objection) => write!(f, "not done: {objection}."),
        }
    }
}

pub fn judge(task: &Task) -> Result<Verdict> {
    if is_untouched(task)? {
        return Ok(Verdict::NotStarted);
    }
    let objection = match decision(task) {
        None => work(task)?,
        objection => objection,
    };
    Ok(objection.map_or(Verdict::Done, Verdict::NotDone))
}

/// Whether a drill's fault has been taken out, whatever else is still to do.
pub fn is_mended(task: &Task) -> Result<bool> {
    let (yours, starter) = (files::read(&task.folder)?, task.kept("starter")?);
    let changed = |folder| {
        starter.iter().any(|(path, text)| path.starts_with(folder) && yours.get(path) != Some(text))
    };
    if !changed("src/") {
        return Ok(changed("snapshots/") && work(task)?.is_none());
    }
    let Ok(Trial { checks: Some(checks), .. }) = Trial::build(task, &Files::new())? else {
        return Ok(false);
    };
    Ok(rules::judge(task, &checks)?.is_none())
}

fn is_untouched(task: &Task) -> Result<bool> {
    let yours = files::read(&task.folder)?;
    Ok(yours.iter().filter(|(path, _)| !path.ends_with(".snap.new")).eq(&task.kept("starter")?))
}

fn decision(task: &Task) -> Option<Objection> {
    let name = &task.name;
    let reason = match decisions::latest(task) {
        decided if decided == Some(task.drill.as_ref()?.decision) => return None,
        Some(Decision::Merge) => "you merged a commit that has a fault",
        Some(Decision::SendBack) => "you sent back a commit that does just what it says",
        None => "you have not decided",
    };
    Some(Objection::new(reason).then(format!(
        "Decide with `cargo coach merge {name}` or `cargo coach send-back {name}`.\n\
         For help, try `cargo coach hint {name}`."
    )))
}

fn work(task: &Task) -> Result<Option<Objection>> {
    if let Needs::Benchmarks { moves, counting, stand_in } = &task.needs {
        return benchmarks::judge(task, *moves, counting, stand_in);
    }
    let trial = match Trial::build(task, &Files::new())? {
        Ok(trial) => trial,
        Err(objection) => return Ok(Some(objection)),
    };
    object!(rules::judge(
        task,
        trial.checks.as_ref().ok_or("the coach's own tests were not built")?
    )?);
    your_tests::judge(task, &trial)
}
