//! Reading and writing the workshop's files.

use crate::Result;
use crate::notes::Files;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The paths of the files under `folder`, but for hidden ones, builds, and what `left_out` names there.
/// A folder that is missing has none, and a link to a folder is not followed.
pub fn list(folder: &Path, left_out: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        if name.starts_with('.') || name == "target" || left_out.contains(&name.as_str()) {
            continue;
        }
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            paths.extend(list(&entry.path(), &[]).iter().map(|path| format!("{name}/{path}")));
        } else if entry.path().is_file() {
            paths.push(name);
        }
    }
    paths
}

/// The files under `folder` whose names end so, as text.
pub fn read(folder: impl AsRef<Path>, ending: &str) -> Result<Files> {
    let paths = list(folder.as_ref(), &[]).into_iter().filter(|path| path.ends_with(ending));
    paths.map(|path| Ok((path.clone(), text(folder.as_ref().join(path))?))).collect()
}

pub fn text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).replace("\r\n", "\n"))
}

/// The same files, seen from outside their folder.
pub fn within(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, text)| (format!("{folder}/{path}"), text)).collect()
}

pub fn write(folder: impl AsRef<Path>, files: &Files) -> Result<()> {
    files.iter().try_for_each(|(path, text)| update(&folder.as_ref().join(path), text.as_bytes()))
}

/// Cargo rebuilds by a file's time, so one that changes is written now, and any other is left alone.
pub fn update(path: &Path, bytes: &[u8]) -> Result<()> {
    if !fs::read(path).is_ok_and(|old| old == bytes) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}

/// An empty folder among the coach's own files in `target`.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = std::path::absolute(Path::new("target/coach").join(name))?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

/// Two coaches would spoil each other's files in `target`, so the first keeps them until it ends.
pub fn lock() -> Result<()> {
    static LOCK: OnceLock<File> = OnceLock::new();
    if LOCK.get().is_none() {
        fs::create_dir_all("target/coach")?;
        let file = File::create("target/coach/lock")?;
        if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
            crate::progress::doing("Waiting for another `cargo coach` to finish");
            file.lock()?;
        }
        LOCK.get_or_init(|| file);
    }
    Ok(())
}

pub fn is_within(path: &Path, folder: &Path) -> bool {
    let (path, folder) = (path.canonicalize(), folder.canonicalize());
    path.is_ok_and(|path| folder.is_ok_and(|folder| path.starts_with(folder)))
}
