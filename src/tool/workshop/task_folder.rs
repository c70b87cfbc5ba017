//! The one loader of tasks. A task is a folder, `book/workshop/tasks/KIND/NAME`, with a `task.toml`.

use super::edits::patched;
use super::notes::Files;
use super::package::as_handed_out;
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

pub const TASKS: &str = "book/workshop/tasks";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Exercises,
    Benchmarks,
    Labs,
    Drills,
    Pulls,
}

impl Kind {
    pub const ALL: [Kind; 5] =
        [Kind::Exercises, Kind::Benchmarks, Kind::Labs, Kind::Drills, Kind::Pulls];

    pub fn folders(self) -> Result<Vec<TaskFolder>> {
        let name = match self {
            Kind::Exercises => "exercises",
            Kind::Benchmarks => "benchmarks",
            Kind::Labs => "labs",
            Kind::Drills => "drills",
            Kind::Pulls => "pulls",
        };
        let path = format!("{TASKS}/{name}");
        Ok(TaskFolder::all_in(&path, embedded::folder(&path)?))
    }
}

pub struct TaskFolder {
    pub name: String,
    /// From the project's root.
    pub path: String,
    files: Files,
}

impl TaskFolder {
    /// A file that is beside the folders is shared by them, and is no task.
    pub fn all_in(parent: &str, files: Files) -> Vec<TaskFolder> {
        let mut by_task = BTreeMap::<String, Files>::new();
        for (path, text) in files {
            if let Some((name, file)) = path.split_once('/') {
                by_task.entry(name.into()).or_default().insert(file.into(), text);
            }
        }
        let mut folders = Vec::new();
        for (name, files) in by_task {
            folders.push(TaskFolder { path: format!("{parent}/{name}"), name, files });
        }
        // So that `drill10` comes after `drill9`.
        folders.sort_by_key(|folder| folder.name.len());
        folders
    }

    /// Its `task.toml`.
    pub fn table<T: DeserializeOwned>(&self) -> Result<T> {
        let text = self.text("task.toml")?;
        toml::from_str(&text).with_context(|| format!("in {}/task.toml", self.path))
    }

    pub fn text(&self, file: &str) -> Result<String> {
        self.files.get(file).cloned().with_context(|| format!("{}/{file} is missing", self.path))
    }

    pub fn has(&self, part: &str) -> bool {
        !self.files_in(part).is_empty()
    }

    /// The files in one of its folders, by the paths that they are handed out with.
    pub fn files_in(&self, part: &str) -> Files {
        let mut found = Files::new();
        for (path, text) in &self.files {
            if let Some(path) = path.strip_prefix(&format!("{part}/")) {
                found.insert(as_handed_out(path), text.clone());
            }
        }
        found
    }

    /// `package`, with one of the task's folders laid over it. There, `src/lib.rs.diff` is an edit to
    /// `src/lib.rs`, and any other file is taken whole.
    pub fn edited(&self, package: &Files, part: &str) -> Result<Files> {
        let mut package = package.clone();
        for (file, text) in self.files_in(part) {
            let Some(target) = file.strip_suffix(".diff") else {
                package.insert(file, text);
                continue;
            };
            let place = || format!("in {}/{part}/{file}", self.path);
            let old = package.get(target).with_context(|| format!("there is no {target} to edit"));
            let new = old.and_then(|old| patched(old, &text)).with_context(place)?;
            package.insert(target.into(), new);
        }
        Ok(package)
    }

    /// So that a misspelt file or folder is not passed over in silence.
    pub fn allow_only(&self, parts: &[&str]) -> Result<()> {
        for file in self.files.keys() {
            let is_known = |part: &&str| std::path::Path::new(file).starts_with(part);
            ensure!(
                parts.iter().any(is_known),
                "{}/{file} would not be used, since this task can have only {}",
                self.path,
                parts.join(", ")
            );
        }
        Ok(())
    }
}
