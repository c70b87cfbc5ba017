//! Is a task done?

use crate::notes::{Decision, Files, Needs, Task};
use crate::objection::{Objection, outcome};
use crate::trial::Trial;
use crate::{Result, benchmarks, cases, decisions, files, less_work, progress, rules, your_tests};
use std::fmt;
use std::path::Path;

pub enum Verdict {
    /// With a lab's counts, before and after.
    Done(String),
    NotStarted,
    NotDone(Objection),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Done(_) => write!(f, "done."),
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
    Ok(checked.map_or_else(Verdict::NotDone, Verdict::Done))
}

fn is_untouched(task: &Task) -> Result<bool> {
    let starter = task.kept("starter")?;
    let is_given = |path: &String| starter.contains_key(path) || path.ends_with(".snap.new");
    let has_no_new_file = files::list(task.folder.as_ref(), &[]).iter().all(is_given);
    let yours = |path: &str| files::text(Path::new(&task.folder).join(path)).ok();
    Ok(has_no_new_file && starter.iter().all(|(path, text)| yours(path).as_ref() == Some(text)))
}

fn decision(task: &Task) -> Result<()> {
    let Task { name, drill: Some(drill), .. } = task else { return Ok(()) };
    let reason = match decisions::latest(task) {
        Some(decided) if decided == drill.decision => return Ok(()),
        Some(Decision::Merge) => "you merged a commit that came with a fault",
        Some(Decision::SendBack) => "you sent back a commit that does just what it says",
        None => "you have not decided",
    };
    Objection::new(reason).then(format!(
        "Decide with `cargo coach merge {name}` or `cargo coach send-back {name}`.\n\
         For help, try `cargo coach hint {name}`."
    ))
}

fn work(task: &Task) -> Result<String> {
    progress::doing(&format!("Building {}", task.name));
    if let Needs::Benchmarks { moves, counting, stand_in } = &task.needs {
        return benchmarks::judge(task, *moves, counting, stand_in).map(|()| String::new());
    }
    let trial = match task.needs {
        Needs::NewCase { .. } => cases::build(task)?,
        _ => Trial::build(task, &Files::new())?,
    };
    let counts = match task.needs {
        Needs::LessWork => less_work::judge(task, &trial)?,
        _ => rules::judge(task, &trial).map(|()| String::new())?,
    };
    your_tests::judge(task, &trial)?;
    Ok(counts)
}
