//! What `cargo bench` has left on this machine, and exporting it.

use super::data::{Machine, Measurement, Measurements, Results};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// What `benches/record.rs` writes beside each of criterion's results.
#[derive(Deserialize)]
struct Note {
    id: String,
    source: String,
    fingerprint: String,
    compiler: String,
    units: Option<f64>,
    bytes: Option<f64>,
}

fn criterion_home() -> PathBuf {
    let beside_program = || Some(env::current_exe().ok()?.parent()?.with_file_name("criterion"));
    (env::var_os("CRITERION_HOME").map(PathBuf::from))
        .or_else(|| beside_program().filter(|home| home.is_dir()))
        .unwrap_or_else(|| PathBuf::from("target/criterion"))
}

/// The results, and the compilers that made them. One that an interrupted run left half written is skipped.
pub fn results() -> (Results, BTreeSet<String>) {
    let files = walkdir::WalkDir::new(criterion_home()).into_iter().flatten();
    let notes = files.filter(|file| file.file_name() == "crab-cups.json");
    let read = notes.filter_map(|file| read_result(file.path()));
    read.map(|(note, measurement)| ((note.id, measurement), note.compiler)).unzip()
}

fn read_result(path: &Path) -> Option<(Note, Measurement)> {
    let note: Note = serde_json::from_slice(&fs::read(path).ok()?).ok()?;
    let figures = if let Some(bytes) = note.bytes {
        [bytes; 3]
    } else {
        let estimates: Value =
            serde_json::from_slice(&fs::read(path.with_file_name("new/estimates.json")).ok()?)
                .ok()?;
        let figure = |pointer| Some(estimates["mean"].pointer(pointer)?.as_f64()? / note.units?);
        [
            figure("/confidence_interval/lower_bound")?,
            figure("/point_estimate")?,
            figure("/confidence_interval/upper_bound")?,
        ]
    };
    let [low, mean, high] = figures.map(|figure| (figure * 1000.0).round() / 1000.0);
    let (source, fingerprint) = (note.source.clone(), note.fingerprint.clone());
    (low > 0.0).then_some((note, Measurement { low, mean, high, source, fingerprint }))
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
    fs::write(path, Measurements { machine, results }.to_json()?)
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
