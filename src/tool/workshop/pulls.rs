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
    message: String,
    hints: Vec<String>,
    answer: Answer,
}

impl Pull {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&commit::PARTS)?;
        self.answer.check_against(source)?;
        let commit = Commit::on(&PINCH, base::pinch()?, source)?;
        let task = Task {
            drill: Some(self.answer.for_the_coach(&self.message, false)),
            ..Task::new(source.name.clone(), REPOSITORY.into(), self.hints, Needs::Nothing)
        };
        Ok(Package {
            task,
            starter: changes(&commit.before, &commit.accepted),
            solution: changes(&commit.before, &commit.solution),
            checks: Files::new(),
            change: commit.change(&commit.accepted, Files::new(), &self.answer),
        })
    }
}
