//! What a drill and a pull request share: one commit on a base project, and the answer to it.
//!
//! | in the task's folder | what it holds |
//! |---|---|
//! | `intended` | the edits that the message promises |
//! | `bug` | further edits, which the solution takes back |
//! | `new-test` | a test that the solution adds |
//! | `snapshots/commit` | each snapshot that the commit's code prints differently, or no longer takes |
//! | `snapshots/fixed` | the same for the solution, if the commit has a bug |

use super::base::Base;
use super::change::Versions;
use super::notes::{self, ChangedFile, Decision, Files};
use super::task_folder::TaskFolder;
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::collections::BTreeSet;

pub const PARTS: [&str; 5] = ["task.toml", "intended", "bug", "new-test", "snapshots"];

/// The `[answer]` of a `task.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    decision: Decision,
    /// Words of the line that a careful reviewer would point at. The sweep gives them to the coach.
    point_at: Option<String>,
    /// Words of lines that show the bug, though the solution has them too.
    #[serde(default)]
    also_shown_by: Vec<String>,
    why: String,
}

impl Answer {
    pub fn check_against(&self, source: &TaskFolder) -> Result<()> {
        let is_sent_back = self.decision == Decision::SendBack;
        ensure!(
            source.has("bug") == is_sent_back && self.point_at.is_some() == is_sent_back,
            "in {}/task.toml: a commit to send back has both a `bug` folder and `point_at`, \
             and a commit to merge has neither",
            source.path
        );
        Ok(())
    }

    pub fn for_the_coach(&self, message: &str, has_work_after: bool) -> notes::Drill {
        let (message, why) = (message.to_string(), self.why.trim().to_string());
        notes::Drill { message, decision: self.decision, why, has_work_after }
    }
}

/// Each field is the whole project.
pub struct Commit {
    pub before: Files,
    /// With the commit's edits, but with no snapshot accepted.
    pub edited: Files,
    /// The same, with every snapshot accepted.
    pub accepted: Files,
    /// As the commit should have been.
    pub right: Files,
    pub solution: Files,
}

impl Commit {
    pub fn on(base: &Base, before: Files, source: &TaskFolder) -> Result<Commit> {
        let intended = source.edited(&before, "intended")?;
        let edited = source.edited(&intended, "bug")?;
        let accepted = base.with_snapshots(&edited, &source.files_in("snapshots/commit"));
        let right = if source.has("bug") {
            base.with_snapshots(&intended, &source.files_in("snapshots/fixed"))
        } else {
            accepted.clone()
        };
        let solution = source.edited(&right, "new-test")?;
        Ok(Commit { before, edited, accepted, right, solution })
    }

    /// What a reviewer reads: each file that `handed_out` changes or deletes, and each snapshot that
    /// insta offers. Where the commit has changed a snapshot itself, that is what is under review.
    pub fn change(&self, handed_out: &Files, offered: Files, answer: &Answer) -> Vec<ChangedFile> {
        let committed = changes(&self.before, handed_out);
        let mut after = offered;
        after.extend(committed.clone());
        let versions = Versions { before: &self.before, after: &after, right: &self.right };
        let file = |path: &String| {
            let is_pending = after.contains_key(path) && !committed.contains_key(path);
            versions.of_file(path, is_pending, &answer.also_shown_by)
        };
        let paths = BTreeSet::from_iter(after.keys().chain(deletions(&self.before, handed_out)));
        paths.into_iter().map(file).collect()
    }
}

/// The files of `after` that are new, or not as they were.
pub fn changes(before: &Files, after: &Files) -> Files {
    after.clone().into_iter().filter(|(path, text)| before.get(path) != Some(text)).collect()
}

/// The paths of `before` that `after` no longer has.
pub fn deletions<'a>(before: &'a Files, after: &Files) -> impl Iterator<Item = &'a String> {
    before.keys().filter(|path| !after.contains_key(*path))
}
