//! What the learner decided about each drill: now, and the first time.

use crate::notes::{Decision, Task};
use crate::{Result, files};
use std::fs;
use std::path::PathBuf;

/// It goes to the attic with the rest of an attempt.
fn latest_file(task: &Task) -> PathBuf {
    PathBuf::from(&task.folder).join("decision.json")
}

/// It is outside the task, so that a reset keeps it.
fn first_file(task: &Task) -> PathBuf {
    PathBuf::from(format!("coach/tasks/{}/first-decision.json", task.name))
}

pub fn latest(task: &Task) -> Option<Decision> {
    serde_json::from_str(&files::text(latest_file(task)).ok()?).ok()
}

pub fn record(task: &Task, decision: Decision) -> Result<()> {
    fs::create_dir_all(&task.folder)?;
    fs::write(latest_file(task), serde_json::to_string(&decision)?)?;
    record_first(task, Some(decision))
}

/// `None` is for someone who asked for the solution before deciding.
pub fn record_first(task: &Task, decision: Option<Decision>) -> Result<()> {
    if !first_file(task).exists() {
        fs::write(first_file(task), serde_json::to_string(&decision)?)?;
    }
    Ok(())
}

pub fn report(tasks: &[Task]) {
    let first = |task: &Task| -> Option<(String, bool)> {
        let first: Option<Decision> =
            serde_json::from_str(&files::text(first_file(task)).ok()?).ok()?;
        Some((task.name.clone(), first == Some(task.drill.as_ref()?.decision)))
    };
    let (right, wrong): (Vec<_>, Vec<_>) =
        tasks.iter().filter_map(first).partition(|(_, is_right)| *is_right);
    if right.len() + wrong.len() > 0 {
        say!("Drills right first time: {} of {}.", right.len(), right.len() + wrong.len());
    }
    if !wrong.is_empty() {
        let names = Vec::from_iter(wrong.into_iter().map(|(name, _)| name));
        say!("Worth talking over: {}.", names.join(", "));
    }
}
