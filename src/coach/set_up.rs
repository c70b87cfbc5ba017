//! Getting a machine, or a whole room, ready.

use crate::Result;
use crate::notes::{Files, REPOSITORY, Task};
use crate::program::cargo;
use crate::trial::Trial;
use std::collections::BTreeSet;
use std::fs;

/// It names the libraries that the pull requests need.
const PINCH: &str = "coach/pinch/Cargo.toml";

pub const READY: &str = "\nYou are ready. Start with `cargo test -p ch01`, which should fail.";
pub const NO_CARGO_INSTA: &str = "\ncargo-insta is not installed. You can work without it, as README.md explains,\n\
    or get it with `cargo install --locked cargo-insta`.";
pub const VENDORED: &str = "This folder now needs no network. Hand it out without `target`.\n\
    To use it here, run `cargo coach ready` again, since the libraries will be rebuilt.";

pub fn ready() -> Result<String> {
    let mut steps = vec![vec!["fetch"], vec!["fetch", "--manifest-path", PINCH]];
    // Cargo builds a library once for each set of its features, which depends on a task's other libraries.
    let (tasks, mut sets) = (Task::all()?, BTreeSet::new());
    for task in tasks.iter().filter(|task| task.folder != REPOSITORY) {
        let manifest = task.kept("starter")?.remove("Cargo.toml").unwrap_or_default();
        if sets.insert(manifest.replace(&task.name, "")) {
            steps.push(vec!["test", "--no-run", "-p", &task.name]);
        }
    }
    for step in steps {
        if !cargo().args(&step).status()?.success() {
            return Err(format!("`cargo {}` failed, for the reason above", step.join(" ")).into());
        }
    }
    // The coach's copy has a build of the finished chapters to itself.
    Trial::build(&tasks[0], &Files::new()).ok();
    let has_cargo_insta = cargo().args(["insta", "--version"]).output()?.status.success();
    Ok(if has_cargo_insta { READY.to_string() } else { format!("{NO_CARGO_INSTA}\n{READY}") })
}

pub fn vendor() -> Result<String> {
    let vendored = cargo()
        .args(["vendor", "--locked", "--sync", "coach/Cargo.toml", "--sync", PINCH])
        .output()?;
    if !vendored.status.success() {
        let error = String::from_utf8_lossy(&vendored.stderr);
        return Err(format!("`cargo vendor` failed:\n{error}").into());
    }
    let config = fs::read_to_string(".cargo/config.toml")?;
    if !config.contains("vendored-sources") {
        fs::write(".cargo/config.toml", config + "\n" + str::from_utf8(&vendored.stdout)?)?;
    }
    Ok(VENDORED.to_string())
}
