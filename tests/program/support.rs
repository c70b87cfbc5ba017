//! Running the program, and reading what it leaves.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_crab-cups");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn piped(input: impl AsRef<[u8]>, arguments: &str) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).and_then(|()| file.rewind()).unwrap();
    run(Command::new(PROGRAM).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE").stdin(file))
}

pub fn crab_cups(arguments: &str) -> Ran {
    run(Command::new(PROGRAM).args(arguments.split(' ')).env_remove("CLICOLOR_FORCE"))
}

/// A command as on a reader's machine, whatever this test run has set.
pub fn as_a_reader(program: &str) -> Command {
    let mut command = Command::new(program);
    let ours = ["INSTA_", "CRITERION_", "CARGO_TARGET_DIR", "CARGO_BUILD_", "CARGO_TERM_", "GIT_"];
    for (name, _) in std::env::vars() {
        if name == "CI" || ours.iter().any(|start| name.starts_with(start)) {
            command.env_remove(name);
        }
    }
    command.env_remove("RUST_BACKTRACE").env_remove("CLICOLOR_FORCE");
    command
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    text.replace("\r\n", "\n")
}

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// Everything in a folder, by its path from there. A folder's own entry has no bytes.
pub fn contents(folder: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let paths =
        WalkDir::new(folder).sort_by_file_name().into_iter().map(|it| it.unwrap().into_path());
    paths.map(|path| (path.strip_prefix(folder).unwrap().into(), fs::read(path).ok())).collect()
}

/// Unlike `str::replace`, this fails when there is nothing to replace.
#[track_caller]
pub fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(!old.is_empty() && text.contains(old), "there is no {old:?} in:\n{text}");
    text.replace(old, new)
}
