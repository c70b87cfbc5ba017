//! The last check of every task: plain `cargo test -p NAME`, in the learner's own folder.
//!
//! The other checks run one test at a time in a copy, so they see no doctest, no two tests that
//! get in each other's way, and no stale build.

use crate::notes::Task;
use crate::objection::{Lines, Objection};
use crate::program::{cargo, short_lines};
use crate::{Result, progress};
use std::process::Command;

const MOST_LINES: usize = 10;

pub fn judge(task: &Task) -> Result<()> {
    progress::doing(&format!("Running `cargo test -p {}`", task.name));
    let output = command(task).output()?;
    if output.status.success() {
        return Ok(());
    }
    let (out, err) =
        (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    Objection::FailsCargoTest { evidence: evidence(&out, &err) }.raise()
}

/// It stores no snapshot, whatever the learner's shell tells insta.
pub fn command(task: &Task) -> Command {
    let mut command = cargo();
    command.args(["test", "--color=never", "-p", &task.name]);
    command.env("INSTA_UPDATE", "no").env_remove("INSTA_FORCE_PASS").env("RUST_BACKTRACE", "0");
    command
}

/// The report on the first test that failed, or else the first error from Cargo or the compiler.
pub fn evidence(out: &str, err: &str) -> Lines {
    let is_heading = |line: &str| line.starts_with("---- ") && line.ends_with(" stdout ----");
    let mut from_heading = short_lines(out).into_iter().skip_while(|line| !is_heading(line));
    let mut lines = Vec::new();
    if let Some(heading) = from_heading.next() {
        lines.push(heading);
        lines.extend(from_heading.take_while(|line| !is_heading(line) && line != "failures:"));
    } else {
        lines = short_lines(err);
        let first_error = lines.iter().position(|line| line.starts_with("error"));
        lines.drain(..first_error.unwrap_or(0));
    }
    lines.truncate(MOST_LINES);
    lines
}
