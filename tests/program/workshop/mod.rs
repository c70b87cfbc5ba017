//! The learner's folder. Tests that compile it take minutes, so they run with `-- --ignored`.

mod attic;
mod benchmarks;
mod cargo_habits;
mod cases;
mod drills;
mod exercises;
mod folders;
mod labs;
mod learner;
mod mistakes;
mod pulls;
mod regression_tests;
mod set_up;
mod sizes;
mod sweep;
mod task_folders;
mod tells;
mod transcript;
mod verdicts;

use super::support::{PROGRAM, files, project, read, run};
use insta::{assert_snapshot, with_settings};
use learner::Workshop;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const SNAPSHOTS: &str = "../../../snapshots/workshop";

fn task_folder(kind: &str, name: &str) -> PathBuf {
    project("book/workshop/tasks").join(kind).join(name)
}

/// Each `task.toml` of that kind, by the task's name.
fn tasks(kind: &str) -> toml::Table {
    let mut tasks = toml::Table::new();
    for entry in fs::read_dir(task_folder(kind, "")).unwrap() {
        let entry = entry.unwrap();
        let table = entry.path().join("task.toml");
        if table.exists() {
            let table = toml::Value::Table(read(table).parse().unwrap());
            tasks.insert(entry.file_name().into_string().unwrap(), table);
        }
    }
    tasks
}

#[test]
fn stands_alone() {
    let workshop = Workshop::new();
    for file in files(&workshop.root) {
        assert!(
            !read(&file).contains(env!("CARGO_MANIFEST_DIR")),
            "{file:?} leads back to the checkout"
        );
    }
    let lock = workshop.read("Cargo.lock");
    assert!(lock.contains("\"insta\"") && !lock.contains("mdbook"));
    assert!(
        workshop.read("exercises/ch04/src/lib.rs").contains("// 4. Advance.\n        todo!()\n")
    );
}

/// Why no workshop is written to `folder`.
fn refusal(folder: &Path) -> String {
    let ran = run(Command::new(PROGRAM).arg("workshop").arg(folder));
    assert_eq!(ran.code, 2, "{ran:?}");
    ran.err.replace(folder.to_str().unwrap(), "[folder]")
}

#[test]
fn refuses_a_folder_that_is_not_empty() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("folder_is_not_empty", refusal(folder.path()));
    });
    assert_eq!(files(folder.path()).len(), 1);
    assert_eq!(read(folder.path().join("README.md")), "mine");
}

#[test]
fn says_how_to_go_on_from_an_older_workshop() {
    let workshop = Workshop::new();
    fs::remove_dir_all(workshop.path("exercises/receipts")).unwrap();
    workshop.append("exercises/ch01/src/moves.rs", "// Mine.\n");
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("folder_is_an_older_workshop", refusal(&workshop.root));
    });
    assert!(workshop.read("exercises/ch01/src/moves.rs").ends_with("// Mine.\n"));
    assert!(read(project("book/src/exercises.md")).contains("\n## A newer workshop\n"));
}
