//! What `cargo bench` has left on this machine.

use super::data::{Figures, Measurement, Results, Run};
use super::engine_in;
use super::ratio::FEWEST_SAMPLES;
use anyhow::Result;
use crab_cups::chapters::EngineInfo;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

/// What the build script says of one build. Each run of the benchmarks leaves a copy.
#[derive(Deserialize)]
pub struct Code {
    compiler: String,
    /// By file or folder.
    pub fingerprints: BTreeMap<String, String>,
}

impl Code {
    pub fn of_this_program() -> Result<Code> {
        Ok(serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/code.json")))?)
    }

    /// What `GROUP/ch04-deque` times, and its fingerprint. A name that is no engine's gives its chapter.
    fn timed_by(&self, id: &str) -> Option<(&String, &String)> {
        let source = match (engine_in(id), EngineInfo::named(engine_in(id))) {
            (_, Some(engine)) => format!("src/chapters/{}", engine.source),
            ("standalone", _) => "benches/speed/textbook.rs".to_string(),
            _ => format!("src/chapters/{}", id.split('/').nth(1)?.split('-').next()?),
        };
        self.fingerprints.iter().find(|(path, _)| path.starts_with(&source))
    }
}

/// In a checkout, `.cargo/config.toml` sets this for criterion and for us.
pub fn criterion_home() -> PathBuf {
    env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into()).into()
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

#[derive(Default)]
pub struct Local {
    pub results: Results,
    pub compilers: BTreeSet<String>,
    /// What is wrong with each result that was left out of `results`.
    pub doubts: BTreeSet<String>,
}

impl Local {
    pub fn read() -> Local {
        let home = criterion_home();
        let notes = fs::read_dir(home.join("crab-cups-runs")).into_iter().flatten().flatten();
        let notes = notes.map(|note| note.path()).filter(|note| note.is_file());
        let runs = BTreeMap::from_iter(notes.filter_map(|note| Some((written(&note)?, note))));
        let mut local = Local::default();
        for file in walkdir::WalkDir::new(home).into_iter().flatten() {
            local.add(file.path(), &runs);
        }
        local
    }

    /// Gives `None` for a file that is no result, or that an interrupted run left half written.
    fn add(&mut self, file: &Path, runs: &BTreeMap<SystemTime, PathBuf>) -> Option<()> {
        let (id, figures) = figures(file)?;
        let (_, note) = runs.range(..=written(file)?).next_back()?;
        let code: Code = read_json(note)?;
        let (source, fingerprint) = code.timed_by(&id)?;
        let (source, fingerprint) = (source.clone(), fingerprint.clone());

        let notes = note.with_extension("").join(&id);
        if let Some(doubt) = doubt(file, &notes) {
            self.doubts.insert(format!("{id} {doubt}"));
            return None;
        }
        let [low, mean, high] = figures.map(|figure| (figure * 1000.0).round() / 1000.0);
        let figures = Figures { low, mean, high };
        let started = Some(note.file_stem()?.to_str()?.parse().ok()?);
        let runs = vec![Run { started, figures, turns: read_json(&notes.join("turns.json")) }];
        let measurement = Measurement { figures, source, fingerprint, runs };
        measurement.check(&id).ok()?;
        self.results.insert(id, measurement);
        self.compilers.insert(code.compiler);
        Some(())
    }
}

/// Why the result in `file` is not to be trusted, given the folder of its run's notes on it.
fn doubt(file: &Path, notes: &Path) -> Option<&'static str> {
    if notes.join("unchecked").exists() {
        return Some("timed a game that failed its check, or was stopped before it");
    }
    let samples: Value = read_json(&file.with_file_name("sample.json"))?;
    (samples["times"].as_array()?.len() < FEWEST_SAMPLES)
        .then_some("has too few samples for an interval, as `--quick` leaves it")
}

/// The id, and the low, middle and high figures that the terminal showed for it.
fn figures(path: &Path) -> Option<(String, [f64; 3])> {
    if path.ends_with("count.json") {
        let result: Value = read_json(path)?;
        return Some((result["id"].as_str()?.to_string(), [result["count"].as_f64()?; 3]));
    }
    if !path.ends_with("new/estimates.json") {
        return None;
    }
    let benchmark: Value = read_json(&path.with_file_name("benchmark.json"))?;
    // `benches/first.rs` is in no group, and notes no run.
    benchmark["function_id"].as_str()?;
    let mean = &read_json::<Value>(path)?["mean"];
    let interval = &mean["confidence_interval"];
    let [low, middle, high] =
        [&interval["lower_bound"], &mean["point_estimate"], &interval["upper_bound"]]
            .map(Value::as_f64);
    Some((benchmark["full_id"].as_str()?.to_string(), [low?, middle?, high?]))
}
