//! Holds every task to what its folder says. `cargo test sweep -- --ignored` runs it.

use super::{Workshop, task_folder, tasks};
use crate::program::support::{PROGRAM, as_a_reader, files, project, read, run};
use rstest::rstest;
use serde_json::Value;

/// `reason` is in the verdict on every starter of that kind, so none can fail for the wrong one.
#[rstest]
#[case::exercises("exercises", Some("not yet implemented"))]
#[case::benchmarks("benchmarks", None)]
#[case::labs("labs", Some("too much work"))]
#[case::drills("drills", None)]
#[case::pulls("pulls", None)]
#[ignore = "compiles the workshop"]
fn the_starter_is_not_done_and_the_solution_is(#[case] kind: &str, #[case] reason: Option<&str>) {
    let workshop = Workshop::shared();
    workshop.succeed("fetch --locked");
    let notes: Vec<Value> = serde_json::from_str(&workshop.read("coach/tasks.json")).unwrap();
    for (name, table) in tasks(kind) {
        let notes = notes.iter().find(|task| task["name"] == name).unwrap();
        let task =
            Task { workshop: &workshop, name: &name, folder: notes["folder"].as_str().unwrap() };
        task.answers(&["check", &name], 1);
        task.answers(&["hint", &name, "3"], 0);

        let mut has_work = true;
        if let Some(answer) = table.get("answer") {
            task.review(answer);
            has_work = notes["drill"]["has_work_after"] == true || answer.get("point_at").is_some();
        }
        if kind != "pulls" {
            if has_work {
                task.accept_any_buggy_snapshots(kind);
                task.touch();
                task.is_not_done(reason);
            }
            workshop.copy_from_solution(&name, "");
            task.touch();
        }
        task.answers(&["check", &name], 0);
    }
}

#[test]
#[ignore = "compiles the workshop"]
fn the_stored_snapshots_are_what_the_code_prints() {
    let workshop = Workshop::shared();
    let mut check = as_a_reader(PROGRAM);
    check.args(["task", "--check"]).env("CARGO_MANIFEST_DIR", project(""));
    // The libraries are already built there.
    let ran = run(check.env("CARGO_BUILD_BUILD_DIR", workshop.path("target")));
    assert_eq!(ran.code, 0, "{}{}", ran.out, ran.err);
}

struct Task<'a> {
    workshop: &'a Workshop,
    name: &'a str,
    folder: &'a str,
}

impl Task<'_> {
    #[track_caller]
    fn answers(&self, arguments: &[&str], code: i32) -> String {
        let ran = run(self.workshop.command("coach").args(arguments));
        assert_eq!(ran.code, code, "{arguments:?}:\n{}{}", ran.out, ran.err);
        ran.out
    }

    /// The exit code is the same for "no verdict", which would prove nothing.
    fn is_not_done(&self, reason: Option<&str>) {
        let said = self.answers(&["check", self.name], 1);
        assert!(said.starts_with(&format!("{}: not done", self.name)), "{said}");
        assert!(reason.is_none_or(|reason| said.contains(reason)), "{said}");
    }

    fn review(&self, answer: &toml::Value) {
        match answer.get("point_at") {
            Some(line) => {
                self.answers(&["merge", self.name], 1);
                self.answers(&["send-back", self.name, line.as_str().unwrap()], 0)
            }
            None => self.answers(&["merge", self.name], 0),
        };
    }

    /// Accepting what buggy code prints must fix nothing.
    fn accept_any_buggy_snapshots(&self, kind: &str) {
        let source = task_folder(kind, self.name);
        let printed = source.join("snapshots/commit");
        if source.join("bug/src").exists() && printed.exists() {
            for file in files(&printed) {
                let name = file.file_stem().unwrap().display();
                self.workshop.write(&format!("{}/snapshots/{name}", self.folder), read(&file));
            }
        }
    }

    /// The coach builds nothing that is as it was handed out.
    fn touch(&self) {
        self.workshop.append(&format!("{}/src/lib.rs", self.folder), "// I have read this.\n");
    }
}
