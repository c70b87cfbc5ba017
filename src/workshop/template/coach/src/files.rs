//! A package held in memory.

use crate::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Text by path, with `/` between folders and `\n` between lines on every system.
pub type Files = BTreeMap<String, String>;

/// A folder that is missing has no files.
pub fn read(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name == "target" {
            continue;
        }
        if entry.path().is_dir() {
            let inside = read(&entry.path())?.into_iter();
            files.extend(inside.map(|(path, text)| (format!("{name}/{path}"), text)));
        } else {
            files.insert(
                name,
                String::from_utf8_lossy(&fs::read(entry.path())?).replace("\r\n", "\n"),
            );
        }
    }
    Ok(files)
}

pub fn write(folder: &Path, files: &Files) -> Result<()> {
    for (path, text) in files {
        let path = folder.join(path);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// What a snapshot says, without the header that insta rewrites.
pub fn snapshot<'a>(files: &'a Files, path: &str) -> Option<&'a str> {
    Some(files.get(path)?.split_once("\n---\n")?.1.trim_end())
}
