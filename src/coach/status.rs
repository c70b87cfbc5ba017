//! `status`: how far the learner has got.
//!
//! Some people come only for the reviews, and some only for the exercises, so each of the two is
//! left out until they've started on it.

use crate::Result;
use crate::decisions::{self, Attempt, Review};
use crate::notes::Task;
use crate::set_up::WHERE_TO_START;
use crate::verdict::{self, Verdict};

const NAME_WIDTH: usize = 11;

/// A verdict can take a while, so each row goes to `show` as it comes. This returns what follows them.
pub fn report(mut show: impl FnMut(String)) -> Result<String> {
    let (mut exercises, mut reviews) = (Vec::new(), Vec::new());
    for task in Task::all()? {
        let verdict = verdict::judge(&task)?;
        if is_started(&verdict) {
            show(latest_row(&task, &verdict));
        }
        let group = if task.drill.is_some() { &mut reviews } else { &mut exercises };
        group.push((task, verdict));
    }
    let summaries = [of_exercises(&exercises), of_reviews(&reviews)];
    let summaries = Vec::from_iter(summaries.into_iter().flatten());
    if summaries.is_empty() {
        return Ok(format!("You haven't started anything yet.\n{WHERE_TO_START}"));
    }
    Ok(format!("\n{}", summaries.join("\n\n")))
}

fn is_started(verdict: &Verdict) -> bool {
    !matches!(verdict, Verdict::NotStarted | Verdict::Reviewed(Review::Undecided))
}

/// A miss at the first attempt has its line further down, among those worth talking over.
fn latest_row(task: &Task, verdict: &Verdict) -> String {
    let latest = decisions::latest(task);
    let is_later_miss =
        latest.review != Review::Right && decisions::first(task).as_ref() != Some(&latest);
    row(task, &verdict.in_brief(task), is_later_miss.then_some(&latest))
}

fn row(task: &Task, words: &str, attempt: Option<&Attempt>) -> String {
    let mut row = format!("{:NAME_WIDTH$}{words}", task.name);
    if let Some(Attempt { line: Some(line), .. }) = attempt {
        for text in decisions::you_named(line).lines() {
            row += &format!("\n{:NAME_WIDTH$}{text}", "");
        }
    }
    row
}

fn of_exercises(exercises: &[(Task, Verdict)]) -> Option<String> {
    if !exercises.iter().any(|(_, verdict)| is_started(verdict)) {
        return None;
    }
    let done = exercises.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Done { .. }));
    Some(format!(
        "Exercises done: {} of {}. For the details, run `cargo coach check NAME`.{}",
        done.count(),
        exercises.len(),
        still_to_do("Not started", exercises)
    ))
}

fn of_reviews(reviews: &[(Task, Verdict)]) -> Option<String> {
    let (mut right, mut missed) = (0, Vec::new());
    for (task, _) in reviews {
        let Some(first) = decisions::first(task) else { continue };
        match first.review {
            Review::Right => right += 1,
            Review::Undecided => missed.push(row(task, "you looked at the solution first.", None)),
            review => missed.push(row(task, &format!("{}.", review.in_words()), Some(&first))),
        }
    }
    let reviewed = right + missed.len();
    if reviewed == 0 {
        return None;
    }
    let mut summary = format!("Reviews right first time: {right} of {reviewed}.");
    summary += &still_to_do("Not decided", reviews);
    if !missed.is_empty() {
        summary += &format!("\n\nFirst attempts worth talking over:\n{}", missed.join("\n"));
    }
    Some(summary)
}

fn still_to_do(heading: &str, group: &[(Task, Verdict)]) -> String {
    let waiting = group.iter().filter(|(_, verdict)| !is_started(verdict));
    let names = Vec::from_iter(waiting.map(|(task, _)| task.name.as_str()));
    if names.is_empty() { String::new() } else { format!("\n{heading}: {}.", names.join(", ")) }
}
