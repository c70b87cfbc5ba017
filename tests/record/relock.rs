//! `cargo relock`: has Cargo bring the lock files of the workshop up to date.

use crate::support::{PROGRAM, as_a_reader, project, run};
use anyhow::{Result, ensure};
use std::fs;
use std::process::Command;
use tempfile::TempDir;

pub fn relock() -> Result<()> {
    let workshop = TempDir::new()?;
    let written = run(Command::new(PROGRAM).arg("workshop").arg(workshop.path()));
    ensure!(written.code == 0, "{}", written.err);
    for (folder, source) in
        [("", "template"), ("coach", "template/coach"), ("coach/pinch", "pinch")]
    {
        let package = workshop.path().join(folder);
        let fetched = run(as_a_reader(env!("CARGO")).arg("fetch").current_dir(&package));
        ensure!(fetched.code == 0, "{}", fetched.err);
        let lock = format!("book/workshop/{source}/Cargo.lock.in");
        fs::write(project(&lock), fs::read(package.join("Cargo.lock"))?)?;
        println!("{lock} is up to date.");
    }
    Ok(())
}
