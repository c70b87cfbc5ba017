//! Getting a machine, or a whole room, ready.

use crate::Result;
use crate::notes::{Files, Task};
use crate::objection::outcome;
use crate::program::cargo;
use crate::trial::Trial;
use std::fs;
use std::path::Path;

pub fn ready() -> Result<()> {
    for step in [&["fetch"][..], &["test", "--no-run", "-p", "drill1"]] {
        if !cargo().args(step).status()?.success() {
            return Err(format!("`cargo {}` failed, for the reason above", step.join(" ")).into());
        }
    }
    say!("Building the coach's own copy of the libraries.");
    // A drill that does not compile is the learner's business, and the libraries are built anyway.
    let _ = outcome(Trial::build(&Task::named("drill1", Path::new("."))?, &Files::new()))?;
    if !cargo().args(["insta", "--version"]).output()?.status.success() {
        say!("\ncargo-insta is not installed. You can work without it, as README.md explains,");
        say!("or get it with `cargo install --locked cargo-insta`.");
    }
    say!("\nYou are ready. Start with `cargo test -p ch01`, which should fail.");
    Ok(())
}

pub fn vendor() -> Result<()> {
    let vendored = cargo().args(["vendor", "--locked", "--sync", "coach/Cargo.toml"]).output()?;
    if !vendored.status.success() {
        let error = String::from_utf8_lossy(&vendored.stderr);
        return Err(format!("`cargo vendor` failed:\n{error}").into());
    }
    let config = fs::read_to_string(".cargo/config.toml")?;
    if !config.contains("vendored-sources") {
        fs::write(".cargo/config.toml", config + "\n" + str::from_utf8(&vendored.stdout)?)?;
    }
    say!(
        "This folder now needs no network. Hand it out without `target`.\n\
         To use it here, run `cargo coach ready` again, since the libraries will be rebuilt."
    );
    Ok(())
}
