//! How the learner's review of each drill came out: the last time, and the first.

use crate::commands::Reply;
use crate::notes::{Decision, REPOSITORY, Task};
use crate::{Result, files, pointing};
use serde::{Deserialize, Serialize};
use std::fs;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub enum Review {
    Undecided,
    Right,
    MergedAFault,
    SentBackGoodWork,
    PointedElsewhere,
}

impl Review {
    pub fn in_words(self) -> &'static str {
        match self {
            Review::Undecided => "not decided",
            Review::Right => "right decision",
            Review::MergedAFault => "wrong decision: the commit came with a fault",
            Review::SentBackGoodWork => "wrong decision: the commit does just what it says",
            Review::PointedElsewhere => {
                "not found: there is a fault, but that line does not show it"
            }
        }
    }
}

/// It builds nothing, since a decision is about the commit as it came. `line` is for sending back.
pub fn decide(task: &Task, decision: Decision, line: &[&str]) -> Result<Reply> {
    let name = &task.name;
    let drill = task.drill.as_ref();
    let drill = drill.ok_or(format!("{name} is an exercise; use `cargo coach check {name}`"))?;
    let is_found = decision == Decision::SendBack && pointing::shows_fault(task, line.join(" "))?;
    let review = match (decision, drill.decision) {
        (Decision::Merge, Decision::Merge) => Review::Right,
        (Decision::Merge, Decision::SendBack) => Review::MergedAFault,
        (Decision::SendBack, Decision::Merge) => Review::SentBackGoodWork,
        (Decision::SendBack, Decision::SendBack) if is_found => Review::Right,
        (Decision::SendBack, Decision::SendBack) => Review::PointedElsewhere,
    };
    record_first(task, review)?;
    record(task, review)?;

    let is_success = review == Review::Right;
    let mut paragraphs = vec![format!("{name}: {}.", review.in_words())];
    if is_success {
        paragraphs.push(drill.why.clone());
        paragraphs.extend(sequel(task));
    } else {
        paragraphs.push(how_to_decide(task));
    }
    Ok(Reply { text: paragraphs.join("\n\n"), is_success })
}

pub fn how_to_decide(Task { name, .. }: &Task) -> String {
    format!(
        "Read it through, and give your decision with `cargo coach merge` or `send-back`.\n\
         For help, try `cargo coach hint {name}`."
    )
}

/// What follows a right decision, if anything does.
pub fn sequel(task: &Task) -> Option<String> {
    let drill = task.drill.as_ref()?;
    let work = match (drill.decision, drill.has_work_after) {
        (Decision::Merge, true) => "To finish, accept the new snapshot.",
        (Decision::SendBack, true) => {
            "To finish, mend it, and keep what its message rightly promises."
        }
        (Decision::SendBack, false) if task.folder != REPOSITORY => {
            "Undoing the commit would mend it, so that is optional."
        }
        _ => return None,
    };
    Some(format!("{work} `cargo coach check {}` says when you have.", task.name))
}

fn file(task: &Task, which: &str) -> String {
    format!("coach/tasks/{}/{which}-review.json", task.name)
}

fn read(task: &Task, which: &str) -> Option<Review> {
    serde_json::from_str(&files::text(file(task, which)).ok()?).ok()
}

pub fn latest(task: &Task) -> Review {
    read(task, "last").unwrap_or(Review::Undecided)
}

pub fn record(task: &Task, review: Review) -> Result<()> {
    Ok(fs::write(file(task, "last"), serde_json::to_string(&review)?)?)
}

/// A reset keeps this one. It is `Undecided` for someone who asked for the solution before deciding.
pub fn record_first(task: &Task, review: Review) -> Result<()> {
    if task.drill.is_some() && read(task, "first").is_none() {
        fs::write(file(task, "first"), serde_json::to_string(&review)?)?;
    }
    Ok(())
}

/// Lines for the end of `status`.
pub fn report(tasks: &[Task]) -> String {
    let (mut right, mut missed) = (0, Vec::new());
    for task in tasks {
        match read(task, "first") {
            Some(Review::Right) => right += 1,
            Some(_) => missed.push(task.name.as_str()),
            None => {}
        }
    }
    let (mut report, reviewed) = (String::new(), right + missed.len());
    if reviewed > 0 {
        report += &format!("\nReviews right first time: {right} of {reviewed}.");
    }
    if !missed.is_empty() {
        report += &format!("\nWorth talking over: {}.", missed.join(", "));
    }
    report
}
