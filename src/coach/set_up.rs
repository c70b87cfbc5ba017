//! Getting a machine, or a whole room, ready.

use crate::notes::{Files, REPOSITORY, Task};
use crate::program::cargo;
use crate::trial::Trial;
use crate::{Result, repository};
use std::collections::BTreeSet;
use std::fs;

/// It names the libraries that the pull requests need.
const PINCH: &str = "coach/pinch/Cargo.toml";

pub const WHERE_TO_START: &str = "\
For the reviews, start with drills/drill1/README.md, or wait for your instructor.
For the book's exercises, start with `cargo test -p ch01`, which should fail.";
const NO_CARGO_INSTA: &str = "\
cargo-insta isn't installed. You can get it with `cargo install --locked cargo-insta`,
or work without it, as README.md explains.";
pub const VENDORED: &str = "\
This folder now works offline. Leave out `target` and `pull-requests/target` when you hand it out.
To use it here, run `cargo coach ready` again, because the libraries need rebuilding.";

pub fn ready() -> Result<String> {
    run_cargo(".", &["fetch"])?;
    run_cargo(".", &["fetch", "--manifest-path", PINCH])?;
    // Cargo builds a library once for each set of its features, which depends on a task's other libraries.
    let (tasks, mut sets) = (Task::all()?, BTreeSet::new());
    for task in tasks.iter().filter(|task| task.folder != REPOSITORY) {
        let manifest = task.kept("starter")?.remove("Cargo.toml").unwrap_or_default();
        if sets.insert(manifest.replace(&task.name, "")) {
            run_cargo(".", &["test", "--no-run", "-p", &task.name])?;
        }
    }
    // The coach's copy has a build of the finished chapters to itself.
    Trial::build(&tasks[0], &Files::new()).ok();

    // Everything but the pull requests works without git.
    let git_error = repository::make().err().map(|error| error.to_string());
    if git_error.is_none() {
        run_cargo(REPOSITORY, &["test", "--no-run", "--manifest-path", "Cargo.toml"])?;
    }
    let has_cargo_insta = cargo().args(["insta", "--version"]).output()?.status.success();
    Ok(welcome(git_error, has_cargo_insta))
}

pub fn welcome(git_error: Option<String>, has_cargo_insta: bool) -> String {
    let mut text = String::new();
    if let Some(error) = git_error {
        text += &format!("\nThe pull requests aren't set up: {}\n", error.trim_end());
    }
    if !has_cargo_insta {
        text += &format!("\n{NO_CARGO_INSTA}\n");
    }
    format!("{text}\nYou're ready.\n{WHERE_TO_START}")
}

fn run_cargo(folder: &str, arguments: &[&str]) -> Result<()> {
    if cargo().args(arguments).current_dir(folder).status()?.success() {
        return Ok(());
    }
    Err(format!("`cargo {}` failed, for the reason above", arguments.join(" ")).into())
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
