//! The learner's folder. Tests that compile it take minutes, so they run with `-- --ignored`.

mod cargo_habits;
mod cases;
mod drills;
mod exercises;
mod folders;
mod guards;
mod labs;
mod learner;
mod mistakes;
mod pulls;
mod sizes;

use super::support::{PROGRAM, files, project, read, run};
use learner::Workshop;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// Each `task.toml` of that kind, by the task's name.
fn tasks(kind: &str) -> toml::Table {
    let paths = crate::program::support::files(&project(&format!("book/workshop/tasks/{kind}")));
    let tasks = paths.iter().filter(|path| path.ends_with("task.toml")).map(|path| {
        let name = path.parent().unwrap().file_name().unwrap().display().to_string();
        (name, toml::Value::Table(read(path).parse().unwrap()))
    });
    tasks.collect()
}

fn score(done: usize) -> String {
    let kinds = ["exercises", "benchmarks", "labs", "drills", "pulls"];
    format!("\n{done} of {} done.", kinds.map(|kind| tasks(kind).len()).iter().sum::<usize>())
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

#[test]
fn refuses_a_folder_that_is_not_empty() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    let ran = run(Command::new(PROGRAM).arg("workshop").arg(folder.path()));
    assert!(ran.code == 2 && ran.err.contains("it is not empty"), "{ran:?}");
    assert!(!ran.err.contains("A newer workshop"), "{ran:?}");
    assert_eq!(files(folder.path()).len(), 1);
    assert_eq!(read(folder.path().join("README.md")), "mine");
}

#[test]
fn says_how_to_go_on_from_an_older_workshop() {
    let workshop = Workshop::new();
    fs::remove_dir_all(workshop.path("exercises/receipts")).unwrap();
    workshop.append("exercises/ch01/src/moves.rs", "// Mine.\n");
    let ran = run(Command::new(PROGRAM).arg("workshop").arg(&workshop.root));
    assert!(ran.code == 2 && ran.err.contains("\"A newer workshop\""), "{ran:?}");
    assert!(workshop.read("exercises/ch01/src/moves.rs").ends_with("// Mine.\n"));
    assert!(read(project("book/src/exercises.md")).contains("\n## A newer workshop\n"));
}
