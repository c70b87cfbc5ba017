//! Runs Cargo, or a test program that may never end, or never stop printing.

use crate::objection::{Lines, Objection};
use crate::{Result, files};
use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

const MOST_OUTPUT: u64 = 32 << 20;
const MOST_LINES: usize = 8;
const LONGEST_LINE: usize = 200;

/// A test or benchmark target, built.
pub struct Program {
    /// Its source file, from the task's folder.
    pub source: String,
    pub executable: PathBuf,
    /// Where Cargo would run it.
    pub folder: PathBuf,
    /// For its environment, such as the paths of the task's own programs, which a test may run.
    pub variables: BTreeMap<String, String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Passed,
    Failed,
    Hung,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// How a run ended that did not pass, and what it printed.
#[derive(Debug)]
pub struct Failure {
    pub ending: Ending,
    pub evidence: Lines,
}

impl Program {
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.current_dir(&self.folder).env("CARGO_MANIFEST_DIR", &self.folder);
        command.envs(&self.variables).env("RUST_BACKTRACE", "0").env_remove("INSTA_FORCE_PASS");
        // Or proptest would store, among the learner's files, a case that fails only in the copy.
        command.env("PROPTEST_DISABLE_FAILURE_PERSISTENCE", "1");
        command
    }

    /// The names of its tests, or of its benchmarks.
    pub fn list(&self, kind: &str) -> Result<Vec<String>> {
        self.listing(&[], kind)
    }

    pub fn ignored(&self) -> Result<Vec<String>> {
        self.listing(&["--ignored"], "test")
    }

    /// Reads the listing that is meant for other programs.
    fn listing(&self, options: &[&str], kind: &str) -> Result<Vec<String>> {
        let run = run(self.command().args(options).args(["--list", "--format=terse"]), 120)?;
        if let Some(failure) = run.failure() {
            return Objection::CannotList { source: self.source.clone(), failure }.raise();
        }
        let names = run.out.lines().filter_map(|line| line.strip_suffix(kind)?.strip_suffix(": "));
        Ok(names.map(String::from).collect())
    }

    /// The command for one test. Its output is not captured, or an endless loop would fill the memory.
    pub fn test(&self, name: &str) -> Command {
        let mut command = self.command();
        command.args(["--exact", name, "--nocapture", "--quiet"]);
        command
    }
}

/// Ctrl-C can damage an incremental build, so that right code no longer compiles.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.env("CARGO_INCREMENTAL", "0");
    // It is set for wherever the coach was started, which may be the pull requests' repository.
    cargo.env_remove("INSTA_WORKSPACE_ROOT");
    cargo
}

/// Gives up after `patience` seconds.
pub fn run(command: &mut Command, patience: u64) -> Result<Run> {
    let folder = files::scratch("output")?;
    let paths = ["out", "err"].map(|name| folder.join(name));
    command.stdin(Stdio::null()).stdout(File::create(&paths[0])?).stderr(File::create(&paths[1])?);
    let (mut child, started) = (command.spawn()?, Instant::now());
    let is_long = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() > MOST_OUTPUT);
    let ending = loop {
        match child.try_wait()? {
            Some(status) if status.success() => break Ending::Passed,
            Some(_) => break Ending::Failed,
            None if paths.iter().any(is_long) => break Ending::Flooded,
            None if started.elapsed().as_secs() >= patience => break Ending::Hung,
            None => thread::sleep(Duration::from_millis(5)),
        }
    };
    child.kill()?;
    let code = child.wait()?.code();
    Ok(Run { ending, code, out: files::text(&paths[0])?, err: files::text(&paths[1])? })
}

impl Run {
    pub fn failure(&self) -> Option<Failure> {
        let ending = self.ending;
        (ending != Ending::Passed).then(|| Failure { ending, evidence: self.evidence() })
    }

    /// A panic is the last thing on standard error. Of anything endless, the start is what helps.
    pub fn evidence(&self) -> Lines {
        let (out, mut err) = (short_lines(&self.out), short_lines(&self.err));
        if self.ending == Ending::Flooded {
            let mut longer = if out.len() > err.len() { out } else { err };
            longer.truncate(MOST_LINES);
            return longer;
        }
        err.split_off(err.len().saturating_sub(MOST_LINES))
    }
}

/// The lines that are not blank, each cut to a length that can be read.
pub fn short_lines(text: &str) -> Lines {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| line.chars().take(LONGEST_LINE).collect()).collect()
}
