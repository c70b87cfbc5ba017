//! Writes the learner's folder: a Cargo workspace, generated from the chapters so that it cannot drift.
//!
//! `template` is copied as it stands. Its `coach` is the small program that gives hints and verdicts.

mod benchmarks;
mod drill_package;
mod drills;
mod exercises;
mod task;

use crate::disk::Folder;
use crate::embedded;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use task::{Needs, Task};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Text files by their path.
type Files = BTreeMap<String, String>;

pub fn write(folder: &Path) -> Result<()> {
    let files = workspace()?.into_iter().map(|(path, text)| (path.into(), text.into_bytes()));
    let write_all = || {
        let folder = Folder::at(folder)?;
        ensure!(folder.is_new_or_empty()?, "it is not empty; name a new or empty folder");
        folder.write(&files.collect(), &Default::default())
    };
    write_all().with_context(|| format!("cannot write the workshop to {}", folder.display()))
}

/// The folder as a zip file, which has no dates in it and so is the same at every build.
pub fn zip() -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in workspace()? {
        zip.start_file(format!("crab-cups-workshop/{path}"), SimpleFileOptions::default())?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn workspace() -> Result<Files> {
    let tasks: Vec<Task> =
        [exercises::all()?, benchmarks::all()?, drills::all()?].into_iter().flatten().collect();
    let members = |with_benchmarks: bool| -> String {
        let is_member =
            |task: &&Task| with_benchmarks || !matches!(task.needs, Needs::Benchmarks { .. });
        let folders = tasks.iter().filter(is_member).map(|task| task.folder.as_str());
        folders.chain(["solutions"]).map(|folder| format!("    \"{folder}\",\n")).collect()
    };
    let mut files = Files::new();
    // `cargo package` would drop a folder with a Cargo.toml in it, and hidden files are not embedded.
    for (path, text) in folder("src/workshop/template")? {
        let text = text
            .replace("{{rust-version}}", env!("CARGO_PKG_RUST_VERSION"))
            .replace("{{members}}", &members(true))
            .replace("{{default-members}}", &members(false));
        files.insert(path.trim_end_matches(".in").replace("dot-", "."), text);
    }
    for (path, text) in folder("src/chapters")? {
        files.insert(format!("solutions/src/chapters/{path}"), text);
    }
    files.insert(
        "solutions/src/lib.rs".into(),
        "//! The book's finished chapters.\n\npub mod chapters;\n".into(),
    );
    for task in &tasks {
        task.add_to(&mut files);
    }
    files.insert("coach/tasks.json".into(), serde_json::to_string_pretty(&tasks)?);
    Ok(files)
}

/// The embedded files in a folder, by their paths within it.
fn folder(path: &str) -> Result<Files> {
    let read =
        |(file, _): (&str, _)| Ok((file[path.len() + 1..].to_string(), embedded::text(file)?));
    embedded::under(path).map(read).collect()
}

/// Fails unless `old` stands exactly once, so that a change to a chapter cannot quietly disarm a task.
fn edit(files: &mut Files, path: &str, old: &str, new: &str) -> Result<()> {
    let text = files.get_mut(path).with_context(|| format!("there is no {path}"))?;
    let places = text.matches(old).count();
    ensure!(places == 1, "{old:?} stands {places} times in {path}, and an edit needs exactly one");
    *text = text.replace(old, new);
    Ok(())
}
