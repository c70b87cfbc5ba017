//! Does each benchmark time moves? In the coach's copy, criterion counts moves and reads no clock.

use crate::notes::{Files, Task};
use crate::objection::Objection;
use crate::program;
use crate::trial::Trial;
use crate::{Result, files, progress};

pub fn judge(task: &Task, moves: u64, counting: &Files, stand_in: &str) -> Result<()> {
    let yours = files::read(&task.folder, ".rs")?;
    let mut changes = counting.clone();
    for (path, text) in yours.iter().filter(|(path, _)| path.starts_with("benches/")) {
        changes.insert(format!("{}/{path}", task.folder), format!("{text}{stand_in}"));
    }
    let trial = Trial::build(task, &changes)?;

    progress::doing("Counting the moves in your benchmarks");
    // For each engine, the most moves that any benchmark timed.
    let mut most = vec![0; task.engines.len()];
    for program in trial.yours.iter().filter(|program| program.source.starts_with("benches/")) {
        let benchmarks = program.list("benchmark")?;
        if benchmarks.is_empty() {
            let cure = if yours[&program.source].contains("criterion_main!") {
                "If it calls `bench_function`, then Cargo.toml lacks a `[[bench]]` table with its name and `harness = false`."
            } else {
                "It needs a function that calls `bench_function`, and then `criterion_group!` and `criterion_main!`."
            };
            return Objection::new(format!("{} runs no benchmark", program.source)).then(cure);
        }
        for benchmark in benchmarks {
            // Without `--bench`, criterion calls the timed closure just once.
            let report = files::scratch("moves")?.join("timed.json");
            let mut command = program.command();
            let run = program::run(
                command.args(["--exact", &benchmark]).env("COACH_MOVES", &report),
                120,
            )?;
            let see = format!("See `cargo bench -p {}`.", task.name);
            run.must_pass(&format!("the benchmark {benchmark:?}"), "", &see)?;
            let timed: Vec<u64> =
                serde_json::from_str(&files::text(report).unwrap_or("[]".into()))?;
            if timed.iter().all(|&moves| moves == 0) {
                return Objection::new(format!("the benchmark {benchmark:?} times no moves")).then(
                    "Play them in the closure that is given to `iter`, or the second one given to `iter_batched`.",
                );
            }
            most.iter_mut().zip(timed).for_each(|(most, timed)| *most = timed.max(*most));
        }
    }
    let short = task.engines.iter().zip(most).find(|(_, most)| *most < moves);
    let Some((engine, most)) = short else { return Ok(()) };
    Objection::new(format!("no benchmark times {engine} for {moves} moves"))
        .showing(format!("The most that one timed call played on it was {most}."))
        .then(format!("{}/README.md says what to time.", task.folder))
}
