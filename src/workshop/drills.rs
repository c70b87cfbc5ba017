//! A drill is chapters 1 and 6 with one commit applied, and snapshot tests to judge it by.

use super::drill_package::{self, Engine, Snapshot};
use super::edits::patched;
use super::notes::{self, Decision, Files, Needs, Task};
use super::package::{Package, checks, engine_tests, snapshot_file};
use crate::mistakes::trace_of;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, de::IgnoredAny};
use similar::TextDiff;

/// Old and new text, wherever it stands in a snapshot.
type Rewording = (String, String);

/// One table of `drills.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    message: String,
    engine: Engine,
    /// There is one test for each.
    snapshots: Vec<Snapshot>,
    /// Whether they `pass` as handed out, `fail`, or fail and `vary`. The book's steps hold them to it.
    #[serde(rename = "tests")]
    _tests: IgnoredAny,
    decision: Decision,
    /// Edits that the message promises. The solution keeps them.
    #[serde(default)]
    intended: Files,
    /// What those edits do to the snapshots.
    #[serde(default)]
    reworded: Vec<Rewording>,
    /// Edits that the solution takes back.
    #[serde(default)]
    faulty: Files,
    /// What the commit did to the stored snapshots, if it touched them.
    stored: Option<Stored>,
    /// Where the drill's own tests cannot see the fault.
    blind_spot: Option<BlindSpot>,
    why: String,
    hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
enum Stored {
    /// It accepted the trace of this mistake from the catalogue.
    Mistake(String),
    /// It accepted these changes.
    Reworded(Vec<Rewording>),
    /// It is a merge of two branches, each of which made one of the two rewordings.
    Conflict,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlindSpot {
    /// What the coach tells a learner whose tests miss the fault.
    advice: String,
    /// A test for the solution to add.
    #[serde(default)]
    new_test: Files,
    /// The same fault in another file, which the coach can put back without undoing the learner's work.
    #[serde(default)]
    elsewhere: Files,
}

impl Drill {
    pub fn into_package(self, name: String) -> Result<Package> {
        let before = drill_package::package(&name, &self.engine, &self.snapshots)?;
        let intended = edited(&before, &self.intended)?;
        let mut solution = reworded(&intended, &self.reworded)?;

        let mut starter = edited(&intended, &self.faulty)?;
        match &self.stored {
            Some(Stored::Mistake(name)) => {
                let wrong = trace_of(name, 9, 10)?;
                starter.insert("snapshots/trace.snap".into(), snapshot_file(&wrong));
            }
            Some(Stored::Reworded(changes)) => starter = reworded(&starter, changes)?,
            Some(Stored::Conflict) => starter = conflicted(&starter, &self.reworded)?,
            None => {}
        }
        starter.insert("commit.diff".into(), commit_diff(&before, &starter));
        starter.insert("README.md".into(), self.readme(&name));

        let (engine, info) = self.engine.type_and_info()?;
        let tests = engine_tests(&name, engine, info);
        let folder = format!("drills/{name}");
        let mut needs = Needs::Nothing;
        if let Some(BlindSpot { advice, new_test, elsewhere }) = self.blind_spot {
            solution = edited(&solution, &new_test)?;
            let faults = [edited(&intended, &elsewhere)?, starter.clone()].map(|faulty| {
                let is_fault = |(path, text): &(String, String)| {
                    path.starts_with("src/") && intended[path] != *text
                };
                let changed = faulty.into_iter().filter(is_fault);
                changed.map(|(path, text)| (format!("{folder}/{path}"), text)).collect::<Files>()
            });
            let faults = faults.into_iter().filter(|files| !files.is_empty()).collect();
            needs = Needs::TestThatCatches { faults, what: advice };
        }

        let why = self.why.trim().to_string();
        let checks = checks(&solution, &format!("{name}::ch01_rules"), &tests)?;
        let drill = Some(notes::Drill { message: self.message, decision: self.decision, why });
        let task =
            Task { name, folder, hints: self.hints, engines: vec![engine.into()], needs, drill };
        Ok(Package { task, starter, solution, checks })
    }

    fn readme(&self, name: &str) -> String {
        format!(
            "# {name}\n\nThis commit has been applied. Would you merge it as it stands?\n\n```text\n{}\n```\n\n\
             Run its tests and read what changed. The commit itself is in `commit.diff`.\n\n\
             ```sh\ncargo insta test -p {name} --review\n```\n\n\
             Without `cargo-insta`, `cargo test -p {name}` prints the same diff.\n\n\
             If you would merge it, accept any new snapshot and run `cargo coach merge {name}`. If not, run\n\
             `cargo coach send-back {name}`, and then mend it, keeping whatever the message rightly promises.\n",
            self.message.trim()
        )
    }
}

/// `edits` has a diff for each path that is to change.
fn edited(package: &Files, edits: &Files) -> Result<Files> {
    let mut package = package.clone();
    for (path, diff) in edits {
        let text = package.get_mut(path).with_context(|| format!("there is no {path}"))?;
        *text = patched(text, diff).context(path.clone())?;
    }
    Ok(package)
}

fn snapshots(package: &mut Files) -> impl Iterator<Item = (&String, &mut String)> {
    package.iter_mut().filter(|(path, _)| path.ends_with(".snap"))
}

fn reworded(package: &Files, changes: &[Rewording]) -> Result<Files> {
    let mut package = package.clone();
    for (path, text) in snapshots(&mut package) {
        for (old, new) in changes {
            ensure!(text.contains(old), "{path} has no {old:?} to reword");
            *text = text.replace(old, new);
        }
    }
    Ok(package)
}

/// The snapshots as git leaves them when two branches have changed neighbouring lines.
fn conflicted(package: &Files, changes: &[Rewording]) -> Result<Files> {
    let (ours, theirs) = changes.split_at_checked(1).context("a conflict needs two rewordings")?;
    let (mut merged, theirs) = (reworded(package, ours)?, reworded(package, theirs)?);
    for (path, text) in snapshots(&mut merged) {
        let pairs: Vec<_> =
            text.split_inclusive('\n').zip(theirs[path].split_inclusive('\n')).collect();
        let hunk = |pairs: &[(&str, &str)]| {
            let (ours, theirs): (String, String) = pairs.iter().copied().unzip();
            if ours == theirs {
                ours
            } else {
                format!("<<<<<<< HEAD\n{ours}=======\n{theirs}>>>>>>> branch\n")
            }
        };
        *text =
            pairs.chunk_by(|one, next| (one.0 == one.1) == (next.0 == next.1)).map(hunk).collect();
    }
    Ok(merged)
}

fn commit_diff(before: &Files, after: &Files) -> String {
    let changes = |(path, old): (&String, &String)| {
        let diff = TextDiff::from_lines(old, &after[path]);
        diff.unified_diff().header(&format!("a/{path}"), &format!("b/{path}")).to_string()
    };
    before.iter().map(changes).collect()
}
