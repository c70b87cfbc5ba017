//! The working package that a drill's commit is applied to.

use super::notes::Files;
use super::package::{SUPPORT, manifest, snapshot_file, sort_imports, support};
use crate::tool::embedded;
use crate::tool::mistakes::example;
use anyhow::{Context, Result};
use crab_cups::chapters::EngineInfo;
use crab_cups::chapters::ch01_rules::{labels_after_one, trace};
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
    pub fn type_and_info(&self) -> Result<(&'static str, &'static EngineInfo)> {
        let (engine_type, name) = match self {
            Engine::Array => ("SuccessorArray", "successor-array"),
            Engine::Map => ("SuccessorMap", "successor-map"),
        };
        Ok((engine_type, EngineInfo::named(name).context("chapter 6 has moved")?))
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
    let rules = embedded::folder("src/chapters/ch01_rules")?.into_iter();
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
        let (test, file, cups, moves) = match snapshot {
            Snapshot::Trace => ("ten_moves", "trace", 9, 10),
            Snapshot::Insides => ("ten_moves_inside", "insides", 9, 10),
            Snapshot::FiveCups => ("five_cups", "five_cups", 5, 3),
            Snapshot::TwelveCups => ("twelve_cups", "twelve_cups", 12, 3),
            Snapshot::Summary => ("part_1", "summary", 9, 100),
        };
        let (labeling, start) = match cups {
            5 => (
                "32415".parse()?,
                format!("{engine_type}::start(&\"32415\".parse().unwrap(), 5).unwrap()"),
            ),
            _ => (example(), format!("example({cups})")),
        };
        let mut game = info.start(&labeling, cups)?;
        let (call, text) = match snapshot {
            Snapshot::Insides => {
                let stored = format!("ch06_{}_insides", info.name.replace('-', "_"));
                ("insides(&mut game)".to_string(), embedded::snapshot(&stored)?)
            }
            Snapshot::Summary => {
                package.insert("src/summary.rs".into(), SUMMARY.into());
                modules += "pub mod summary;\n";
                features = "insta = { workspace = true, features = [\"filters\"] }";
                game.play(moves);
                let text = format!("moves: {moves}\nanswer: {}\n", labels_after_one(game.as_ref()));
                (format!("{name}::summary::summary(&mut game, {moves})"), text)
            }
            _ => (format!("trace(&mut game, {moves})"), trace(game.as_mut(), moves)),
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
