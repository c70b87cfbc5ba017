//! The repository of pull requests.

use super::transcript::Transcript;
use super::{Workshop, run, tasks};
use crate::program::support::{Ran, as_a_reader, contents};
use insta::assert_snapshot;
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

/// The lines that `git diff` still adds and removes in the snapshots, once `rules` have been applied.
fn left_after(workshop: &Workshop, rules: &str, branch: &str) -> String {
    workshop.write("pull-requests/noise.sed", rules);
    let mut diff = command(workshop, "pull-requests", "git -c");
    diff.args(["diff.default.textconv=sed -f noise.sed", "diff", &format!("main...{branch}")]);
    let ran = run(diff.arg("tests/snapshots"));
    assert_eq!(ran.code, 0, "{ran:?}");
    let changed = ran.out.lines().filter(|line| line.starts_with(['+', '-']));
    let is_a_files_name = |line: &&str| line.starts_with("--- ") || line.starts_with("+++ ");
    changed.filter(|line| !is_a_files_name(line)).map(|line| format!("{line}\n")).collect()
}

#[test]
#[ignore = "compiles the workshop"]
fn the_books_method_leaves_little_of_a_large_diff() {
    let workshop = Workshop::shared();
    workshop.write("settings", AWKWARD);
    workshop.succeed("coach pull-requests");
    let inside = |line: &str| succeed(&workshop, "pull-requests", line).out;
    for branch in ["pr4", "pr11", "pr12"] {
        let snapshots = inside(&format!("git diff --name-only main...{branch} tests/snapshots"));
        assert!(snapshots.lines().count() >= 30, "{branch}");
    }

    assert_snapshot!(left_after(&workshop, "s/, /,/g", "pr4"), @"
    -=> 7
    +=> 9
    ");
    assert_snapshot!(left_after(&workshop, "s/\"//g", "pr11"), @r"
    -      text: 3
    +      text: \3\
    -      text: cups
    +      text: \cups\
    -      text: [3,8,9]
    +      text: [\3\,\8\,\9\]
    -=> cups: [3,8,9]
    +=> cups: [3,8,9
    ");
    let headers = "/^expression: /d\n/^snapshot_kind: /d\n";
    assert_eq!(left_after(&workshop, headers, "pr12"), "");
    assert_snapshot!(left_after(&workshop, "s/line [0-9]*/line N/", "pr3"), @"
    +error on line N: index -4 is outside a list of 3
    -error on line N: index 3 is outside a list of 3
    +---
    +source: tests/programs.rs
    +expression: transcript(&source)
    +input_file: tests/programs/from_the_end.pinch
    +---
    +let cups = [3, 8, 9]
    +print [cups[-1], cups[-2], cups[-3]]
    +=> [9,8,3]
    ");
    assert_snapshot!(inside("git diff --summary main...pr9"), @"
    delete mode 100644 tests/programs/power.pinch
    delete mode 100644 tests/snapshots/json__failing.snap
    delete mode 100644 tests/snapshots/json__printing.snap
    delete mode 100644 tests/snapshots/programs__run@power.pinch.snap
    ");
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
