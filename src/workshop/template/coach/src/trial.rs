//! Builds a copy of the workspace, so that a verdict never touches the learner's files.

use crate::notes::{Files, Task};
use crate::objection::Objection;
use crate::program::{Program, cargo};
use crate::{Result, files};
use serde_json::Value;
use std::fs;
use std::path::{Path, absolute};

const COPY: &str = "target/coach/workspace";

/// The coach's own tests, within the copy of a task.
const CHECKS: &str = "tests/coach";

pub struct Trial {
    pub yours: Vec<Program>,
    pub checks: Option<Program>,
}

fn path(json: &Value) -> Result<&Path> {
    Ok(Path::new(json.as_str().ok_or("Cargo's JSON lacks a path")?))
}

/// Every package of the workspace, wherever the learner has put it.
fn workspace() -> Result<Files> {
    let output = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    if !output.status.success() {
        let is_lost = |task: &Task| !Path::new(&task.folder).join("Cargo.toml").exists();
        let cure = match Task::all()?.into_iter().find(is_lost) {
            Some(Task { name, .. }) => format!("`cargo coach reset {name}` brings it back."),
            None => "Mend that, or if it is in a task, use `cargo coach reset NAME`.".to_string(),
        };
        let error = String::from_utf8_lossy(&output.stderr);
        return Err(format!("Cargo cannot read the workspace:\n\n{error}\n{cure}").into());
    }
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    let mut copy = Files::new();
    for package in metadata["packages"].as_array().ok_or("Cargo lists no packages")? {
        let folder = path(&package["manifest_path"])?.with_file_name("");
        let name = folder.strip_prefix(path(&metadata["workspace_root"])?)?.to_string_lossy();
        copy.extend(files::within(&name.replace('\\', "/"), files::read(&folder)?));
    }
    for file in ["Cargo.toml", "Cargo.lock"].into_iter().filter(|file| Path::new(file).exists()) {
        copy.insert(file.to_string(), files::text(file)?);
    }
    Ok(copy)
}

impl Trial {
    /// The files of the coach's own tests, by their paths in the copy.
    pub fn checks(task: &Task) -> Result<Files> {
        Ok(files::within(&format!("{}/{CHECKS}", task.folder), task.kept("checks")?))
    }

    /// `changes` replace files of the copy, by their paths in the workspace.
    pub fn build(task: &Task, changes: &Files) -> Result<Trial> {
        let mut copy = workspace()?;
        copy.extend(Trial::checks(task)?);
        copy.extend(changes.clone());
        for gone in files::read(COPY)?.into_keys().filter(|path| !copy.contains_key(path)) {
            fs::remove_file(Path::new(COPY).join(gone))?;
        }
        files::write(COPY, &copy)?;

        // Cargo could not tell the copy's builds from the learner's own, so they are kept apart.
        let builds = absolute(COPY)?.join("target");
        let mut build = cargo();
        build.args(["test", "--no-run", "--all-targets", "--message-format=json"]);
        build.args(["-p", &task.name]).current_dir(COPY).env("CARGO_TARGET_DIR", &builds);
        let output = build.env("CARGO_BUILD_BUILD_DIR", &builds).output()?;

        let folder = absolute(COPY)?.join(&task.folder);
        let mut trial = Trial { yours: Vec::new(), checks: None };
        let mut errors = Vec::new();
        let lines = output.stdout.split(|&byte| byte == b'\n');
        for message in lines.filter_map(|line| serde_json::from_slice::<Value>(line).ok()) {
            let is_ours = message["target"]["name"] == "coach";
            if message["message"]["level"] == "error" {
                errors.extend(
                    message["message"]["rendered"].as_str().map(|text| (is_ours, text.to_string())),
                );
            }
            if message["profile"]["test"] == true {
                let executable = path(&message["executable"])?.into();
                let source = path(&message["target"]["src_path"])?;
                let source = source.strip_prefix(&folder).unwrap_or(source);
                let source = source.to_string_lossy().replace('\\', "/");
                let program = Program { source, executable, folder: folder.clone() };
                if is_ours { trial.checks = Some(program) } else { trial.yours.push(program) }
            }
        }
        trial.yours.sort_by(|one, other| one.source.cmp(&other.source));

        let name = &task.name;
        match errors.into_iter().min_by_key(|(is_ours, _)| *is_ours) {
            None if output.status.success() => Ok(trial),
            None => Objection::new("Cargo cannot build it")
                .showing(String::from_utf8_lossy(&output.stderr))
                .then(format!("See `cargo test -p {name}`.")),
            Some((false, error)) => Objection::new("it does not compile")
                .showing(error)
                .then(format!("See `cargo test -p {name} --all-targets`.")),
            Some((true, error)) => Objection::new("the coach's own tests no longer fit your code")
                .showing(error)
                .then("Keep the public names and signatures that the task came with."),
        }
    }
}
