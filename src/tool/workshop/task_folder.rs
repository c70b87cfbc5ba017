//! The one loader of tasks. A task is a folder, `book/workshop/tasks/KIND/NAME`, with a `task.toml`.
//! Each kind's module says what else its folder holds.

use super::edits::patched;
use super::notes::Files;
use super::package::as_handed_out;
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

pub const TASKS: &str = "book/workshop/tasks";
/// Ends the name of an empty file that stands for the deletion of another.
pub const DELETED: &str = ".deleted";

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
    /// `src/lib.rs`, `src/lib.rs.deleted.in` deletes it, and any other file is taken whole.
    pub fn edited(&self, package: &Files, part: &str) -> Result<Files> {
        let mut package = package.clone();
        for (file, text) in self.files_in(part) {
            let place = || format!("in {}/{part}/{file}", self.path);
            if let Some(target) = file.strip_suffix(".diff") {
                let missing = || format!("there is no {target} to edit");
                let old = package.get(target).with_context(missing).with_context(place)?;
                package.insert(target.into(), patched(old, &text).with_context(place)?);
            } else if let Some(target) = file.strip_suffix(DELETED) {
                let missing = || format!("there is no {target} to delete");
                package.remove(target).with_context(missing).with_context(place)?;
            } else {
                package.insert(file, text);
            }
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

#[cfg(test)]
mod tests {
    use super::*;
    use insta::assert_snapshot;

    fn files(files: &[(&str, &str)]) -> Files {
        files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
    }

    const TABLE: &str =
        "title = ''\nmessage = ''\nhints = []\nanswer = { decision = 'merge', why = '' }";

    /// What is wrong with a pull request that has these files.
    fn error(contents: &[(&str, &str)]) -> String {
        let folder =
            TaskFolder { name: "pr".into(), path: "pulls/pr".into(), files: files(contents) };
        let error = crate::tool::workshop::package(Kind::Pulls, &folder).err().unwrap();
        format!("{error:#}")
    }

    #[test]
    fn each_folder_is_a_task_and_numbers_give_the_order() {
        let all = files(&[("README.md", ""), ("pr10/task.toml", ""), ("pr9/bug/a.diff", "")]);
        let paths = TaskFolder::all_in("pulls", all).into_iter().map(|folder| folder.path);
        assert_eq!(Vec::from_iter(paths), ["pulls/pr9", "pulls/pr10"]);
    }

    #[test]
    fn a_file_is_edited_or_deleted_or_taken_whole() {
        let task = files(&[
            ("pr/bug/src/a.rs.diff", "-a\n+A\n"),
            ("pr/bug/Cargo.toml.in", "new\n"),
            ("pr/bug/src/c.rs.deleted.in", ""),
            ("pr/bug-too/src/b.rs", "not this\n"),
        ]);
        let package = files(&[("src/a.rs", "a\n"), ("src/b.rs", "b\n"), ("src/c.rs", "c\n")]);
        assert_eq!(
            TaskFolder::all_in("pulls", task)[0].edited(&package, "bug").unwrap(),
            files(&[("Cargo.toml", "new\n"), ("src/a.rs", "A\n"), ("src/b.rs", "b\n")])
        );
    }

    #[test]
    fn an_error_in_the_table_names_its_file() {
        assert_snapshot!(error(&[("intended/a.rs", "")]), @"pulls/pr/task.toml is missing");
        assert_snapshot!(error(&[("task.toml", "titel = ''")]), @"
        in pulls/pr/task.toml: TOML parse error at line 1, column 1
          |
        1 | titel = ''
          | ^^^^^
        unknown field `titel`, expected one of `title`, `message`, `hints`, `extra_header_line`, `answer`
        ");
        assert_snapshot!(error(&[("task.toml", TABLE), ("bug/a.rs", "")]), @"in pulls/pr/task.toml: a commit to send back has both a `bug` folder and `point_at`, and a commit to merge has neither");
    }

    #[test]
    fn an_error_in_an_edit_names_its_file() {
        let with = |path, text| error(&[("task.toml", TABLE), (path, text)]);
        assert_snapshot!(with("intented/src/lib.rs.diff", ""), @"pulls/pr/intented/src/lib.rs.diff would not be used, since this task can have only task.toml, intended, bug, new-test, snapshots");
        assert_snapshot!(with("intended/src/lob.rs.diff", "+a\n"), @"in pulls/pr/intended/src/lob.rs.diff: there is no src/lob.rs to edit");
        assert_snapshot!(with("intended/src/lob.rs.deleted.in", ""), @"in pulls/pr/intended/src/lob.rs.deleted: there is no src/lob.rs to delete");
        assert_snapshot!(with("intended/src/lib.rs.diff", "-no such line\n"), @r#"in pulls/pr/intended/src/lib.rs.diff: "no such line\n" stands 0 times, and an edit needs exactly one"#);
    }
}
