//! Has each test write its snapshots afresh, so that the stored ones are judged and never trusted.

use crate::notes::{Files, Task};
use crate::objection::Objection;
use crate::program::{self, Program, Run};
use crate::{Result, files};
use std::collections::BTreeMap;
use std::path::absolute;

/// Long enough for part 2 on a slow machine. An endless loop has been caught before this.
const PATIENCE: u64 = 120;

/// What one test did, run alone and with no snapshots stored.
pub struct Written {
    pub test: String,
    pub run: Run,
    /// The texts, by their paths in the task's folder.
    pub snapshots: Files,
}

/// What a snapshot says, without the header that insta rewrites.
pub fn body(file: &str) -> &str {
    file.split_once("\n---\n").map_or(file, |(_, body)| body).trim_end()
}

pub fn write_afresh(task: &Task, program: &Program, test: &str) -> Result<Written> {
    let root = files::scratch("snapshots")?;
    // insta reaches `../snapshots` through the test's own folder, and reads its source for an inline snapshot.
    let mut sources = files::read(&program.folder)?;
    sources.retain(|path, _| path.ends_with(".rs"));
    files::write(root.join(&task.folder), &sources)?;

    let mut command = program.test(test);
    command.env("INSTA_WORKSPACE_ROOT", &root).env("INSTA_UPDATE", "always");
    let run = program::run(&mut command, PATIENCE)?;
    let written = files::read(root.join(&task.folder))?.into_iter();
    let snapshots = written.filter(|(path, _)| path.ends_with(".snap"));
    let snapshots = snapshots.map(|(path, file)| (path, body(&file).to_string())).collect();
    Ok(Written { test: test.to_string(), run, snapshots })
}

/// Runs a test as the learner would, against the snapshots that they have stored.
pub fn against_stored(program: &Program, test: &str) -> Result<Run> {
    let mut command = program.test(test);
    command.env("INSTA_WORKSPACE_ROOT", absolute(".")?).env("INSTA_UPDATE", "no");
    program::run(&mut command, PATIENCE)
}

/// The first line on which two texts differ.
pub fn difference(right: &str, found: &str, whose: &str) -> String {
    let alike = right.lines().zip(found.lines()).take_while(|(one, other)| one == other).count();
    let [right, found] = [right, found].map(|text| text.lines().nth(alike).unwrap_or("(nothing)"));
    format!("line {} of the text should be: {right}\n{whose}: {found}", alike + 1)
}

/// Tests that write different texts to one file pass or fail by the order in which they run.
pub fn no_clash(written: &[(&Program, Written)]) -> Result<()> {
    let mut first_writers = BTreeMap::new();
    for (_, Written { test, snapshots, .. }) in written {
        for (path, text) in snapshots {
            let (first, first_text) = *first_writers.entry(path).or_insert((test, text));
            if first_text != text {
                return Objection::new(format!("{first} and {test} share the snapshot {path}"))
                    .then(
                        "Give each a name of its own, or a `snapshot_suffix` in `with_settings!`.",
                    );
            }
        }
    }
    Ok(())
}
