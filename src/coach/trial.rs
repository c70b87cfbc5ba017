//! Builds a task's tests, and the coach's own.

use crate::copy::{self, COPY};
use crate::notes::{Files, Needs, Task};
use crate::objection::{Lines, Objection};
use crate::program::Program;
use crate::{Result, cargo_test, files};
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, absolute};

/// The coach's own tests, within the copy of a task.
const CHECKS: &str = "tests/coach";

pub struct Trial {
    pub yours: Vec<Program>,
    checks: Option<Program>,
    pub broken: Vec<Broken>,
}

/// A target that does not compile.
pub struct Broken {
    /// Its source file, from the task's folder.
    pub source: String,
    /// The first of its errors.
    pub error: Lines,
}

impl Trial {
    /// Objects unless everything compiles. `changes` replace files of the copy, by their paths in
    /// the workshop.
    pub fn build(task: &Task, changes: &Files) -> Result<Trial> {
        let mut all = files::within(&format!("{}/{CHECKS}", task.folder), task.kept("checks")?);
        all.extend(changes.clone());
        let trial = Trial::of_your_tests(task, &all)?;

        // An error in the learner's own code is the more useful one to show.
        let Some(broken) = trial.broken.iter().min_by_key(|it| is_ours(&it.source)) else {
            return Ok(trial);
        };
        let error = broken.error.clone();
        if is_ours(&broken.source) {
            Objection::ChecksDoNotFit { error }.raise()
        } else if builds_in_place(task)? {
            Objection::OnlyTheCopyFails { error }.raise()
        } else {
            Objection::DoesNotCompile { error }.raise()
        }
    }

    /// Leaves out the coach's own tests, and builds as many of the learner's as will compile.
    pub fn of_your_tests(task: &Task, changes: &Files) -> Result<Trial> {
        files::lock()?;
        copy::refresh(changes)?;
        let output = copy::build()?.args(targets(task)).arg("--message-format=json").output()?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = Vec::from_iter(lines.filter_map(|line| serde_json::from_slice(line).ok()));

        let broken = broken_targets(task, &messages)?;
        if !output.status.success() && broken.is_empty() {
            let stderr = String::from_utf8_lossy(&output.stderr);
            let error = errors(&messages).next().map_or(lines_of(&stderr), rendered);
            return Objection::CargoCannotBuild { error }.raise();
        }
        let (mut ours, yours): (Vec<_>, _) =
            programs(task, &messages)?.into_iter().partition(|it| is_ours(&it.source));
        Ok(Trial { yours, checks: ours.pop(), broken })
    }

    pub fn checks(&self) -> Result<&Program> {
        Ok(self.checks.as_ref().ok_or("the coach's own tests were not built")?)
    }
}

pub fn targets(task: &Task) -> [&str; 3] {
    let is_timed = matches!(task.needs, Needs::Benchmarks { .. });
    ["-p", &task.name, if is_timed { "--benches" } else { "--tests" }]
}

fn is_ours(source: &str) -> bool {
    Path::new(source).starts_with(CHECKS)
}

fn builds_in_place(task: &Task) -> Result<bool> {
    let [.., kind] = targets(task);
    Ok(cargo_test::command(task).args(["--no-run", kind]).output()?.status.success())
}

fn programs(task: &Task, messages: &[Value]) -> Result<Vec<Program>> {
    let built = messages.iter().filter(|message| message["executable"].is_string());
    let (tests, binaries): (Vec<_>, Vec<_>) = built.partition(|it| it["profile"]["test"] == true);
    let mut variables = BTreeMap::new();
    for binary in binaries {
        let name = format!("CARGO_BIN_EXE_{}", text(&binary["target"]["name"]));
        variables.insert(name, text(&binary["executable"]).to_string());
    }

    let mut programs = Vec::new();
    for test in tests {
        programs.push(Program {
            source: source(task, test)?,
            executable: text(&test["executable"]).into(),
            folder: absolute(&task.folder)?,
            variables: variables.clone(),
        });
    }
    programs.sort_by(|one, other| one.source.cmp(&other.source));
    Ok(programs)
}

/// Only the compiler's own error, at a line of code, is sure to be about the code.
fn broken_targets(task: &Task, messages: &[Value]) -> Result<Vec<Broken>> {
    let mut first_errors = BTreeMap::new();
    for error in errors(messages).filter(|error| error["message"]["spans"][0].is_object()) {
        first_errors.entry(source(task, error)?).or_insert_with(|| rendered(error));
    }
    Ok(first_errors.into_iter().map(|(source, error)| Broken { source, error }).collect())
}

fn errors(messages: &[Value]) -> impl Iterator<Item = &Value> {
    messages.iter().filter(|message| message["message"]["level"] == "error")
}

fn rendered(error: &Value) -> Lines {
    lines_of(text(&error["message"]["rendered"]))
}

fn lines_of(text: &str) -> Lines {
    text.trim_end().lines().map(String::from).collect()
}

/// The source file of the target that a message is about, from the task's folder if it is in there.
fn source(task: &Task, message: &Value) -> Result<String> {
    let path = Path::new(text(&message["target"]["src_path"]));
    let path = path.strip_prefix(absolute(COPY)?.join(&task.folder)).unwrap_or(path);
    Ok(path.to_string_lossy().replace('\\', "/"))
}

fn text(json: &Value) -> &str {
    json.as_str().unwrap_or_default()
}
