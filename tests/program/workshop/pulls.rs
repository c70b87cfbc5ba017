//! The repository of pull requests.

use super::transcript::Transcript;
use super::{Workshop, run, tasks};
use crate::program::support::{Ran, as_a_reader, contents};
use std::process::Command;

/// Settings that would stop a plain `git commit`, or change the files that it checks out.
const AWKWARD: &str = "[user]\nuseConfigOnly = true\n[core]\nautocrlf = true\n\
    [commit]\ngpgSign = true\n[init]\ndefaultBranch = trunk\n";

fn command(workshop: &Workshop, folder: &str, line: &str) -> Command {
    let (program, arguments) = line.split_once(' ').unwrap();
    let mut command = as_a_reader(program);
    command.args(arguments.split(' ')).current_dir(workshop.path(folder));
    command.env("GIT_CONFIG_GLOBAL", workshop.path("settings")).env("GIT_CONFIG_NOSYSTEM", "1");
    command.env("CARGO_BUILD_BUILD_DIR", workshop.path("target")).env("CI", "true");
    command
}

#[track_caller]
fn succeed(workshop: &Workshop, folder: &str, line: &str) -> Ran {
    let ran = run(&mut command(workshop, folder, line));
    assert_eq!(ran.code, 0, "`{line}`: {ran:?}");
    ran
}

#[test]
#[ignore = "compiles the workshop"]
fn is_made_whatever_gits_settings_and_changes_nothing_else() {
    let workshop = Workshop::shared();
    workshop.write("settings", AWKWARD);
    succeed(&workshop, "", "git init");
    let outer = contents(&workshop.path(".git"));
    let mut make = workshop.command("coach pull-requests");
    make.env("GIT_CONFIG_GLOBAL", workshop.path("settings")).env("GIT_DIR", workshop.path(".git"));
    assert_eq!(run(&mut make).code, 0);
    assert!(contents(&workshop.path(".git")) == outer && workshop.read("settings") == AWKWARD);
    assert!(!succeed(&workshop, "", "git status --short").out.contains("pull-requests"));

    let inside = |line: &str| succeed(&workshop, "pull-requests", line).out;
    assert_eq!(inside("git status --short --branch"), "## main\n");
    assert!(!inside("git ls-files --eol").contains("crlf"));
    assert_eq!(inside("git branch").lines().count(), 1 + tasks("pulls").len());
    let snapshots = |diff: &str| inside(diff).lines().filter(|it| it.ends_with(".snap")).count();
    assert!(snapshots("git diff --name-only main...pr4") >= 30);
    assert_eq!(inside("git diff -w main...pr4").matches("\n+=>").count(), 1);

    workshop.write("pull-requests/notes.txt", "mine");
    let mut said = Transcript::of(&workshop);
    let mut again = workshop.cargo("coach pull-requests");
    for name in tasks("pulls").keys() {
        let row = again.out.lines().find(|row| row.split_whitespace().next() == Some(name));
        let row = row.unwrap_or_else(|| panic!("{name} is not listed: {again:?}"));
        again.out = again.out.replace(&format!("{row}\n"), "");
    }
    said.add("cargo coach pull-requests  # with the branches left out", again);
    said.coach("reset pr1");
    said.assert_is("pulls_left_alone");
    assert_eq!(workshop.read("pull-requests/notes.txt"), "mine");
}

#[test]
#[ignore = "compiles the workshop"]
fn each_branch_is_tidy_and_a_solution_can_be_taken() {
    let workshop = Workshop::shared();
    workshop.write("settings", AWKWARD);
    workshop.succeed("coach pull-requests");
    let inside = |line: &str| succeed(&workshop, "pull-requests", line).out;
    for branch in tasks("pulls").keys().map(String::as_str).chain(["main"]) {
        inside(&format!("git switch {branch}"));
        inside("cargo fmt --check");
    }
    inside("cargo clippy --all-targets -- -D warnings");

    inside("git switch pr6");
    inside("cargo test --locked --tests");
    assert_eq!(inside("git status --short"), "");

    // The round trip sees what the snapshot cannot.
    workshop.succeed("coach take pr6 tests/tidy.rs");
    let ran = run(&mut command(&workshop, "pull-requests", "cargo test --test tidy"));
    assert!(ran.out.contains("reads_back_as_the_same_tree ... FAILED"), "{ran:?}");
    workshop.succeed("coach take pr6 src");
    workshop.succeed("coach take pr6 tests");
    inside("cargo test --test tidy");
}
