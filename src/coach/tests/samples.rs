//! Made-up tasks, and a workshop that holds them.

use crate::notes::{ChangedFile, Decision, Drill, Files, Line, Needs, REPOSITORY, Task};
use crate::{commands, files};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};
use tempfile::TempDir;

pub fn exercise(name: &str, needs: Needs) -> Task {
    Task {
        name: name.into(),
        folder: format!("exercises/{name}"),
        hints: vec!["Count down.".into(), "Wrap at 1.".into()],
        engines: vec!["Deque".into()],
        optional: vec!["src/rc.rs".into()],
        needs,
        drill: None,
    }
}

pub fn drill(name: &str, decision: Decision, has_work_after: bool) -> Task {
    let (message, why) = ("Tidy the trace\n\nNothing else changes.".into(), "(The reason.)".into());
    let folder = if name.starts_with("pr") { REPOSITORY.into() } else { format!("drills/{name}") };
    let drill = Some(Drill { message, decision, why, has_work_after });
    Task { folder, drill, ..exercise(name, Needs::Nothing) }
}

/// Each line of `diff` starts with its sign, or a space. One that shows the bug ends with ` !`, and a
/// correct one beside a gap with ` ~`.
pub fn changed_file(path: &str, is_pending: bool, diff: &[&str]) -> ChangedFile {
    let (mut old, mut new, mut lines) = (0, 0, Vec::new());
    for line in diff {
        let (sign, text) = line.split_at(1);
        let (is_in_old, is_in_new) = (sign != "+", sign != "-");
        old += usize::from(is_in_old);
        new += usize::from(is_in_new);
        lines.push(Line {
            old: is_in_old.then_some(old),
            new: is_in_new.then_some(new),
            pieces: vec![(false, text.trim_end_matches(" !").trim_end_matches(" ~").into())],
            is_same_but_for_spacing: false,
            shows_bug: text.ends_with(" !") || text.ends_with(" ~"),
            is_beside_gap: text.ends_with(" ~"),
        });
    }
    ChangedFile { path: path.into(), is_pending, lines }
}

/// The coach works in the current folder, which all tests share, so there is one of these at a time.
pub struct Workshop {
    folder: TempDir,
    previous: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Workshop {
    pub fn enter() -> Workshop {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (folder, previous) = (TempDir::new().unwrap(), env::current_dir().unwrap());
        env::set_current_dir(&folder).unwrap();

        let tasks = [
            exercise("ch04", Needs::OwnTest { added_by_solution: 1 }),
            exercise("ch05", Needs::Nothing),
            drill("drill1", Decision::Merge, true),
            drill("drill2", Decision::SendBack, false),
            drill("drill3", Decision::SendBack, true),
            drill("pr1", Decision::SendBack, false),
        ];
        write("coach/tasks.json", &serde_json::to_string(&tasks).unwrap());
        tasks.iter().for_each(hand_out);
        Workshop { folder, previous, _turn }
    }

    /// Each command line, with what the coach says and its exit code.
    pub fn transcript(&self, lines: &[&str]) -> String {
        self.transcript_in("", lines)
    }

    pub fn transcript_in(&self, here: &str, lines: &[&str]) -> String {
        let mut transcript = String::new();
        for line in lines {
            let arguments = Vec::from_iter(line.split(' '));
            let (text, code) = match commands::run(&arguments, &self.folder.path().join(here)) {
                Ok(reply) => (reply.text, if reply.is_success { 0 } else { 1 }),
                Err(error) => (format!("error: {error}"), 2),
            };
            transcript += &format!("$ cargo coach {line}\n{text}\n(exit {code})\n\n");
        }
        transcript
    }

    #[track_caller]
    pub fn succeed(&self, line: &str) {
        let reply = commands::run(&Vec::from_iter(line.split(' ')), self.folder.path()).unwrap();
        assert!(reply.is_success, "{}", reply.text);
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        env::set_current_dir(&self.previous).unwrap();
    }
}

fn hand_out(task: &Task) {
    let package = |code: &str| {
        let files = [("README.md", "What to do."), ("src/lib.rs", code), ("src/rc.rs", code)];
        Files::from(files.map(|(path, text)| (path.into(), text.into())))
    };
    let kept = format!("coach/tasks/{}", task.name);
    files::write(format!("{kept}/starter"), &package("todo!()")).unwrap();
    files::write(format!("{kept}/solution"), &package("ours")).unwrap();
    if task.folder != REPOSITORY {
        files::write(&task.folder, &package("todo!()")).unwrap();
    }
    let change = [changed_file("src/lib.rs", false, &[" innocent", "+guilty !", " neighbour ~"])];
    write(&format!("{kept}/change.json"), &serde_json::to_string(&change).unwrap());
}

pub fn write(path: &str, text: &str) {
    fs::create_dir_all(Path::new(path).with_file_name("")).unwrap();
    fs::write(path, text).unwrap();
}

#[track_caller]
pub fn read(path: &str) -> String {
    fs::read_to_string(path).unwrap()
}
