//! What `cargo bench` has left on this machine, and exporting it.

use super::data::{Machine, Measurement, Measurements, Results};
use super::engine_in;
use crate::disk;
use anyhow::{Context, Result, bail, ensure};
use crab_cups::chapters::EngineInfo;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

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
fn criterion_home() -> PathBuf {
    env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into()).into()
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

fn written(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// The results, and the compilers that made them. One that an interrupted run left half written is skipped.
pub fn results() -> (Results, BTreeSet<String>) {
    let home = criterion_home();
    let notes = fs::read_dir(home.join("crab-cups-runs")).into_iter().flatten().flatten();
    let runs: BTreeMap<SystemTime, PathBuf> =
        notes.filter_map(|note| Some((written(&note.path())?, note.path()))).collect();
    let read = |file: walkdir::DirEntry| {
        let (id, figures) = figures(file.path())?;
        let (_, run) = runs.range(..=written(file.path())?).next_back()?;
        let code: Code = read_json(run)?;
        let (source, fingerprint) = code.timed_by(&id)?;
        let (source, fingerprint) = (source.clone(), fingerprint.clone());
        let [low, mean, high] = figures.map(|figure| (figure * 1000.0).round() / 1000.0);
        let measurement = Measurement { low, mean, high, source, fingerprint };
        measurement.check(&id).ok().map(|()| ((id, measurement), code.compiler))
    };
    walkdir::WalkDir::new(home).into_iter().flatten().filter_map(read).unzip()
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

/// Gives the number of results written.
pub fn export(path: &Path) -> Result<usize> {
    let (results, compilers) = results();
    ensure!(
        !results.is_empty(),
        "there are no results in {}; run `cargo bench` first",
        criterion_home().display()
    );
    if path.exists() {
        let earlier = Measurements::read(path).context("only an earlier export is replaced")?;
        if let Some(lost) = earlier.results.keys().find(|id| !results.contains_key(*id)) {
            bail!(
                "{} has {lost}, and this machine does not; run all of `cargo bench`, or give --out a new file",
                path.display()
            );
        }
    }
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand = system.cpus().first().map_or("an unknown processor", |cpu| cpu.brand().trim());
    let machine = Machine {
        processor: format!("{brand}, {} cores", system.cpus().len()),
        system: format!("{} {}", env::consts::OS, env::consts::ARCH),
        compiler: Vec::from_iter(compilers).join(" and "),
        caches: data_caches(),
    };
    let count = results.len();
    disk::replace_file(path, Measurements { machine, results }.to_json()?.into_bytes())
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(count)
}

/// Only Linux says.
fn data_caches() -> Vec<u64> {
    let size = |index: u32| {
        let read = |name| {
            fs::read_to_string(format!("/sys/devices/system/cpu/cpu0/cache/index{index}/{name}"))
                .ok()
        };
        let kibibytes: u64 = read("size")?.trim().strip_suffix('K')?.parse().ok()?;
        (read("type")?.trim() != "Instruction").then_some(kibibytes * 1024)
    };
    (0..8).filter_map(size).collect()
}
