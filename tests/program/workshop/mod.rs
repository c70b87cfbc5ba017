//! The learner's folder. Tests that compile it take minutes, so they run with `-- --ignored`.

mod cargo_habits;
mod cases;
mod drills;
mod exercises;
mod folders;
mod labs;
mod sizes;

use super::support::{PROGRAM, Ran, as_a_reader, files, project, read, run};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// The tables of `src/workshop/<kind>.toml`, by the task's name.
fn tasks(kind: &str) -> toml::Table {
    read(project(&format!("src/workshop/{kind}.toml"))).parse().unwrap()
}

fn score(done: usize) -> String {
    let kinds = ["exercises", "benchmarks", "labs", "drills"];
    format!("\n{done} of {} done.", kinds.map(|kind| tasks(kind).len()).iter().sum::<usize>())
}

struct Workshop {
    root: PathBuf,
    _home: TempDir,
}

impl Workshop {
    fn new() -> Workshop {
        let home = TempDir::with_prefix("atelier d'été ").unwrap();
        let root = home.path().join("workshop");
        let ran = run(Command::new(PROGRAM).arg("workshop").arg(&root));
        assert_eq!(ran.code, 0, "{ran:?}");
        Workshop { root, _home: home }
    }

    fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    fn read(&self, path: &str) -> String {
        read(self.path(path))
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.path(path), text).unwrap();
    }

    fn append(&self, path: &str, text: &str) {
        self.write(path, &(self.read(path) + text));
    }

    /// Changes the one place in a file where `old` stands.
    #[track_caller]
    fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_eq!(text.matches(old).count(), 1, "{old:?} should stand once in {path}");
        self.write(path, &text.replace(old, new));
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = as_a_reader(env!("CARGO"));
        command.args(arguments.split(' ')).current_dir(&self.root);
        command
    }

    fn cargo(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }

    #[track_caller]
    fn succeed(&self, arguments: &str) -> Ran {
        let ran = self.cargo(arguments);
        assert_eq!(ran.code, 0, "`cargo {arguments}`:\n{}{}", ran.out, ran.err);
        ran
    }

    /// Gives all that the coach said.
    #[track_caller]
    fn expect(&self, coach: &str, words: &str) -> String {
        let Ran { out, err, .. } = self.cargo(&format!("coach {coach}"));
        let said = out + &err;
        assert!(said.contains(words), "`coach {coach}` should say {words:?}:\n{said}");
        said
    }

    fn copy_from_solution(&self, task: &str, part: &str) {
        let solution = self.path(&format!("coach/tasks/{task}/solution"));
        let kind = if task.starts_with("drill") { "drills" } else { "exercises" };
        for file in files(&solution.join(part)) {
            let target = self.path(kind).join(task).join(file.strip_prefix(&solution).unwrap());
            fs::write(target, fs::read(file).unwrap()).unwrap();
        }
    }

    /// Runs a task's tests, and accepts whatever they print.
    fn accept_snapshots(&self, task: &str) {
        run(self.command(&format!("test -p {task}")).env("INSTA_UPDATE", "always"));
    }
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
    assert_eq!(files(folder.path()).len(), 1);
    assert_eq!(read(folder.path().join("README.md")), "mine");
}
