//! What every task has: a package, and the coach's notes on it.

use super::notes::{ChangedFile, Files, Needs, REPOSITORY, Task};
use super::task_folder::TASKS;
use crate::tool::embedded;
use anyhow::Result;
use crab_cups::chapters::EngineInfo;

pub struct Package {
    pub task: Task,
    /// Of a pull request, these two hold only what differs from `main`.
    pub starter: Files,
    pub solution: Files,
    /// The coach's own test program for this package.
    pub checks: Files,
    /// Only a drill has one.
    pub change: Vec<ChangedFile>,
}

impl Task {
    pub fn new(name: String, folder: String, hints: Vec<String>, needs: Needs) -> Task {
        Task { name, folder, hints, engines: vec![], optional: vec![], needs, drill: None }
    }
}

impl Package {
    pub fn add_to(&self, files: &mut Files) -> Result<()> {
        let kept = format!("coach/tasks/{}", self.task.name);
        let places = [
            (self.task.folder.clone(), &self.starter),
            (format!("{kept}/starter"), &self.starter),
            (format!("{kept}/solution"), &self.solution),
            (format!("{kept}/checks"), &self.checks),
        ];
        for (place, package) in places.into_iter().filter(|(place, _)| place != REPOSITORY) {
            files.extend(
                package.iter().map(|(path, text)| (format!("{place}/{path}"), text.clone())),
            );
        }
        if !self.change.is_empty() {
            files.insert(format!("{kept}/change.json"), serde_json::to_string(&self.change)?);
        }
        Ok(())
    }
}

/// `cargo package` would drop a folder with a Cargo.toml in it, and hidden files are not embedded.
pub fn as_handed_out(path: &str) -> String {
    path.trim_end_matches(".in").replace("dot-", ".")
}

pub fn manifest(name: &str, dependencies: &str) -> String {
    format!(
        "[package]\nname = \"{name}\"\nedition.workspace = true\nrust-version.workspace = true\n\n{dependencies}"
    )
}

/// The solution's tests, with `tests` as their module `rules`. `chapter_1` is that module's path.
pub fn checks(solution: &Files, chapter_1: &str, tests: &str) -> Result<Files> {
    // A test in `rules` is named after the type that it tests.
    let modules = "mod referee;\n#[allow(non_snake_case)]\nmod rules;\n";
    let main = format!("{}\n{modules}use {chapter_1} as chapter_1;\n", solution["tests/main.rs"]);
    let mut checks = Files::from([
        ("main.rs".into(), main),
        ("referee.rs".into(), embedded::text(&format!("{TASKS}/referee.rs"))?),
        ("rules.rs".into(), tests.into()),
    ]);
    checks.extend(solution.get(SUPPORT).map(|text| ("support.rs".into(), text.clone())));
    Ok(checks)
}

/// The tests for [`checks`] that hold one engine to the rules, as far as its kind can go.
pub fn engine_tests(package: &str, engine: &str, info: &EngineInfo) -> String {
    let test = |check: &str, arguments: &str| {
        let call = format!("crate::referee::{check}::<{package}::{engine}>({arguments})");
        format!("\n#[test]\nfn {check}_{engine}() {{\n    {call};\n}}\n")
    };
    let mut tests = test("plays", &info.most_cups.to_string());
    if info.most_cups >= 1_000_000 {
        tests += &test(if info.constant_work { "never_searches" } else { "any_size" }, "");
    }
    tests
}

/// A chapter's code or tests, for a package that gets the other chapters from `solutions`.
pub fn using_solutions(source: &str) -> String {
    source.replace("crate::chapters", "solutions::chapters").replace("crab_cups::", "solutions::")
}

/// In a folder, so that Cargo does not take it for a test of its own.
pub const SUPPORT: &str = "tests/support/mod.rs";

/// The chapters' test helpers, with `chapters` for the path of their module.
pub fn support(chapters: &str) -> Result<String> {
    let text = embedded::text("tests/support.rs")?.replace("crab_cups::chapters", chapters);
    Ok(text.replacen(
        "\n\n",
        "\n\n#![allow(dead_code)] // They are here for any test that you add.\n\n",
        1,
    ))
}

/// Renaming a crate changes where rustfmt puts its `use` line.
pub fn sort_imports(source: &str) -> String {
    let mut lines: Vec<&str> = source.lines().collect();
    let is_import = |line: &str| line.starts_with("use ") && line.ends_with(';');
    for imports in lines.chunk_by_mut(|one, other| is_import(one) && is_import(other)) {
        imports.sort_by_key(|line| (!line.starts_with("use crate::"), *line));
    }
    lines.join("\n") + "\n"
}

pub fn snapshot_file(text: &str) -> String {
    format!("---\nsource: tests/main.rs\n---\n{text}")
}
