//! A workshop, and what a learner does in it.

use crate::program::support::{PROGRAM, Ran, as_a_reader, contents, files, read, run};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::Duration;
use tempfile::TempDir;

/// The libraries take a minute to build, so the tests take turns with this many workshops.
const SHARED: usize = 2;

pub struct Workshop {
    pub root: PathBuf,
    _home: TempDir,
    _turn: Option<File>,
}

impl Workshop {
    /// One in which nothing has been built.
    pub fn new() -> Workshop {
        let home = TempDir::with_prefix("atelier d'été ").unwrap();
        let root = home.path().join("workshop");
        let ran = run(Command::new(PROGRAM).arg("workshop").arg(&root));
        assert_eq!(ran.code, 0, "{ran:?}");
        Workshop { root, _home: home, _turn: None }
    }

    /// One that is as new, but for what an earlier test has built in `target`.
    pub fn shared() -> Workshop {
        let (new, (root, turn)) = (Workshop::new(), wait_for_a_turn());
        let aside = root.with_extension("target");
        if root.join("target").exists() {
            fs::rename(root.join("target"), &aside).unwrap();
        }
        restore(&root, &new.root);
        if aside.exists() {
            fs::rename(aside, root.join("target")).unwrap();
        }
        Workshop { root, _turn: Some(turn), ..new }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn read(&self, path: &str) -> String {
        read(self.path(path))
    }

    pub fn write(&self, path: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).with_file_name("")).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    /// Changes the one place in a file where `old` stands.
    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert_eq!(text.matches(old).count(), 1, "{old:?} should stand once in {path}");
        self.write(path, text.replace(old, new));
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = as_a_reader(env!("CARGO"));
        command.args(arguments.split(' ')).current_dir(&self.root);
        command
    }

    pub fn cargo(&self, arguments: &str) -> Ran {
        run(&mut self.command(arguments))
    }

    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> Ran {
        let ran = self.cargo(arguments);
        assert_eq!(ran.code, 0, "`cargo {arguments}`:\n{}{}", ran.out, ran.err);
        ran
    }

    pub fn copy_from_solution(&self, task: &str, part: &str) {
        let solution = self.path(&format!("coach/tasks/{task}/solution"));
        let kind = if task.starts_with("drill") { "drills" } else { "exercises" };
        for file in files(&solution.join(part)) {
            let target = self.path(kind).join(task).join(file.strip_prefix(&solution).unwrap());
            fs::create_dir_all(target.with_file_name("")).unwrap();
            fs::write(target, fs::read(file).unwrap()).unwrap();
        }
    }

    /// Runs a task's tests, and accepts whatever they print.
    pub fn accept_snapshots(&self, task: &str) {
        run(self.command(&format!("test -p {task}")).env("INSTA_UPDATE", "always"));
    }
}

fn wait_for_a_turn() -> (PathBuf, File) {
    loop {
        for number in 0..SHARED {
            let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("café no {number}"));
            fs::create_dir_all(&root).unwrap();
            let turn = File::create(root.with_extension("lock")).unwrap();
            if turn.try_lock().is_ok() {
                return (root, turn);
            }
        }
        thread::sleep(Duration::from_millis(100));
    }
}

/// A file that is already right keeps its time, so that Cargo need not build it again.
fn restore(folder: &Path, original: &Path) {
    for (path, bytes) in contents(folder).into_iter().rev() {
        match bytes {
            None if !original.join(&path).is_dir() => {
                fs::remove_dir_all(folder.join(path)).unwrap()
            }
            Some(_) if fs::read(original.join(&path)).ok() != bytes => {
                fs::remove_file(folder.join(path)).unwrap();
            }
            _ => {}
        }
    }
    for (path, bytes) in contents(original) {
        match bytes {
            None => fs::create_dir_all(folder.join(path)).unwrap(),
            Some(bytes) if !folder.join(&path).exists() => {
                fs::write(folder.join(path), bytes).unwrap()
            }
            Some(_) => {}
        }
    }
}
