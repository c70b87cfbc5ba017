//! The coach compiles a copy of the workshop, to which it can add tests, or put a bug back.
//!
//! Only the compiler sees the copy. What it builds runs in the learner's own folders, among their
//! fixtures and programs, as it would under `cargo test`.

use crate::notes::{Files, REPOSITORY, Task};
use crate::program::cargo;
use crate::{Result, files};
use serde_json::Value;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, ExitCode};
use std::{env, fs};

pub const COPY: &str = "target/coach/workspace";

/// It holds the workshop's path, and is set only when Cargo runs the coach in place of the compiler.
pub const STANDING_IN: &str = "COACH_COMPILES_FOR";

/// A larger file is a sample or a profile, and nothing that the compiler reads.
const LARGEST: u64 = 16 << 20;

/// `changes` replace files of the copy, by their paths in the workshop.
pub fn refresh(changes: &Files) -> Result<()> {
    let mut paths = files::list(Path::new("."), &["attic", "coach", "vendor", REPOSITORY]);
    paths.retain(|path| fs::metadata(path).is_ok_and(|file| file.len() <= LARGEST));
    paths.retain(|path| !changes.contains_key(path));
    let copy = Path::new(COPY);
    for path in files::list(copy, &[]) {
        if !paths.contains(&path) && !changes.contains_key(&path) {
            fs::remove_file(copy.join(path))?;
        }
    }
    for path in paths {
        // What we cannot read, the compiler cannot either.
        let Ok(bytes) = fs::read(&path) else { continue };
        files::update(&copy.join(path), &bytes)?;
    }
    files::write(copy, changes)
}

/// Like `cargo test --no-run` for the copy, but it carries on past a target that does not compile.
///
/// It shares the learner's build folder, so that the libraries are built once. Cargo keeps apart what
/// it builds through a wrapper, so the copy's own packages never replace the learner's.
pub fn build() -> Result<Command> {
    let mut build = cargo();
    build.args(["build", "--profile=test", "--keep-going"]);
    build.arg("--manifest-path").arg(absolute(COPY)?.join("Cargo.toml"));
    build.env("CARGO_BUILD_BUILD_DIR", build_folder()?);
    build.env("CARGO_TARGET_DIR", absolute("target/coach/programs")?);
    build.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(STANDING_IN, env::current_dir()?);
    Ok(build)
}

/// The wrapper. It makes `env!("CARGO_MANIFEST_DIR")` the learner's folder, and not the copy of it.
pub fn compile(workshop: &Path) -> Result<ExitCode> {
    let mut arguments = env::args_os().skip(1);
    let mut rustc = Command::new(arguments.next().ok_or("Cargo named no compiler")?);
    let package = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    if let Ok(folder) = package.strip_prefix(workshop.join(COPY)) {
        rustc.env("CARGO_MANIFEST_DIR", workshop.join(folder));
    }
    let compiled = rustc.args(arguments).status()?.success();
    Ok(if compiled { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn build_folder() -> Result<String> {
    let output = cargo().args(["metadata", "--no-deps", "--format-version=1"]).output()?;
    if !output.status.success() {
        let is_lost = |task: &Task| {
            task.folder != REPOSITORY && !Path::new(&task.folder).join("Cargo.toml").exists()
        };
        let advice = match Task::all()?.into_iter().find(is_lost) {
            Some(Task { name, .. }) => format!("`cargo coach reset {name}` brings it back."),
            None => "Fix that first. If it's in a task, `cargo coach reset NAME` will do it."
                .to_string(),
        };
        let error = String::from_utf8_lossy(&output.stderr);
        return Err(format!("Cargo can't read the workspace:\n\n{error}\n{advice}").into());
    }
    let metadata: Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["build_directory"].as_str().ok_or("Cargo names no build folder")?.to_string())
}
