//! Saving this machine's results as a measurements file.

use super::data::{self, Results};
use super::local;
use crate::tool::disk::File;
use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::path::Path;

/// With `add`, the runs that the file already has are kept. Gives the number of results written.
pub fn export(path: &Path, add: bool) -> Result<usize> {
    let (home, file) = (local::criterion_home(), path.display());
    let latest = local::read(&home)?;
    ensure!(
        !latest.is_empty(),
        "there are no results in {}; run `cargo bench` first",
        home.display()
    );
    let cannot_write = || format!("cannot write {file}");
    let (target, _lock) = File::locked(path).with_context(cannot_write)?;
    let mut results = Results::new();
    if let Some(earlier) = target.earlier() {
        results = data::read(&earlier).context("only an earlier export is replaced")?;
    }
    if !add {
        if let Some(lost) = results.keys().find(|id| !latest.contains_key(*id)) {
            bail!(
                "{file} has {lost}, and this machine does not; run all of `cargo bench`, or give --out a new file"
            );
        }
        results.clear();
    }
    let count = add_runs(&mut results, latest).with_context(|| format!("cannot add to {file}"))?;
    let mut json = data::to_json(&results)?;
    if let Some(earlier) = target.earlier().filter(|_| add) {
        let ours: Value = serde_json::from_slice(&json)?;
        let mut with_theirs = ours.clone();
        keep_other_keys(&data::read_json(&earlier)?, &mut with_theirs);
        if with_theirs != ours {
            json = serde_json::to_vec_pretty(&with_theirs)?;
        }
    }
    target.write(json).with_context(cannot_write)?;
    Ok(count)
}

/// Copies into `new` each key that only `old` has, at any depth. New runs go at the end of a list.
fn keep_other_keys(old: &Value, new: &mut Value) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                keep_other_keys(value, new.entry(key).or_insert_with(|| value.clone()));
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            old.iter().zip(new).for_each(|(old, new)| keep_other_keys(old, new));
        }
        _ => {}
    }
}

/// Gives the number of results that were new to `earlier`.
pub fn add_runs(earlier: &mut Results, latest: Results) -> Result<usize> {
    let mut added = 0;
    for (id, mut result) in latest {
        let run = result.runs.remove(0);
        let known = earlier.entry(id.clone()).or_insert(result.clone());
        ensure!(
            known.machine == result.machine,
            "{id} was measured on another machine or compiler, or with other flags; leave out --add to replace it"
        );
        ensure!(
            known.fingerprint == result.fingerprint,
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
