//! `crab-cups book`: builds in a scratch folder, then copies the result over the last build.

use super::Notebook;
use crate::disk::{Contents, Folder};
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
pub fn build(out: &Path) -> Result<PathBuf> {
    let cannot_write = || format!("cannot write the book to {}", out.display());
    let folder = Folder::at(out).with_context(cannot_write)?;
    let earlier = earlier_build(out, &folder).with_context(cannot_write)?;
    folder.check(&earlier, &earlier).with_context(cannot_write)?;

    let scratch = TempDir::new()?;
    let source = embedded::under("book").map(|(path, bytes)| (path.into(), bytes.to_vec()));
    Folder::at(scratch.path())?.write(&source.collect(), &BTreeSet::new())?;
    let built = scratch.path().join("built");
    render(&scratch.path().join("book"), &built)?;

    folder.write(&with_manifest(&built)?, &earlier).with_context(cannot_write)?;
    Ok(std::path::absolute(out.join("index.html"))?)
}

/// mdBook only logs a fault such as an unclosed tag, and carries on. Here a warning stops the build.
fn render(source: &Path, built: &Path) -> Result<()> {
    let log = NamedTempFile::new()?;
    let listener = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
    let listener = listener.without_time().with_target(false).with_writer(log.reopen()?).finish();
    tracing::subscriber::with_default(listener, || {
        let mut book = MDBook::load(source)?;
        book.config.build.build_dir = built.into();
        book.with_preprocessor(Notebook).build()
    })?;
    let warnings = fs::read_to_string(log)?;
    ensure!(warnings.is_empty(), "mdBook found fault with the book:\n{}", warnings.trim_end());
    Ok(())
}

fn earlier_build(out: &Path, folder: &Folder) -> Result<BTreeSet<PathBuf>> {
    if let Ok(manifest) = fs::read_to_string(out.join(MANIFEST)) {
        let stays_inside =
            |path: &PathBuf| path.components().all(|part| matches!(part, Component::Normal(_)));
        let listed = manifest.lines().filter(|line| !line.is_empty()).chain([MANIFEST]);
        return Ok(listed.map(PathBuf::from).filter(stays_inside).collect());
    }
    ensure!(
        folder.is_new_or_empty()?,
        "it holds files that this program did not write; give --out a new or empty folder"
    );
    Ok(BTreeSet::new())
}

/// The manifest's name sorts first, so it is in place even if a rebuild is killed half way.
fn with_manifest(built: &Path) -> Result<Contents> {
    let mut contents = Contents::new();
    for entry in walkdir::WalkDir::new(built) {
        let entry = entry?;
        if entry.file_type().is_file() {
            contents.insert(entry.path().strip_prefix(built)?.into(), fs::read(entry.path())?);
        }
    }
    let manifest: String = contents.keys().map(|file| format!("{}\n", file.display())).collect();
    contents.insert(MANIFEST.into(), manifest.into_bytes());
    Ok(contents)
}
