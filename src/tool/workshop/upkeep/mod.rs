//! `cargo task` and `cargo relock`, which bring the generated files of `book/workshop` up to date.

mod checkout;
mod locks;
mod runner;
mod snapshots;

use super::task_folder::Kind;
use anyhow::{Result, ensure};
use checkout::Checkout;
use runner::Runner;
use snapshots::Taker;
use std::io::Write;

/// No names means every task. With `check`, it writes nothing, and fails if anything is out of date.
pub fn refresh_tasks(names: &[String], check: bool, out: &mut dyn Write) -> Result<()> {
    let mut checkout = Checkout::open(check, out)?;
    checkout.check_that_every_file_is_embedded()?;
    let packages = super::packages()?;
    let known = Vec::from_iter(packages.iter().map(|package| package.task.name.as_str()));
    for name in names {
        let is_known = known.contains(&name.as_str());
        ensure!(is_known, "there is no task `{name}`; the tasks are {}", known.join(", "));
    }
    let locks = locks::refresh(&mut checkout)?;

    let runner = Runner::inside(&checkout.root.join("target/tasks"), locks)?;
    let mut taker = Taker { runner, checkout: &mut checkout };
    for kind in [Kind::Drills, Kind::Pulls] {
        let folders = kind.folders()?;
        let is_named = |name: &String| names.is_empty() || names.contains(name);
        if !folders.iter().any(|folder| is_named(&folder.name)) {
            continue;
        }
        let base = if kind == Kind::Drills { taker.cups()? } else { taker.pinch()? };
        // A task stores only what differs from its base, so a change there affects them all.
        for folder in folders.iter().filter(|it| base.has_changed || is_named(&it.name)) {
            match kind {
                Kind::Drills => taker.drill(folder, &base.snapshots)?,
                _ => taker.pull(folder, &base.snapshots)?,
            }
        }
    }
    checkout.finish()
}

pub fn relock(out: &mut dyn Write) -> Result<()> {
    let mut checkout = Checkout::open(false, out)?;
    locks::refresh(&mut checkout)?;
    checkout.finish()
}
