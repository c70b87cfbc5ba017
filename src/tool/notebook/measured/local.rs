//! What `cargo bench` has measured on this machine. Nothing else knows criterion's folder or its files.

use super::data::{self, Figures, Measurement, Results, Run, Turns};
use super::machine::Machine;
use super::median::FEWEST_SAMPLES;
use super::source;
use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;
use std::io::Write;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Our measurements file, among criterion's own.
const KEPT: &str = "crab-cups.json";

/// In a checkout, `.cargo/config.toml` sets this for criterion and for us.
pub fn criterion_home() -> PathBuf {
    env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into()).into()
}

pub fn read(home: &Path) -> Result<Results> {
    let path = home.join(KEPT);
    if path.exists() {
        data::read(&path).context("delete it, and run `cargo bench` again")
    } else {
        Ok(Results::new())
    }
}

/// What `benches/record.rs` says of a benchmark that has ended, and passed its check.
#[derive(Deserialize)]
struct Notes {
    started: u64,
    /// What [`keep_result`] printed just before the benchmark.
    before: String,
    turns: Option<Turns>,
    /// Criterion timed this many moves or loads at once, and the book gives the time of one.
    batch: Option<f64>,
    /// Criterion has no part in a count.
    count: Option<f64>,
}

/// Without `notes`, prints what criterion has saved for `id`. With them, keeps it if it is new:
/// criterion saves nothing for a benchmark that it only lists, tests or profiles.
pub fn keep_result(id: &str, notes: Option<&str>, out: &mut dyn Write) -> Result<()> {
    let home = criterion_home();
    let folder = home.join(id).join("new");
    let saved = fs::read_to_string(folder.join("estimates.json")).unwrap_or_default();
    let Some(notes) = notes else { return Ok(out.write_all(saved.as_bytes())?) };
    let Notes { started, before, mut turns, batch, count } = serde_json::from_str(notes)?;

    let [low, mean, high] = match count {
        Some(count) => [count; 3],
        None if saved == before => return Ok(()),
        None => {
            let unreadable = || format!("cannot read criterion's result in {}", folder.display());
            let (figures, samples) = criterions_result(&folder).with_context(unreadable)?;
            if samples.len() < FEWEST_SAMPLES {
                return Ok(writeln!(
                    out,
                    "{id} has too few samples for the book, which will leave it out."
                )?);
            }
            let times = samples.iter().filter_map(|&time| NonZeroU64::new(time as u64)).collect();
            turns.get_or_insert(Turns { with: id.into(), times });
            figures.map(|figure| figure / batch.unwrap_or(1.0))
        }
    }
    .map(|figure| (figure * 1000.0).round() / 1000.0);
    let figures = Figures { low, mean, high };
    let (source, fingerprint) = source::source_of(id)
        .with_context(|| format!("no function in `benches` is named after the group of {id}"))?;
    let runs = vec![Run { started: Some(started), figures, turns }];
    let result = Measurement { figures, source, fingerprint, machine: Machine::this(), runs };
    result.check(id)?;
    let mut results = read(&home)?;
    results.insert(id.into(), result);
    data::write(&home.join(KEPT), &results)
}

/// The three figures that the terminal showed, and the samples' times, which in our benchmarks are
/// all for equal work. The format is criterion's private one, so a test holds this to a real run.
fn criterions_result(folder: &Path) -> Result<([f64; 3], Vec<f64>)> {
    let json = |name| anyhow::Ok(serde_json::from_slice::<Value>(&fs::read(folder.join(name))?)?);
    let (estimates, samples) = (json("estimates.json")?, json("sample.json")?);
    let mean = |key| {
        let figure = estimates["mean"].pointer(key).and_then(Value::as_f64);
        figure.with_context(|| format!("the mean has no {key}"))
    };
    let (low, high) = ("/confidence_interval/lower_bound", "/confidence_interval/upper_bound");
    let times = Vec::deserialize(&samples["times"]).context("the samples have no times")?;
    Ok(([mean(low)?, mean("/point_estimate")?, mean(high)?], times))
}
