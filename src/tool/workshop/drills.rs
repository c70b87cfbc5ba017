//! A drill is a package of its own, with one commit applied and snapshot tests to judge it by.
//!
//! Its folder has the parts of [any commit](super::commit), and may have these too.
//!
//! | in the task's folder | what it holds |
//! |---|---|
//! | `before` | how the package differs from the base project before the commit |
//! | `snapshots/before` | all its snapshots at that point, if it has `before` |
//! | `bug-elsewhere` | the same bug in another file, which the coach can put back without undoing the learner's work |

use super::base::{self, CUPS, Engine, without_snapshots};
use super::commit::{self, Answer, Commit, changes};
use super::notes::{Files, Needs, Task};
use super::package::{Package, checks, engine_tests, snapshot_file};
use super::task_folder::{TASKS, TaskFolder};
use super::template::filled;
use crate::tool::embedded;
use anyhow::Result;
use serde::Deserialize;
use similar::TextDiff;

/// A drill's `task.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    message: String,
    #[serde(default)]
    engine: Engine,
    pub tests: Tests,
    /// If the drill's own tests cannot see the bug, what to tell a learner whose tests miss it too.
    blind_spot: Option<String>,
    /// No page offers it.
    #[serde(default)]
    #[expect(dead_code, reason = "a test holds the pages to it")]
    workshop_only: bool,
    hints: Vec<String>,
    answer: Answer,
}

/// What the tests do as the drill is handed out.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tests {
    /// The commit's author has accepted whatever the code printed.
    Pass,
    Fail,
    /// They fail, with a different diff on every run.
    Vary,
}

impl Drill {
    /// The package that the commit is made on.
    pub fn before(&self, source: &TaskFolder) -> Result<Files> {
        let base = base::cups(&source.name, self.engine)?;
        if !source.has("before") {
            return Ok(base);
        }
        let code = source.edited(&without_snapshots(&base), "before")?;
        Ok(CUPS.with_snapshots(&code, &source.files_in("snapshots/before")))
    }

    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&[&commit::PARTS[..], &["before", "bug-elsewhere"]].concat())?;
        self.answer.check_against(source)?;
        let (name, folder) = (&source.name, format!("drills/{}", source.name));
        let commit = Commit::on(&CUPS, self.before(source)?, source)?;

        let (mut starter, offered) = match self.tests {
            Tests::Pass => (commit.accepted.clone(), Files::new()),
            Tests::Fail => (commit.edited.clone(), changes(&commit.edited, &commit.accepted)),
            Tests::Vary => (commit.edited.clone(), emptied_snapshots(&commit.edited)),
        };
        let change = commit.change(&starter, offered, &self.answer);
        let has_work_after = commit.solution != starter && commit.solution != commit.before;
        let needs = match &self.blind_spot {
            Some(advice) => {
                let bugs = ways_to_put_the_bug_back(&commit, source, &folder)?;
                Needs::TestThatCatches { bugs, what: advice.clone() }
            }
            None => Needs::Nothing,
        };
        starter.insert("commit.diff".into(), commit_diff(&commit.before, &starter));
        let readme = embedded::text(&format!("{TASKS}/drills/README.md"))?;
        let readme = filled(&readme, &[("name", name), ("message", self.message.trim())]);
        starter.insert("README.md".into(), readme);

        let (engine, info) = self.engine.type_and_info()?;
        let tests = engine_tests(name, engine, info);
        let checks = checks(&commit.solution, &format!("{name}::ch01_rules"), &tests)?;
        let task = Task {
            engines: vec![engine.into()],
            drill: Some(self.answer.for_the_coach(&self.message, has_work_after)),
            ..Task::new(name.clone(), folder, self.hints, needs)
        };
        Ok(Package { task, starter, solution: commit.solution, checks, change })
    }
}

/// Where a snapshot varies from run to run, all that we know is that its old lines go.
fn emptied_snapshots(package: &Files) -> Files {
    let paths = package.keys().filter(|path| path.ends_with(".snap"));
    paths.map(|path| (path.clone(), snapshot_file(""))).collect()
}

/// Each is some source files, by their paths in the workshop.
fn ways_to_put_the_bug_back(
    commit: &Commit,
    source: &TaskFolder,
    folder: &str,
) -> Result<Vec<Files>> {
    let mut ways = Vec::new();
    for buggy in [&source.edited(&commit.right, "bug-elsewhere")?, &commit.edited] {
        let mut files = Files::new();
        for (path, text) in changes(&commit.right, buggy) {
            if path.starts_with("src/") {
                files.insert(format!("{folder}/{path}"), text);
            }
        }
        if !files.is_empty() {
            ways.push(files);
        }
    }
    Ok(ways)
}

fn commit_diff(before: &Files, after: &Files) -> String {
    let mut text = String::new();
    for (path, new) in after {
        let diff = TextDiff::from_lines(before.get(path).map_or("", String::as_str), new.as_str());
        text += &diff.unified_diff().header(&format!("a/{path}"), &format!("b/{path}")).to_string();
    }
    text
}
