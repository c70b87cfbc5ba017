//! `crab-cups book`: builds in a scratch folder, then copies the result over the last build.

use super::Notebook;
use crate::tool::disk::{Contents, Folder};
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io, thread};
use tempfile::TempDir;

/// Lists the files of the last build. No other file in the folder is ever replaced or removed.
const MANIFEST: &str = ".crab-cups-book";

/// Gives the path of the front page.
pub fn build(out: &Path) -> Result<PathBuf> {
    let cannot_write = || format!("cannot write the book to {}", out.display());
    let folder = Folder::at(out).with_context(cannot_write)?;
    let earlier = earlier_build(&folder).with_context(cannot_write)?;
    folder.check(&earlier, &earlier).with_context(cannot_write)?;
    folder.write(&build_in_scratch()?, &earlier).with_context(cannot_write)?;
    Ok(std::path::absolute(out.join("index.html"))?)
}

fn build_in_scratch() -> Result<Contents> {
    let cannot_work = || {
        format!(
            "cannot work in the temporary folder, {}; make room there, or name another in TMPDIR",
            env::temp_dir().display()
        )
    };
    let scratch = TempDir::new().with_context(cannot_work)?;
    let source = embedded::under("book").map(|(path, bytes)| (path.into(), bytes.to_vec()));
    let copied = Folder::at(scratch.path())?.write(&source.collect(), &BTreeSet::new());
    copied.with_context(cannot_work)?;
    let built = scratch.path().join("built");
    match render(&scratch.path().join("book"), &built) {
        Err(error) if is_for_want_of_room(&error) => Err(error.context(cannot_work())),
        rendered => rendered.and_then(|()| with_manifest(&built)),
    }
}

fn is_for_want_of_room(error: &anyhow::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| matches!(cause.kind(), StorageFull | QuotaExceeded | FileTooLarge))
}

/// mdBook only logs a fault such as an unclosed tag, and carries on. Here a warning stops the build.
fn render(source: &Path, built: &Path) -> Result<()> {
    let (log, writer) = io::pipe()?;
    let warnings = thread::spawn(|| io::read_to_string(log));
    let listener = tracing_subscriber::fmt().with_max_level(tracing::Level::WARN);
    let listener = listener.without_time().with_target(false).with_writer(Arc::new(writer));
    tracing::subscriber::with_default(listener.finish(), || {
        let mut book = MDBook::load(source)?;
        book.config.build.build_dir = built.into();
        book.with_preprocessor(Notebook).build()
    })?;
    let warnings = warnings.join().expect("reading does not panic")?;
    ensure!(warnings.is_empty(), "mdBook found fault with the book:\n{}", warnings.trim_end());
    Ok(())
}

fn earlier_build(folder: &Folder) -> Result<BTreeSet<PathBuf>> {
    if let Ok(manifest) = fs::read_to_string(folder.path().join(MANIFEST)) {
        let stays_inside =
            |path: &PathBuf| path.components().all(|part| matches!(part, Component::Normal(_)));
        // A list that was written on Windows may have backslashes.
        let manifest = manifest.replace('\\', "/");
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
    contents.insert(MANIFEST.into(), manifest.replace('\\', "/").into_bytes());
    Ok(contents)
}
