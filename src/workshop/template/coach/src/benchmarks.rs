//! Does each benchmark time moves? The engines count them, so no verdict rests on a clock.

use crate::Result;
use crate::files::{self, Files};
use crate::objection::Objection;
use crate::program::{self, Program};
use crate::task::Task;
use crate::trial::Trial;
use serde::Deserialize;
use std::collections::BTreeSet;

/// criterion's `sample.json`: how often it called the timed closure for each sample.
#[derive(Deserialize)]
struct Samples {
    iters: Vec<f64>,
}

const BRIEFLY: [&str; 5] = [
    "--bench",
    "--warm-up-time=0.05",
    "--measurement-time=0.2",
    "--sample-size=10",
    "--nresamples=2000",
];

pub fn judge(task: &Task, counting: &Files) -> Result<Option<Objection>> {
    let trial = match Trial::build(task, counting)? {
        Ok(trial) => trial,
        Err(objection) => return Ok(Some(objection)),
    };
    let mut timed = BTreeSet::new();
    for program in trial.yours.iter().filter(|program| program.source.starts_with("benches/")) {
        let benchmarks = program.list("benchmark")?;
        if benchmarks.is_empty() {
            return Ok(Some(Objection::new(format!("{} runs no benchmark", program.source)).then(
                "It needs a function that calls `bench_function`, `criterion_group!` and `criterion_main!`,\n\
                 and in Cargo.toml a `[[bench]]` table with its name and `harness = false`.",
            )));
        }
        for benchmark in benchmarks {
            match engines_timed(task, program, &benchmark)? {
                Ok(engines) => timed.extend(engines),
                Err(objection) => return Ok(Some(objection)),
            }
        }
    }
    let missing = task.engines.iter().find(|engine| !timed.contains(*engine));
    Ok(missing.map(|engine| {
        Objection::new(format!("no benchmark times {engine}"))
            .then(format!("{}/README.md says what to time.", task.folder))
    }))
}

/// The engines that played at least one move for each call of the timed closure.
fn engines_timed(
    task: &Task,
    program: &Program,
    benchmark: &str,
) -> Result<std::result::Result<Vec<String>, Objection>> {
    let (results, counts) = (files::scratch("criterion")?, files::scratch("moves")?);
    let mut command = program.command();
    command.args(BRIEFLY).args(["--exact", benchmark]);
    let run =
        program::run(command.env("CRITERION_HOME", &results).env("COACH_MOVES", &counts), 120)?;
    if let Some(trouble) = run.trouble() {
        let objection = Objection::new(format!("the benchmark {benchmark:?} {trouble}"));
        let see = format!("See `cargo bench -p {}`.", task.name);
        return Ok(Err(objection.showing(run.evidence()).then(see)));
    }
    let results = files::read(results)?;
    let samples = results.iter().find(|(path, _)| path.ends_with("new/sample.json"));
    let samples: Samples = serde_json::from_str(samples.ok_or("criterion saved no samples")?.1)?;
    let calls: f64 = samples.iters.iter().sum();

    // An engine notes its count at each power of two, so it may have played up to twice as many.
    let played_enough = |count: &str| count.parse().is_ok_and(|count: f64| 2.0 * count > calls);
    let counts = files::read(counts)?.into_iter();
    let engines = Vec::from_iter(counts.filter(|(_, count)| played_enough(count)).map(|it| it.0));
    if engines.is_empty() {
        return Ok(Err(Objection::new(format!("the benchmark {benchmark:?} times no moves"))
            .showing("criterion called the timed closure more often than any move was played.")
            .then("Only what happens inside the closure given to `iter` is timed.")));
    }
    Ok(Ok(engines))
}
