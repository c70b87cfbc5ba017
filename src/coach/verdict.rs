//! Is a task done?

use crate::decisions::{self, Review};
use crate::notes::{Files, Needs, REPOSITORY, Task};
use crate::objection::{Objection, outcome};
use crate::trial::Trial;
use crate::wording::words;
use crate::{Result, benchmarks, cargo_test, files, less_work, mistakes};
use crate::{own_test, progress, regression, rules, your_tests};
use std::path::Path;

#[derive(Debug)]
pub enum Verdict {
    NotStarted,
    /// A drill that has got no further than its review.
    Reviewed(Review),
    /// A drill that needed only the right decision. It is not called done, since a commit that was
    /// sent back may well fail its tests.
    Decided,
    NotDone(Objection),
    Done {
        /// A lab's, before and after.
        counts: Vec<String>,
        /// The optional files that are still unwritten.
        skipped: Vec<String>,
        /// The `.snap.new` files that no test accounts for.
        orphans: Vec<String>,
    },
}

impl Verdict {
    pub fn in_brief(&self, task: &Task) -> String {
        match self {
            Verdict::NotStarted => "not started.".into(),
            Verdict::Reviewed(Review::Right) => "right decision, with work to finish.".into(),
            Verdict::Reviewed(review) => format!("{}.", review.in_words()),
            Verdict::Decided => "right decision, and nothing left to do.".into(),
            Verdict::NotDone(objection) => {
                let words = words(task, objection);
                let verdict = if words.is_doubt { "no verdict" } else { "not done" };
                format!("{verdict}: {}.", words.reason)
            }
            Verdict::Done { .. } => "done.".into(),
        }
    }

    pub fn in_full(&self, task: &Task) -> String {
        let Task { name, folder, .. } = task;
        let why = task.drill.as_ref().map(|drill| drill.why.clone());
        let mut paragraphs = vec![format!("{name}: {}", self.in_brief(task))];
        match self {
            Verdict::NotStarted => {
                paragraphs.push(format!("{folder}/README.md tells you what to do."))
            }
            Verdict::Reviewed(Review::Right) => paragraphs.extend(decisions::sequel(task)),
            Verdict::Reviewed(_) => paragraphs.push(decisions::how_to_decide(task)),
            Verdict::Decided => paragraphs.extend(why),
            Verdict::NotDone(objection) => paragraphs.push(words(task, objection).details()),
            Verdict::Done { counts, skipped, orphans } => {
                paragraphs.extend(why);
                if !counts.is_empty() {
                    paragraphs.push(counts.join("\n"));
                }
                for path in skipped {
                    paragraphs.push(format!(
                        "{path} is optional and still has a `todo!()`, so the coach skipped it."
                    ));
                }
                for path in orphans {
                    paragraphs.push(format!(
                        "None of the tests that ran writes {folder}/{path}, so you can delete it."
                    ));
                }
            }
        }
        paragraphs.join("\n\n")
    }
}

pub fn judge(task: &Task) -> Result<Verdict> {
    if let Some(drill) = &task.drill {
        let review = decisions::latest(task).review;
        if review != Review::Right {
            return Ok(Verdict::Reviewed(review));
        }
        if task.folder == REPOSITORY || !drill.has_work_after && is_untouched(task, "src/")? {
            return Ok(Verdict::Decided);
        }
        if is_untouched(task, "")? {
            return Ok(Verdict::Reviewed(review));
        }
    } else if is_untouched(task, "")? {
        return Ok(Verdict::NotStarted);
    }
    Ok(outcome(check_work(task))?.unwrap_or_else(Verdict::NotDone))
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

/// The only way to `Verdict::Done`.
fn check_work(task: &Task) -> Result<Verdict> {
    progress::doing(&format!("Building {}", task.name));
    let (mut counts, skipped) = (Vec::new(), task.skipped()?);
    match &task.needs {
        Needs::Benchmarks(benchmarks) => benchmarks::judge(task, benchmarks)?,
        Needs::LessWork => {
            let trial = Trial::build(task, &Files::new())?;
            counts = less_work::judge(&trial)?;
            your_tests::judge(task, &trial)?;
            regression::judge(task)?;
        }
        _ => check_cups(task, &skipped)?,
    }
    cargo_test::judge(task)?;

    // insta has removed all those that a test accounts for. The rest are not ours to delete.
    let mut orphans = files::list(task.folder.as_ref(), &[]);
    orphans.retain(|path| path.ends_with(".snap.new"));
    Ok(Verdict::Done { counts, skipped: skipped.into_keys().collect(), orphans })
}

/// For a chapter's exercise, or a drill.
fn check_cups(task: &Task, stand_ins: &Files) -> Result<()> {
    let trial = Trial::build(task, &files::within(&task.folder, stand_ins.clone()))?;
    rules::judge(task, &trial)?;
    let snapshots = your_tests::judge(task, &trial)?;
    match &task.needs {
        Needs::AllTheTests(list) => mistakes::judge(task, &trial, list),
        Needs::TestThatCatches { bugs, what } => your_tests::catch_bug(task, bugs, what),
        Needs::OwnTest { added_by_solution } => {
            your_tests::make_every_snapshot(task, &snapshots)?;
            own_test::judge(&trial, *added_by_solution)
        }
        _ => your_tests::make_every_snapshot(task, &snapshots),
    }
}
