//! `crab-cups book`: builds in a scratch folder, then copies the result over the last build.

use super::Notebook;
use crate::embedded;
use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};
use tempfile::{NamedTempFile, TempDir};

/// Lists the files of the last build. No other file in the folder is ever replaced or removed.
const MANIFEST: &str = ".crab-cups-book";

/// Gives the path of the front page.
pub fn build(notebook: Notebook, out: &Path) -> Result<PathBuf> {
    let cannot_write = || format!("cannot write the book to {}", out.display());
    let earlier = earlier_build(out).with_context(cannot_write)?;

    let scratch = TempDir::new()?;
    for (path, bytes) in embedded::under("book") {
        write(&scratch.path().join(path), bytes)?;
    }
    let built = scratch.path().join("built");
    render(notebook, &scratch.path().join("book"), &built)?;

    replace(&built, out, &earlier).with_context(cannot_write)?;
    Ok(std::path::absolute(out.join("index.html"))?)
}

/// mdBook only logs a fault such as an unclosed tag, and carries on. Here a warning stops the build.
fn render(notebook: Notebook, source: &Path, built: &Path) -> Result<()> {
    let log = NamedTempFile::new()?;
    let listener = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
    let listener = listener.without_time().with_target(false).with_writer(log.reopen()?).finish();
    tracing::subscriber::with_default(listener, || {
        let mut book = MDBook::load(source)?;
        book.config.build.build_dir = built.into();
        book.with_preprocessor(notebook).build()
    })?;
    let warnings = fs::read_to_string(log)?;
    ensure!(warnings.is_empty(), "mdBook found fault with the book:\n{}", warnings.trim_end());
    Ok(())
}

fn earlier_build(out: &Path) -> Result<BTreeSet<PathBuf>> {
    if let Ok(manifest) = fs::read_to_string(out.join(MANIFEST)) {
        let stays_inside =
            |path: &PathBuf| path.components().all(|part| matches!(part, Component::Normal(_)));
        return Ok(manifest.lines().map(PathBuf::from).filter(stays_inside).collect());
    }
    ensure!(
        !out.exists() || fs::read_dir(out)?.next().is_none(),
        "it holds files that this program did not write; give --out a new or empty folder"
    );
    Ok(BTreeSet::new())
}

fn replace(built: &Path, out: &Path, earlier: &BTreeSet<PathBuf>) -> Result<()> {
    let mut files = BTreeSet::new();
    for entry in walkdir::WalkDir::new(built) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(entry.path().strip_prefix(built)?.to_path_buf());
        }
    }
    for file in files.difference(earlier) {
        ensure!(
            !out.join(file).exists(),
            "{} is yours, and the book needs that name",
            file.display()
        );
    }

    let list = |files: &BTreeSet<PathBuf>| {
        let lines: String = files.iter().map(|file| format!("{}\n", file.display())).collect();
        write(&out.join(MANIFEST), lines.as_bytes())
    };
    // Listing both builds first lets the next run finish the job if this one is interrupted.
    list(&(&files | earlier))?;
    for file in &files {
        write(&out.join(file), &fs::read(built.join(file))?)?;
    }
    for outdated in
        earlier.difference(&files).map(|file| out.join(file)).filter(|file| file.is_file())
    {
        fs::remove_file(outdated)?;
    }
    list(&files)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    Ok(fs::write(path, bytes)?)
}
