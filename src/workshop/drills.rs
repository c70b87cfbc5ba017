//! A drill is chapters 1 and 6 with one commit applied, and a snapshot test to judge it by.

use super::task::{Task, check_engine, manifest, snapshot_file};
use super::{Files, edit, folder};
use crate::embedded;
use crate::mistakes::{Mistake, example, trace};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use similar::TextDiff;
use std::collections::BTreeMap;

/// One table of `drills.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drill {
    message: String,
    engine: Engine,
    snapshot: Snapshot,
    /// Whether its test passes as handed out.
    #[expect(dead_code, reason = "the workshop's tests hold the drill to it")]
    passes: bool,
    /// Its diff is different on every run, so the book cannot show it.
    #[expect(dead_code, reason = "the workshop's tests then record no diff")]
    #[serde(default)]
    varies: bool,
    /// Edits that the message promises: file, old text, new text. The solution keeps them.
    #[serde(default)]
    intended: Vec<(String, String, String)>,
    /// What those edits do to every line of the snapshot: old text, new text.
    #[serde(default)]
    reworded: Vec<(String, String)>,
    /// Edits that the solution takes back. A drill with none is to be accepted.
    #[serde(default)]
    faulty: Vec<(String, String, String)>,
    /// The fault's name in the catalogue.
    mistake: Option<String>,
    /// The commit also accepted the snapshot of that mistake.
    #[serde(default)]
    already_accepted: bool,
    /// A test for the solution to add, where the drill's own cannot see the fault.
    new_test: Option<String>,
    why: String,
    hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Engine {
    Array,
    Map,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Snapshot {
    Trace,
    Insides,
}

impl Engine {
    fn file_and_type(&self) -> (&'static str, &'static str) {
        match self {
            Engine::Array => ("array", "SuccessorArray"),
            Engine::Map => ("map", "SuccessorMap"),
        }
    }
}

impl Snapshot {
    fn name_and_call(&self) -> (&'static str, &'static str) {
        match self {
            Snapshot::Trace => ("trace", "trace(&mut game, 10)"),
            Snapshot::Insides => ("insides", "insides(&mut game)"),
        }
    }
}

pub fn all() -> Result<Vec<Task>> {
    let drills: BTreeMap<String, Drill> =
        toml::from_str(&embedded::text("src/workshop/drills.toml")?)?;
    let task = |(name, drill): (String, Drill)| drill.into_task(name.clone()).context(name);
    drills.into_iter().map(task).collect()
}

impl Drill {
    fn into_task(self, name: String) -> Result<Task> {
        let mistake = self.mistake.as_deref().map(Mistake::named).transpose()?;
        let (_, engine) = self.engine.file_and_type();
        let snapshot_path = format!("snapshots/{}.snap", self.snapshot.name_and_call().0);
        let before = self.package_before(&name)?;

        let mut solution = before.clone();
        for (path, old, new) in &self.intended {
            edit(&mut solution, path, old, new)?;
        }
        let mut starter = solution.clone();
        for (path, old, new) in &self.faulty {
            edit(&mut starter, path, old, new)?;
        }
        if self.already_accepted {
            let wrong = trace(mistake.map(|mistake| mistake.slip), &example(), 9, 10)?;
            starter.insert(snapshot_path.clone(), snapshot_file(&wrong));
        }
        starter.insert("commit.diff".into(), commit_diff(&before, &starter));
        starter.insert("README.md".into(), self.readme(&name));

        for (old, new) in &self.reworded {
            let text = &solution[&snapshot_path];
            ensure!(text.contains(old), "{snapshot_path} has no {old:?} to reword");
            solution.insert(snapshot_path.clone(), text.replace(old, new));
        }
        let decision = if self.faulty.is_empty() { "accept" } else { "reject" };
        solution.insert("decision.txt".into(), format!("{decision}\n"));
        let catalogued = mistake.map(|Mistake { name, cause, cure, .. }| {
            format!("\n\nIn the book's catalogue of mistakes this is `{name}`.\n{cause}\n{cure}")
        });
        let mut notes =
            vec![("why", self.why.trim().to_string() + &catalogued.unwrap_or_default())];
        if let Some(test) = &self.new_test {
            solution.entry("tests/main.rs".into()).and_modify(|text| *text += test);
            notes.push(("needs", "a test that fails on the commit".to_string()));
        }

        let check = check_engine(&format!("{name}::ch01_rules"), &format!("{name}::{engine}"));
        Ok(Task { name, kind: "drills", starter, solution, hints: self.hints, check, notes })
    }

    fn package_before(&self, name: &str) -> Result<Files> {
        let (file, engine) = self.engine.file_and_type();
        let (snapshot, call) = self.snapshot.name_and_call();
        let rules = folder("src/chapters/ch01_rules")?.into_iter();
        let mut package: Files =
            rules.map(|(path, text)| (format!("src/ch01_rules/{path}"), text)).collect();
        let source = embedded::text(&format!("src/chapters/ch06_successor_array/{file}.rs"))?;
        let support = embedded::text("tests/support.rs")?;
        let stored = embedded::snapshot(&format!("ch06_successor_{file}_{snapshot}"))?;
        let tests = (embedded::text("src/workshop/drill-tests.rs.in")?)
            .replace("{{drill}}", name)
            .replace("{{engine}}", engine)
            .replace("{{snapshot}}", snapshot)
            .replace("{{call}}", call);
        package.extend([
            ("Cargo.toml".into(), manifest(name, "[dev-dependencies]\ninsta.workspace = true\n")),
            (
                "src/lib.rs".into(),
                format!("pub mod ch01_rules;\nmod engine;\n\npub use engine::{engine};\n"),
            ),
            ("src/engine.rs".into(), source.replace("crate::chapters", "crate")),
            ("tests/support.rs".into(), support.replace("crab_cups::chapters", name)),
            ("tests/main.rs".into(), tests),
            (format!("snapshots/{snapshot}.snap"), snapshot_file(&stored)),
        ]);
        Ok(package)
    }

    fn readme(&self, name: &str) -> String {
        format!(
            "# {name}\n\nThis commit has been applied. Would you merge it as it stands?\n\n```text\n{}\n```\n\n\
             Run its test and read what changed. The commit itself is in `commit.diff`.\n\n\
             ```sh\ncargo insta test -p {name} --review\n```\n\n\
             Without `cargo-insta`, `cargo test -p {name}` prints the same diff.\n\n\
             If you would merge it, accept any new snapshot and run `cargo coach accept {name}`. If not, mend the\n\
             code, keep whatever the message rightly promises, and run `cargo coach reject {name}`.\n",
            self.message.trim()
        )
    }
}

fn commit_diff(before: &Files, after: &Files) -> String {
    let changes = |(path, old): (&String, &String)| {
        let diff = TextDiff::from_lines(old, &after[path]);
        diff.unified_diff().header(&format!("a/{path}"), &format!("b/{path}")).to_string()
    };
    before.iter().map(changes).collect()
}
