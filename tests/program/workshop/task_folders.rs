//! No task is left off a list, and `cargo task` says what is wrong before it builds anything.

use super::transcript::Transcript;
use super::{Workshop, tasks};
use crate::program::support::{PROGRAM, files, project, read, run};
use regex::Regex;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

#[test]
fn a_drill_is_on_a_page_unless_its_folder_says_otherwise() {
    let directive = Regex::new(r"\{\{#drill (\w+)\}\}").unwrap();
    let mut shown = BTreeSet::new();
    for file in files(&project("book/src")) {
        if file.extension().is_some_and(|kind| kind == "md") {
            shown.extend(directive.captures_iter(&read(file)).map(|found| found[1].to_string()));
        }
    }
    for (name, table) in tasks("drills") {
        let is_workshop_only = table.get("workshop_only").is_some_and(|it| it == &true.into());
        assert!(
            shown.contains(&name) != is_workshop_only,
            "{name} needs either `{{{{#drill {name}}}}}` on a page, or `workshop_only = true`"
        );
    }
    assert!(shown.contains("pulls"), "no page shows the pull requests");
}

#[test]
fn every_engine_that_a_learner_writes_is_in_yours() {
    let workshop = Workshop::new();
    let (exercises, list) = (tasks("exercises"), workshop.read("yours/src/lib.rs"));
    let notes: Vec<Value> = serde_json::from_str(&workshop.read("coach/tasks.json")).unwrap();
    for task in notes {
        let name = task["name"].as_str().unwrap();
        // Chapter 1's exercise is a function, and no engine.
        if !exercises.contains_key(name) || name == "ch01" {
            continue;
        }
        for engine in task["engines"].as_array().unwrap() {
            let path = format!("<{name}::{}>", engine.as_str().unwrap());
            assert!(list.contains(&path), "add {path} to book/workshop/template/yours");
        }
    }
}

#[test]
fn cargo_task_refuses_what_it_cannot_use() {
    let (workshop, checkout) = (Workshop::new(), TempDir::new().unwrap());
    let mut said = Transcript::of(&workshop);
    let mut task = |situation: &str, name: &str| {
        let mut command = Command::new(PROGRAM);
        let mut ran = run(command.args(["task", name]).env("CARGO_MANIFEST_DIR", checkout.path()));
        let every_task = Regex::new("ch01, .*").unwrap();
        ran.err = every_task.replace(&ran.err, "[all]").replace('\\', "/");
        said.add(&format!("crab-cups task {name}  # {situation}"), ran);
    };
    task("outside a checkout", "pr1");
    let folder = checkout.path().join("book/workshop/tasks/pulls/pr1/intended");
    fs::create_dir_all(&folder).unwrap();
    task("mistyped", "pr");
    fs::write(folder.join("prices.csv"), "").unwrap();
    task("with a file that is not embedded", "pr1");
    said.assert_is("cargo_task_refusals");
}
