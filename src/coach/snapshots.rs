//! Has each test write its snapshots afresh, so that the stored ones are judged and never trusted.

use crate::copy::COPY;
use crate::notes::{Files, Task};
use crate::objection::Objection;
use crate::program::{self, Program, Run};
use crate::{Result, files};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, absolute};
use std::process::Command;

/// Long enough for part 2 on a slow machine. An endless loop has been caught before this.
pub const PATIENCE: u64 = 120;

/// What one test did, run alone and with no snapshots stored.
pub struct Written {
    pub test: String,
    pub run: Run,
    /// The texts, by their paths in the task's folder.
    pub snapshots: Files,
    /// The texts of its inline snapshots.
    pub inline: Vec<String>,
}

/// What a snapshot says, without the header that insta rewrites.
pub fn body(file: &str) -> &str {
    file.split_once("\n---\n").map_or(file, |(_, body)| body).trim_end()
}

pub fn write_afresh(task: &Task, program: &Program, test: &str) -> Result<Written> {
    let root = files::scratch("snapshots")?;
    // insta reaches `../snapshots` through the test's own folder, and reads its source for an inline snapshot.
    let sources = files::read(Path::new(COPY).join(&task.folder), ".rs")?;
    files::write(root.join(&task.folder), &sources)?;

    let mut command = program.test(test);
    // `force` has insta report an inline snapshot even when it matches. One that does not still fails.
    command.env("INSTA_WORKSPACE_ROOT", &root).env("INSTA_UPDATE", "force");
    let run = program::run(&mut command, PATIENCE)?;
    let snapshots = files::read(root.join(&task.folder), ".snap")?.into_iter();
    let snapshots = snapshots.map(|(path, file)| (path, body(&file).to_string())).collect();
    let mut inline = Vec::new();
    for source in sources.keys() {
        inline.extend(pending_inline(&root.join(&task.folder).join(source))?);
    }
    Ok(Written { test: test.to_string(), run, snapshots, inline })
}

/// insta reports them in a hidden file beside their source, as one line of JSON each.
fn pending_inline(source: &Path) -> Result<Vec<String>> {
    let name = source.file_name().unwrap_or_default().display();
    let report = files::text(source.with_file_name(format!(".{name}.pending-snap")));
    let mut texts = Vec::new();
    for line in report.unwrap_or_default().lines() {
        let pending: Value = serde_json::from_str(line)?;
        texts.extend(pending["new"]["snapshot"].as_str().map(String::from));
    }
    Ok(texts)
}

/// The command that runs a test as the learner would, against the snapshots that they have stored.
pub fn against_stored(program: &Program, test: &str) -> Result<Command> {
    let mut command = program.test(test);
    command.env("INSTA_WORKSPACE_ROOT", absolute(".")?).env("INSTA_UPDATE", "no");
    Ok(command)
}

pub fn run_against_stored(program: &Program, test: &str) -> Result<Run> {
    program::run(&mut against_stored(program, test)?, PATIENCE)
}

/// The first line on which two texts differ.
#[derive(Debug)]
pub struct Difference {
    pub line: usize,
    pub right: String,
    pub found: String,
}

impl Difference {
    pub fn between(right: &str, found: &str) -> Difference {
        let pairs = right.lines().zip(found.lines());
        let alike = pairs.take_while(|(one, other)| one == other).count();
        let line_of = |text: &str| text.lines().nth(alike).unwrap_or("(nothing)").to_string();
        Difference { line: alike + 1, right: line_of(right), found: line_of(found) }
    }
}

/// Tests that write different texts to one file pass or fail by the order in which they run.
pub fn no_clash(written: &[(&Program, Written)]) -> Result<()> {
    let mut first_writers = BTreeMap::new();
    for (_, Written { test, snapshots, .. }) in written {
        for (path, text) in snapshots {
            let (first, first_text) = *first_writers.entry(path).or_insert((test, text));
            if first_text != text {
                let (path, first, second) = (path.clone(), first.clone(), test.clone());
                return Objection::SnapshotShared { path, first, second }.raise();
            }
        }
    }
    Ok(())
}
