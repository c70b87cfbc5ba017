//! A benchmark exercise is a package that depends on engines, and on criterion.

use super::edits::replaced;
use super::notes::{Files, Needs, Task};
use super::package::{Package, manifest};
use super::task_folder::TaskFolder;
use crate::tool::embedded;
use anyhow::Result;
use serde::Deserialize;

/// One table of `benchmarks.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    brief: String,
    dependencies: String,
    /// Each engine to time: its type, its file in the workshop, and the finished file in `src/chapters`.
    engines: Vec<(String, String, String)>,
    /// How many moves one timed call must play.
    moves: u64,
    /// `benches/speed.rs` as handed out. Where it is empty, the `[[bench]]` table is left to write too.
    starter: String,
    solution: String,
    hints: Vec<String>,
}

const BENCH_TABLE: &str = "\n[[bench]]\nname = \"speed\"\nharness = false\n";

impl Exercise {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        let name = source.name.clone();
        let package = |benchmark: &str| {
            let table = if benchmark.is_empty() { "" } else { BENCH_TABLE };
            let dependencies = format!("[dev-dependencies]\n{}{table}", self.dependencies);
            let readme = format!(
                "# {name}\n\n{}\n\n```sh\ncargo bench -p {name}\n```\n\n\
                 Stuck? `cargo coach hint {name}`. Finished? `cargo coach check {name}`.\n",
                self.brief.trim()
            );
            Files::from([
                ("Cargo.toml".into(), manifest(&name, &dependencies)),
                ("README.md".into(), readme),
                ("src/lib.rs".into(), "//! The work is in `benches/speed.rs`.\n".into()),
                (
                    "benches/speed.rs".into(),
                    if benchmark.is_empty() { "\n" } else { benchmark }.into(),
                ),
            ])
        };
        let (starter, solution) = (package(&self.starter), package(&self.solution));

        let counters = format!(
            "pub mod chapters;\nuse std::sync::atomic::AtomicU64;\n\
             pub static MOVES: [AtomicU64; {0}] = [const {{ AtomicU64::new(0) }}; {0}];\n",
            self.engines.len()
        );
        let mut counting = Files::from([("solutions/src/lib.rs".into(), counters)]);
        for (index, (_, path, source)) in self.engines.iter().enumerate() {
            let solutions = if path.starts_with("solutions/") { "crate" } else { "solutions" };
            let source = embedded::text(&format!("src/chapters/{source}"))?;
            let source = source.replace("crate::", &format!("{solutions}::"));
            let opening = "fn play_move(&mut self) -> Move {\n";
            let count = format!(
                "{solutions}::MOVES[{index}].fetch_add(1, std::sync::atomic::Ordering::Relaxed);"
            );
            counting
                .insert(path.clone(), replaced(&source, opening, &format!("{opening}{count}\n"))?);
        }
        let stand_in = embedded::text("src/tool/workshop/count-moves.rs.in")?;
        let needs = Needs::Benchmarks { moves: self.moves, counting, stand_in };
        let engines = self.engines.into_iter().map(|(engine, ..)| engine).collect();
        let folder = format!("exercises/{name}");
        let task = Task { engines, ..Task::new(name, folder, self.hints, needs) };
        Ok(Package { task, starter, solution, checks: Files::new(), change: vec![] })
    }
}
