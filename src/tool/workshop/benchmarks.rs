//! A benchmark exercise is a package that depends on engines, and on criterion.

use super::edits::replaced;
use super::notes::{Benchmarks, Files, Needs, Task};
use super::package::{Package, using_solutions};
use super::task_folder::{Kind, TASKS, TaskFolder};
use crate::tool::embedded;
use anyhow::{Context, Result};
use crab_cups::chapters::EngineInfo;
use serde::Deserialize;

/// A benchmark exercise's `task.toml`. Beside it are `starter/`, and `solution/` to lay over that.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// For the book's table of benchmark exercises.
    you_do: String,
    brief: String,
    /// Each must be timed.
    engines: Vec<Engine>,
    /// How many moves one timed call must play.
    moves: u64,
    hints: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Engine {
    #[serde(rename = "type")]
    type_name: String,
    /// As for `--engine`.
    name: String,
    /// Its path in the workshop.
    file: String,
}

impl Exercise {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&["task.toml", "starter", "solution"])?;
        let name = source.name.clone();
        let mut starter = source.files_in("starter");
        starter.insert("README.md".into(), self.readme(&name));
        let solution = source.edited(&starter, "solution")?;

        let mut counting = Files::from([
            ("solutions/src/lib.rs".into(), "pub mod chapters;\npub mod move_counts;\n".into()),
            ("solutions/src/move_counts.rs".into(), shared("move_counts.rs")?),
        ]);
        for engine in &self.engines {
            counting.insert(engine.file.clone(), engine.counting_its_moves()?);
        }
        let stand_in = shared("counting_criterion.rs")?;
        let needs = Needs::Benchmarks(Benchmarks { moves: self.moves, counting, stand_in });
        let engines = self.engines.into_iter().map(|engine| engine.type_name).collect();
        let folder = format!("exercises/{name}");
        let task = Task { engines, ..Task::new(name, folder, self.hints, needs) };
        Ok(Package { task, starter, solution, checks: Files::new(), change: vec![] })
    }

    fn readme(&self, name: &str) -> String {
        format!(
            "# {name}\n\n{}\n\n```sh\ncargo bench -p {name}\n```\n\n\
             Stuck? `cargo coach hint {name}`. Finished? `cargo coach check {name}`.\n",
            self.brief.trim()
        )
    }
}

impl Engine {
    /// The chapter's finished file, with a count at the start of each move.
    fn counting_its_moves(&self) -> Result<String> {
        let Engine { type_name, name, file } = self;
        let info = EngineInfo::named(name).with_context(|| format!("there is no engine {name}"))?;
        let source = embedded::text(&format!("src/chapters/{}", info.source))?;
        let (source, solutions) = if file.starts_with("solutions/") {
            (source, "crate")
        } else {
            (using_solutions(&source), "solutions")
        };
        let opening = "fn play_move(&mut self) -> Move {";
        let count = format!("{solutions}::move_counts::add_one({type_name:?});");
        replaced(&source, opening, &format!("{opening} {count}"))
    }
}

/// Every benchmark exercise, as Markdown for the book.
pub fn table_of_benchmarks() -> Result<String> {
    let mut table = "| command | you |\n|---|---|".to_string();
    for folder in Kind::Benchmarks.folders()? {
        let Exercise { you_do, .. } = folder.table()?;
        table += &format!("\n| `cargo bench -p {}` | {you_do} |", folder.name);
    }
    Ok(table)
}

fn shared(file: &str) -> Result<String> {
    embedded::text(&format!("{TASKS}/benchmarks/{file}"))
}
