//! A drill is working code with one commit applied, and snapshot tests to judge it by. The code is
//! either chapters 1 and 6, in a package of its own, or Pinch, where the commit is a pull request.

use super::change::Versions;
use super::drill_package::{self, Engine, Snapshot};
use super::edits::patched;
use super::notes::{self, ChangedFile, Decision, Files, Needs, REPOSITORY, Task};
use super::package::{Package, checks, engine_tests, recorded, snapshot_file};
use super::pinch;
use crate::tool::embedded;
use crate::tool::mistakes::trace_of;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use similar::TextDiff;

/// Old and new text, wherever it stands in a snapshot.
type Rewording = (String, String);

/// One table of `drills.toml` or `pulls.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    message: String,
    /// A pull request has none, and nor has it the next two.
    engine: Option<Engine>,
    /// There is one test for each.
    #[serde(default)]
    snapshots: Vec<Snapshot>,
    /// Whether they `pass` as handed out, `fail`, or fail and `vary`. The book's steps hold them to it.
    tests: Option<String>,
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
    /// Words of lines that show the fault, though the solution has them too.
    #[serde(default)]
    also_shown_by: Vec<String>,
    /// A test for the solution to add.
    #[serde(default)]
    new_test: Files,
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
    /// The same fault in another file, which the coach can put back without undoing the learner's work.
    #[serde(default)]
    elsewhere: Files,
}

impl Drill {
    pub fn into_package(self, name: String) -> Result<Package> {
        match &self.engine {
            Some(engine) => self.on_cups(name, engine),
            None => self.on_pinch(name),
        }
    }

    fn on_cups(&self, name: String, engine: &Engine) -> Result<Package> {
        let before = drill_package::package(&name, engine, &self.snapshots)?;
        let intended = edited(&before, &self.intended)?;
        let right = reworded(&intended, &self.reworded)?;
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
        let change = self.change(&before, &starter, self.pending(&name, &starter)?, &right);
        let solution = edited(&right, &self.new_test)?;
        let has_work_after = solution != starter && solution != before;

        let folder = format!("drills/{name}");
        let mut needs = Needs::Nothing;
        if let Some(BlindSpot { advice, elsewhere }) = &self.blind_spot {
            let faults = [edited(&intended, elsewhere)?, starter.clone()].map(|faulty| {
                let changed = changes(&intended, &faulty).into_iter();
                let in_code = changed.filter(|(path, _)| path.starts_with("src/"));
                in_code.map(|(path, text)| (format!("{folder}/{path}"), text)).collect::<Files>()
            });
            let faults = faults.into_iter().filter(|files| !files.is_empty()).collect();
            needs = Needs::TestThatCatches { faults, what: advice.clone() };
        }
        starter.insert("commit.diff".into(), commit_diff(&before, &starter));
        let readme =
            embedded::text("book/workshop/tasks/drills/README.md")?.replace("{{name}}", &name);
        starter.insert("README.md".into(), readme.replace("{{message}}", self.message.trim()));

        let (engine, info) = engine.type_and_info()?;
        let tests = engine_tests(&name, engine, info);
        let checks = checks(&solution, &format!("{name}::ch01_rules"), &tests)?;
        let task =
            Task { engines: vec![engine.into()], needs, ..self.task(name, folder, has_work_after) };
        Ok(Package { task, starter, solution, checks, change })
    }

    /// Its author has accepted whatever the code printed.
    fn on_pinch(&self, name: String) -> Result<Package> {
        let before = pinch::main()?;
        let mut right = edited(&before, &self.intended)?;
        let mut after = edited(&right, &self.faulty)?;
        after.extend(recorded("pinch", &name, "tests/snapshots")?);
        let mended = if self.faulty.is_empty() { name.clone() } else { format!("{name}-mended") };
        right.extend(recorded("pinch", &mended, "tests/snapshots")?);

        let change = self.change(&before, &after, Files::new(), &right);
        let (starter, solution) =
            (changes(&before, &after), changes(&before, &edited(&right, &self.new_test)?));
        let task = self.task(name, REPOSITORY.into(), false);
        Ok(Package { task, starter, solution, checks: Files::new(), change })
    }

    fn task(&self, name: String, folder: String, has_work_after: bool) -> Task {
        let (message, why) = (self.message.clone(), self.why.trim().to_string());
        let drill = Some(notes::Drill { message, decision: self.decision, why, has_work_after });
        Task { drill, ..Task::new(name, folder, self.hints.clone(), Needs::Nothing) }
    }

    /// The texts that insta offers. Where they vary from run to run, all we know is that the old lines go.
    fn pending(&self, name: &str, starter: &Files) -> Result<Files> {
        if self.tests.as_deref() == Some("vary") {
            let paths = starter.keys().filter(|path| path.ends_with(".snap"));
            return Ok(paths.map(|path| (path.clone(), snapshot_file(""))).collect());
        }
        let offered =
            recorded("drills", name, "snapshots")?.into_iter().filter_map(|(path, file)| {
                Some((
                    path.strip_suffix(".new")?.into(),
                    snapshot_file(file.split_once("\n---\n")?.1),
                ))
            });
        Ok(offered.collect())
    }

    /// Where the commit has changed a snapshot itself, that is what is under review.
    fn change(
        &self,
        before: &Files,
        commit: &Files,
        pending: Files,
        right: &Files,
    ) -> Vec<ChangedFile> {
        let committed = changes(before, commit);
        let after = &pending.into_iter().chain(committed.clone()).collect();
        let versions = Versions { before, after, right };
        let file = |path: &String| {
            versions.of_file(path, !committed.contains_key(path), &self.also_shown_by)
        };
        after.keys().map(file).collect()
    }
}

/// The files of `after` that are new, or not as they were.
fn changes(before: &Files, after: &Files) -> Files {
    after.clone().into_iter().filter(|(path, text)| before.get(path) != Some(text)).collect()
}

/// `edits` has a diff for each path that is to change, or to be made.
fn edited(package: &Files, edits: &Files) -> Result<Files> {
    let mut package = package.clone();
    for (path, diff) in edits {
        let text = package.entry(path.clone()).or_default();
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
