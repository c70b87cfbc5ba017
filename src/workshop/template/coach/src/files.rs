//! A package held in memory.

use crate::Result;
use crate::notes::Files;
use std::fs;
use std::path::Path;

/// A folder that is missing has no files.
pub fn read(folder: impl AsRef<Path>) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "target" {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(within(&name, read(entry.path())?));
        } else {
            files.insert(name, text(entry.path())?);
        }
    }
    Ok(files)
}

pub fn text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).replace("\r\n", "\n"))
}

/// The same files, seen from outside their folder.
pub fn within(folder: &str, files: Files) -> Files {
    files.into_iter().map(|(path, text)| (format!("{folder}/{path}"), text)).collect()
}

/// A file that is already right is left alone, so that Cargo need not rebuild it.
pub fn write(folder: impl AsRef<Path>, files: &Files) -> Result<()> {
    for (path, new) in files {
        let path = folder.as_ref().join(path);
        if text(&path).ok().as_ref() != Some(new) {
            fs::create_dir_all(path.parent().unwrap_or(folder.as_ref()))?;
            fs::write(path, new)?;
        }
    }
    Ok(())
}

/// An empty folder among the coach's own files in `target`.
pub fn scratch(name: &str) -> Result<std::path::PathBuf> {
    let folder = std::path::absolute(Path::new("target/coach").join(name))?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
