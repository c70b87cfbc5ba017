//! Builds a task's tests, and the coach's own.

use crate::copy::{self, COPY};
use crate::notes::{Files, Needs, Task};
use crate::objection::Objection;
use crate::program::{Program, cargo};
use crate::{Result, files};
use serde_json::Value;
use std::path::{Path, absolute};

/// The coach's own tests, within the copy of a task.
const CHECKS: &str = "tests/coach";

pub struct Trial {
    pub yours: Vec<Program>,
    checks: Option<Program>,
}

impl Trial {
    /// The files of the coach's own tests, by their paths in the copy.
    pub fn files_of_checks(task: &Task) -> Result<Files> {
        Ok(files::within(&format!("{}/{CHECKS}", task.folder), task.kept("checks")?))
    }

    pub fn checks(&self) -> Result<&Program> {
        Ok(self.checks.as_ref().ok_or("the coach's own tests were not built")?)
    }

    /// `changes` replace files of the copy, by their paths in the workshop.
    pub fn build(task: &Task, changes: &Files) -> Result<Trial> {
        files::lock()?;
        copy::refresh(&Trial::files_of_checks(task)?.into_iter().chain(changes.clone()).collect())?;
        let output = copy::build()?.args(targets(task)).arg("--message-format=json").output()?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = Vec::from_iter(lines.filter_map(|line| serde_json::from_slice(line).ok()));
        if output.status.success() {
            return Trial::from_messages(task, &messages);
        }

        let errors = messages.iter().filter(|it| it["message"]["level"] == "error");
        let error = errors.min_by_key(|error| is_ours(error));
        let evidence = error.and_then(|error| error["message"]["rendered"].as_str());
        let stderr = String::from_utf8_lossy(&output.stderr);
        let see = format!("See `cargo test {}`.", targets(task).join(" "));
        // Only the compiler's own error, at a line of code, is sure to be the learner's.
        let is_in_code = error.is_some_and(|error| error["message"]["spans"][0].is_object());
        let (objection, cure) = if !is_in_code {
            (Objection::in_doubt("Cargo cannot build it"), see.as_str())
        } else if error.is_some_and(is_ours) {
            let objection = Objection::new("the coach's own tests no longer fit your code");
            (objection, "Keep the public names and signatures that the task came with.")
        } else if builds_in_place(task)? {
            let objection = Objection::in_doubt("it compiles, but the coach's copy of it does not");
            (objection, "The copy has no hidden files, and nothing from outside the workshop.")
        } else {
            (Objection::new("it does not compile"), see.as_str())
        };
        objection.showing(evidence.unwrap_or(&stderr)).then(cure)
    }

    fn from_messages(task: &Task, messages: &[Value]) -> Result<Trial> {
        let text = |json: &Value| json.as_str().unwrap_or_default().to_string();
        let built = messages.iter().filter(|message| message["executable"].is_string());
        let (tests, binaries): (Vec<_>, Vec<_>) =
            built.partition(|it| it["profile"]["test"] == true);
        let variable =
            |binary: &Value| format!("CARGO_BIN_EXE_{}", text(&binary["target"]["name"]));
        let binaries = binaries.iter().map(|it| (variable(it), text(&it["executable"])));

        let mut trial = Trial { yours: Vec::new(), checks: None };
        for test in tests {
            let source = text(&test["target"]["src_path"]);
            let within_task = Path::new(&source).strip_prefix(absolute(COPY)?.join(&task.folder));
            let program = Program {
                source: within_task.unwrap_or(source.as_ref()).to_string_lossy().replace('\\', "/"),
                executable: text(&test["executable"]).into(),
                folder: absolute(&task.folder)?,
                variables: binaries.clone().collect(),
            };
            if is_ours(test) { trial.checks = Some(program) } else { trial.yours.push(program) }
        }
        trial.yours.sort_by(|one, other| one.source.cmp(&other.source));
        Ok(trial)
    }
}

fn targets(task: &Task) -> [&str; 3] {
    let is_timed = matches!(task.needs, Needs::Benchmarks { .. });
    ["-p", &task.name, if is_timed { "--benches" } else { "--tests" }]
}

fn is_ours(message: &Value) -> bool {
    message["target"]["name"] == "coach"
}

fn builds_in_place(task: &Task) -> Result<bool> {
    Ok(cargo().args(["test", "--no-run"]).args(targets(task)).output()?.status.success())
}
