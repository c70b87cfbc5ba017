//! Saving this machine's results as a measurements file.

use super::data::{Machine, Measurements, Results};
use super::local::{Local, criterion_home};
use crate::disk;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};
use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// With `add`, the runs that the file already has are kept. Gives the number of results written.
pub fn export(path: &Path, add: bool) -> Result<usize> {
    let Local { results, compilers, doubts } = Local::read();
    if let Some(doubt) = doubts.first() {
        bail!("{doubt}; run that benchmark again, and let it finish");
    }
    ensure!(
        !results.is_empty(),
        "there are no results in {}; run `cargo bench` first",
        criterion_home().display()
    );
    let mut count = results.len();
    let mut measurements = Measurements { machine: this_machine(compilers), results };
    if path.exists() {
        let mut earlier = Measurements::read(path).context("only an earlier export is replaced")?;
        if add {
            count = add_runs(&mut earlier, measurements)
                .with_context(|| format!("cannot add to {}", path.display()))?;
            measurements = earlier;
        } else if let Some(lost) = first_missing(&earlier.results, &measurements.results) {
            bail!(
                "{} has {lost}, and this machine does not; run all of `cargo bench`, or give --out a new file",
                path.display()
            );
        }
    }
    disk::replace_file(path, measurements.to_json()?.into_bytes())
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(count)
}

fn first_missing<'a>(wanted: &'a Results, results: &Results) -> Option<&'a String> {
    wanted.keys().find(|id| !results.contains_key(*id))
}

/// Gives the number of results that were new to `earlier`.
fn add_runs(earlier: &mut Measurements, latest: Measurements) -> Result<usize> {
    ensure!(
        earlier.machine == latest.machine,
        "it was measured on another machine or compiler; leave out --add to replace it"
    );
    let mut added = 0;
    for (id, mut result) in latest.results {
        let run = result.runs.remove(0);
        let fingerprint = result.fingerprint.clone();
        let known = earlier.results.entry(id.clone()).or_insert(result);
        ensure!(
            known.fingerprint == fingerprint,
            "the code of {id} has changed since its earlier runs; leave out --add to replace them"
        );
        if known.runs.iter().all(|known| known.started != run.started) {
            known.add(run);
            added += 1;
        }
    }
    ensure!(added > 0, "it already has this run; run `cargo bench` again");
    Ok(added)
}

fn this_machine(compilers: BTreeSet<String>) -> Machine {
    let system =
        System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
    let brand = system.cpus().first().map_or("an unknown processor", |cpu| cpu.brand().trim());
    let count = system.cpus().len();
    Machine {
        processor: format!(
            "{brand}, {count} logical processor{}",
            if count == 1 { "" } else { "s" }
        ),
        system: format!("{} {}", env::consts::OS, env::consts::ARCH),
        compiler: Vec::from_iter(compilers).join(" and "),
        caches: data_caches(),
    }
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
