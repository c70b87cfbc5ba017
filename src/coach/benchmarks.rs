//! Does each benchmark time moves? In the coach's copy, criterion counts moves and reads no clock.

use crate::notes::{Benchmarks, Task};
use crate::objection::Objection;
use crate::program::{self, Program};
use crate::trial::Trial;
use crate::{Result, files, progress};
use std::collections::BTreeMap;

const PATIENCE: u64 = 120;

/// How many moves one timed call played, by the engine's name.
type Moves = BTreeMap<String, u64>;

pub fn judge(task: &Task, Benchmarks { moves, counting, stand_in }: &Benchmarks) -> Result<()> {
    let yours = files::read(&task.folder, ".rs")?;
    let mut changes = counting.clone();
    for (path, text) in yours.iter().filter(|(path, _)| path.starts_with("benches/")) {
        changes.insert(format!("{}/{path}", task.folder), format!("{text}\n{stand_in}"));
    }
    let trial = Trial::build(task, &changes)?;

    progress::doing("Counting the moves in your benchmarks");
    let mut timed = Vec::new();
    for program in trial.yours.iter().filter(|program| program.source.starts_with("benches/")) {
        let benchmarks = program.list("benchmark")?;
        if benchmarks.is_empty() {
            let source = program.source.clone();
            let has_criterion_main = yours[&source].contains("criterion_main!");
            return Objection::NoBenchmark { source, has_criterion_main }.raise();
        }
        for benchmark in benchmarks {
            timed.push(moves_timed(program, benchmark)?);
        }
    }
    for engine in task.engines.clone() {
        let most = timed.iter().filter_map(|moves| moves.get(&engine).copied()).max().unwrap_or(0);
        if most < *moves {
            return Objection::TimesTooFewMoves { engine, wanted: *moves, most }.raise();
        }
    }
    Ok(())
}

fn moves_timed(program: &Program, benchmark: String) -> Result<Moves> {
    let report = files::scratch("moves")?.join("timed.json");
    // Without `--bench`, criterion calls the timed closure just once.
    let mut command = program.command();
    command.args(["--exact", &benchmark]).env("COACH_MOVES", &report);
    if let Some(failure) = program::run(&mut command, PATIENCE)?.failure() {
        return Objection::FailsBenchmark { benchmark, failure }.raise();
    }
    // Only `iter_custom` never has criterion start and stop its measurement.
    let Ok(report) = files::text(report) else {
        return Objection::KeepsItsOwnTime { benchmark }.raise();
    };
    let moves: Moves = serde_json::from_str(&report)?;
    if moves.is_empty() {
        return Objection::TimesNoMoves { benchmark }.raise();
    }
    Ok(moves)
}
