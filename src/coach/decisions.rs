//! How the learner's review of each drill came out: the last time, and the first.

use crate::commands::Reply;
use crate::notes::{Decision, REPOSITORY, Task};
use crate::pointing::{self, NamedLine};
use crate::{Result, files};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs;

const BESIDE_A_GAP: &str = "That line is correct, but you're in the right place: what's wrong is the missing line next to it.";

/// It's stored in the learner's folder under these names.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Review {
    Undecided,
    Right,
    #[serde(rename = "MergedAFault")]
    MergedABug,
    SentBackGoodWork,
    PointedElsewhere,
}

impl Review {
    pub fn in_words(self) -> &'static str {
        match self {
            Review::Undecided => "not decided",
            Review::Right => "right decision",
            Review::MergedABug => "wrong decision: this commit has a bug",
            Review::SentBackGoodWork => "wrong decision: this commit does just what it says",
            Review::PointedElsewhere => "not found: there's a bug, but that line doesn't show it",
        }
    }
}

#[derive(PartialEq)]
pub struct Attempt {
    pub review: Review,
    /// Only if the commit was sent back.
    pub line: Option<NamedLine>,
}

pub const UNDECIDED: Attempt = Attempt { review: Review::Undecided, line: None };

/// It builds nothing, since a decision is about the commit as it came. `typed` names a line.
pub fn decide(task: &Task, decision: Decision, typed: &[&str]) -> Result<Reply> {
    let name = &task.name;
    let drill = task.drill.as_ref();
    let drill = drill.ok_or(format!("{name} is an exercise, so use `cargo coach check {name}`"))?;
    let line = match decision {
        Decision::Merge => None,
        Decision::SendBack => Some(pointing::named_line(task, typed.join(" "))?),
    };
    let review = match (&line, drill.decision) {
        (None, Decision::Merge) => Review::Right,
        (None, Decision::SendBack) => Review::MergedABug,
        (Some(_), Decision::Merge) => Review::SentBackGoodWork,
        (Some(line), Decision::SendBack) if line.shows_bug => Review::Right,
        (Some(_), Decision::SendBack) => Review::PointedElsewhere,
    };
    let attempt = Attempt { review, line };
    record_first(task, &attempt)?;
    record(task, &attempt)?;

    let is_success = review == Review::Right;
    let mut paragraphs = vec![format!("{name}: {}.", review.in_words())];
    if let Some(line) = &attempt.line {
        paragraphs.push(you_named(line));
        if line.is_beside_gap {
            paragraphs.push(BESIDE_A_GAP.into());
        }
    }
    if is_success {
        paragraphs.push(drill.why.clone());
        paragraphs.extend(sequel(task));
    } else {
        paragraphs.push(how_to_decide(task));
    }
    Ok(Reply { text: paragraphs.join("\n\n"), is_success })
}

pub fn you_named(NamedLine { path, text, .. }: &NamedLine) -> String {
    format!("You named this line of {path}:\n    {text}")
}

pub fn how_to_decide(Task { name, .. }: &Task) -> String {
    format!(
        "Read the diff, then run `cargo coach merge {name}` or `cargo coach send-back {name}`.\n\
         If you're stuck, try `cargo coach hint {name}`."
    )
}

/// What follows a right decision, if anything does.
pub fn sequel(task: &Task) -> Option<String> {
    let drill = task.drill.as_ref()?;
    let check = format!("`cargo coach check {}`", task.name);
    match (drill.decision, drill.has_work_after) {
        (Decision::Merge, true) => {
            Some(format!("To finish, accept the new snapshot and run {check}."))
        }
        (Decision::SendBack, true) => Some(format!(
            "To finish, fix the bug without losing the intended change, and run {check}."
        )),
        (Decision::SendBack, false) if task.folder != REPOSITORY => Some(format!(
            "The fix is simply to revert the commit. If you'd like to try, {check} will check it."
        )),
        _ => None,
    }
}

pub fn latest(task: &Task) -> Attempt {
    read(task, "last").unwrap_or(UNDECIDED)
}

/// It's `Undecided` for someone who asked for the solution before deciding.
pub fn first(task: &Task) -> Option<Attempt> {
    read(task, "first")
}

pub fn record(task: &Task, attempt: &Attempt) -> Result<()> {
    write(task, "last", attempt)
}

/// A reset keeps this one.
pub fn record_first(task: &Task, attempt: &Attempt) -> Result<()> {
    if task.drill.is_some() && first(task).is_none() {
        write(task, "first", attempt)?;
    }
    Ok(())
}

fn read(task: &Task, which: &str) -> Option<Attempt> {
    let review = stored(&file(task, which, "review"))?;
    Some(Attempt { review, line: stored(&file(task, which, "line")) })
}

fn write(task: &Task, which: &str, Attempt { review, line }: &Attempt) -> Result<()> {
    fs::write(file(task, which, "line"), serde_json::to_string(line)?)?;
    Ok(fs::write(file(task, which, "review"), serde_json::to_string(review)?)?)
}

fn stored<T: DeserializeOwned>(path: &str) -> Option<T> {
    serde_json::from_str(&files::text(path).ok()?).ok()
}

fn file(task: &Task, which: &str, part: &str) -> String {
    format!("coach/tasks/{}/{which}-{part}.json", task.name)
}
