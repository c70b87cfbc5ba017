//! Is a task done?

use crate::decisions::Review;
use crate::notes::{Files, Needs, REPOSITORY, Task};
use crate::objection::{Objection, outcome};
use crate::trial::Trial;
use crate::{
    Result, benchmarks, decisions, files, less_work, own_test, progress, rules, your_tests,
};
use std::fmt;
use std::path::Path;

pub enum Verdict {
    /// With a lab's counts, before and after.
    Done(String),
    NotStarted,
    /// A drill that has got no further than its review, and the next step.
    Reviewed(Review, String),
    NotDone(Objection),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Done(_) => write!(f, "done."),
            Verdict::NotStarted => write!(f, "not started."),
            Verdict::Reviewed(Review::Right, _) => {
                write!(f, "right decision, with work to finish.")
            }
            Verdict::Reviewed(review, _) => write!(f, "{}.", review.in_words()),
            Verdict::NotDone(doubt) if doubt.is_doubt => write!(f, "no verdict: {doubt}."),
            Verdict::NotDone(objection) => write!(f, "not done: {objection}."),
        }
    }
}

pub fn judge(task: &Task) -> Result<Verdict> {
    if let Some(drill) = &task.drill {
        let review = decisions::latest(task);
        if review != Review::Right {
            return Ok(Verdict::Reviewed(review, decisions::how_to_decide(task)));
        }
        if task.folder == REPOSITORY || !drill.has_work_after && is_untouched(task, "src/")? {
            return Ok(Verdict::Done(String::new()));
        }
        if is_untouched(task, "")? {
            return Ok(Verdict::Reviewed(review, decisions::sequel(task, drill)));
        }
    } else if is_untouched(task, "")? {
        return Ok(Verdict::NotStarted);
    }
    Ok(outcome(work(task))?.map_or_else(Verdict::NotDone, Verdict::Done))
}

/// Whether the files whose paths start with `part` are as they were handed out.
fn is_untouched(task: &Task, part: &str) -> Result<bool> {
    let starter = task.kept("starter")?;
    let is_as_given = |path: &String| {
        files::text(Path::new(&task.folder).join(path)).ok().as_ref() == starter.get(path)
    };
    let mut paths = files::list(task.folder.as_ref(), &[]);
    paths.extend(starter.keys().cloned());
    paths.retain(|path| path.starts_with(part) && !path.ends_with(".snap.new"));
    Ok(paths.iter().all(|path| starter.contains_key(path) && is_as_given(path)))
}

fn work(task: &Task) -> Result<String> {
    progress::doing(&format!("Building {}", task.name));
    if let Needs::Benchmarks { moves, counting, stand_in } = &task.needs {
        return benchmarks::judge(task, *moves, counting, stand_in).map(|()| String::new());
    }
    let trial = match &task.needs {
        Needs::OwnTest { written, .. } => own_test::build(task, written)?,
        _ => Trial::build(task, &Files::new())?,
    };
    let counts = match task.needs {
        Needs::LessWork => less_work::judge(task, &trial)?,
        _ => rules::judge(task, &trial).map(|()| String::new())?,
    };
    your_tests::judge(task, &trial)?;
    Ok(counts)
}
