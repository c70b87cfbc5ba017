//! A pull request is [a commit](super::commit) on Pinch, whose author has accepted every snapshot.

use super::base::{self, PINCH};
use super::commit::{self, Answer, Commit, changes};
use super::notes::{Files, Needs, REPOSITORY, Task};
use super::package::Package;
use super::task_folder::TaskFolder;
use anyhow::Result;
use serde::Deserialize;

/// A pull request's `task.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pull {
    /// Its heading in the book, which must not give the answer away.
    pub title: String,
    /// The commit message.
    message: String,
    /// In the order in which `cargo coach hint` gives them.
    hints: Vec<String>,
    /// What the author's version of cargo-insta adds to the header of every snapshot, and ours doesn't.
    extra_header_line: Option<String>,
    answer: Answer,
}

impl Pull {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&commit::PARTS)?;
        self.answer.check_against(source)?;
        let mut commit = Commit::on(&PINCH, base::pinch()?, source)?;
        if let Some(line) = &self.extra_header_line {
            for project in [&mut commit.accepted, &mut commit.right, &mut commit.solution] {
                add_to_headers(project, line);
            }
        }
        // The solution must also bring back whatever the commit was wrong to change or delete.
        let mut solution = changes(&commit.before, &commit.solution);
        solution.extend(changes(&commit.accepted, &commit.solution));
        let task = Task {
            drill: Some(self.answer.for_the_coach(&self.message, false)),
            ..Task::new(source.name.clone(), REPOSITORY.into(), self.hints, Needs::Nothing)
        };
        Ok(Package {
            task,
            starter: changes(&commit.before, &commit.accepted),
            solution,
            checks: Files::new(),
            change: commit.change(&commit.accepted, Files::new(), &self.answer),
        })
    }
}

fn add_to_headers(project: &mut Files, line: &str) {
    for (_, snapshot) in project.iter_mut().filter(|(path, _)| path.ends_with(".snap")) {
        *snapshot = snapshot.replacen("\n---\n", &format!("\n{line}\n---\n"), 1);
    }
}
