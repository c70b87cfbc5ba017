//! A drill is chapters 1 and 6 with one commit applied, and a snapshot test to judge it by.

use super::task::{Task, check_engine, manifest, snapshot_file};
use super::{Files, edit, folder};
use crate::embedded;
use crate::mistakes::{Mistake, example, trace};
use anyhow::{Context, Result};
use serde::Deserialize;
use similar::TextDiff;
use std::collections::BTreeMap;

/// One table of `drills.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drill {
    message: String,
    /// `array` or `map`.
    engine: String,
    /// `trace` or `insides`.
    snapshot: String,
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

pub fn all() -> Result<Vec<Task>> {
    let drills: BTreeMap<String, Drill> =
        toml::from_str(&embedded::text("src/workshop/drills.toml")?)?;
    drills.into_iter().map(|(name, drill)| drill.into_task(name)).collect()
}

impl Drill {
    fn into_task(self, name: String) -> Result<Task> {
        let mistake = self
            .mistake
            .as_deref()
            .map(|name| Mistake::named(name).context("no such mistake"))
            .transpose()?;
        let engine = if self.engine == "map" { "SuccessorMap" } else { "SuccessorArray" };
        let snapshot_path = format!("snapshots/{}.snap", self.snapshot);
        let before = self.package_before(&name, engine)?;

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
            solution.entry(snapshot_path.clone()).and_modify(|text| *text = text.replace(old, new));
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

    fn package_before(&self, name: &str, engine: &str) -> Result<Files> {
        let rules = folder("src/chapters/ch01_rules")?.into_iter();
        let mut package: Files =
            rules.map(|(path, text)| (format!("src/ch01_rules/{path}"), text)).collect();
        let source =
            embedded::text(&format!("src/chapters/ch06_successor_array/{}.rs", self.engine))?;
        let support = embedded::text("tests/support.rs")?;
        let snapshot = &self.snapshot;
        let stored = embedded::snapshot(&format!("ch06_successor_{}_{snapshot}", self.engine))?;
        let call = if snapshot == "trace" { "trace(&mut game, 10)" } else { "insides(&mut game)" };
        let tests = format!(
            "#![allow(unused)] // The helpers are here for any test that you add.\n\nmod support;\n\n\
             use {name}::{engine};\nuse {name}::ch01_rules::*;\nuse support::*;\n\n#[test]\nfn ten_moves() {{\n    \
             let mut game: {engine} = example(9);\n    snapshot(\"{snapshot}\", {call});\n}}\n"
        );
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
