//! The working package that a drill's commit is applied to.

use super::task::{SUPPORT, manifest, snapshot_file, sort_imports, support};
use super::{Files, folder};
use crate::embedded;
use crate::mistakes::example;
use anyhow::{Context, Result};
use crab_cups::chapters::ch01_rules::{labels_after_one, trace};
use crab_cups::chapters::{ENGINES, EngineInfo};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    Array,
    Map,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Snapshot {
    Trace,
    Insides,
    /// A trace of three moves, on a circle of five.
    FiveCups,
    /// A trace of three moves, on a circle of twelve.
    TwelveCups,
    /// What `src/summary.rs` says of part 1.
    Summary,
}

impl Engine {
    fn file(&self) -> &'static str {
        match self {
            Engine::Array => "array",
            Engine::Map => "map",
        }
    }

    pub fn type_and_info(&self) -> Result<(&'static str, &'static EngineInfo)> {
        let name = match self {
            Engine::Array => "SuccessorArray",
            Engine::Map => "SuccessorMap",
        };
        let source = format!("ch06_successor_array/{}.rs", self.file());
        let info = ENGINES.iter().find(|info| info.source == source);
        Ok((name, info.context("chapter 6 has moved")?))
    }
}

const SUMMARY: &str = "use crate::ch01_rules::{Engine, labels_after_one};

/// Plays a game, and says how it went.
pub fn summary(game: &mut dyn Engine, moves: u64) -> String {
    game.play(moves);
    let answer = labels_after_one(game);
    format!(\"moves: {moves}\\nanswer: {answer}\\n\")
}
";

pub fn package(name: &str, engine: &Engine, snapshots: &[Snapshot]) -> Result<Files> {
    let (engine_type, info) = engine.type_and_info()?;
    let rules = folder("src/chapters/ch01_rules")?.into_iter();
    let rules = rules.map(|(path, text)| {
        (format!("src/ch01_rules/{path}"), text.replace("crab_cups::chapters", name))
    });
    let mut package: Files = rules.collect();
    let mut modules = "pub mod ch01_rules;\nmod engine;\n".to_string();
    let mut features = "insta.workspace = true";
    let mut tests = sort_imports(&format!(
        "#![allow(unused_imports)] // They are here for any test that you add.\n\nmod support;\n\n\
         use {name}::ch01_rules::*;\nuse {name}::{engine_type};\n\
         use insta::{{assert_snapshot, with_settings}};\nuse support::*;\n"
    ));

    for snapshot in snapshots {
        let (test, file, start, call, text) = match snapshot {
            Snapshot::Trace => {
                let text = trace(info.start(&example(), 9)?.as_mut(), 10);
                (
                    "ten_moves",
                    "trace",
                    "example(9)".to_string(),
                    "trace(&mut game, 10)".to_string(),
                    text,
                )
            }
            Snapshot::TwelveCups => {
                let text = trace(info.start(&example(), 12)?.as_mut(), 3);
                (
                    "twelve_cups",
                    "twelve_cups",
                    "example(12)".to_string(),
                    "trace(&mut game, 3)".to_string(),
                    text,
                )
            }
            Snapshot::FiveCups => {
                let text = trace(info.start(&"32415".parse()?, 5)?.as_mut(), 3);
                let start =
                    format!("{engine_type}::start(&\"32415\".parse().unwrap(), 5).unwrap()");
                ("five_cups", "five_cups", start, "trace(&mut game, 3)".to_string(), text)
            }
            Snapshot::Insides => {
                let text =
                    embedded::snapshot(&format!("ch06_successor_{}_insides", engine.file()))?;
                (
                    "ten_moves_inside",
                    "insides",
                    "example(9)".to_string(),
                    "insides(&mut game)".to_string(),
                    text,
                )
            }
            Snapshot::Summary => {
                package.insert("src/summary.rs".into(), SUMMARY.into());
                modules += "pub mod summary;\n";
                features = "insta = { workspace = true, features = [\"filters\"] }";
                let mut game = info.start(&example(), 9)?;
                game.play(100);
                let text = format!("moves: 100\nanswer: {}\n", labels_after_one(game.as_ref()));
                (
                    "part_1",
                    "summary",
                    "example(9)".to_string(),
                    format!("{name}::summary::summary(&mut game, 100)"),
                    text,
                )
            }
        };
        package.insert(format!("snapshots/{file}.snap"), snapshot_file(&text));
        tests += &format!(
            "\n#[test]\nfn {test}() {{\n    let mut game: {engine_type} = {start};\n    \
             with_settings!({{ snapshot_path => \"../snapshots\", prepend_module_to_snapshot => false }}, {{\n        \
             assert_snapshot!(\"{file}\", {call});\n    }});\n}}\n"
        );
    }

    let source = embedded::text(&format!("src/chapters/{}", info.source))?;
    let dependencies = format!("[dev-dependencies]\n{features}\nrstest.workspace = true\n");
    package.extend([
        ("Cargo.toml".into(), manifest(name, &dependencies)),
        ("src/lib.rs".into(), format!("{modules}\npub use engine::{engine_type};\n")),
        ("src/engine.rs".into(), source.replace("crate::chapters", "crate")),
        (SUPPORT.into(), support(name)?),
        ("tests/main.rs".into(), tests),
    ]);
    Ok(package)
}
