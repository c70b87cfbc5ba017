//! A single file to write.

use super::{Contents, Folder};
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A file that may not exist yet.
pub struct File {
    folder: Folder,
    name: PathBuf,
    was_there: bool,
}

impl File {
    pub fn at(path: &Path) -> Result<File> {
        // `file_name` gives `notes.txt` for `notes.txt/` and `notes.txt/.` too, and the system does not.
        let typed = path.as_os_str().as_encoded_bytes();
        let name = path.file_name().filter(|name| typed.ends_with(name.as_encoded_bytes()));
        let name = PathBuf::from(name.context("that is the name of a folder, and not of a file")?);
        let folder = Folder::at(path.parent().unwrap_or(path))?;
        let only_this = BTreeSet::from([name.clone()]);
        folder.check(&only_this, &only_this)?;
        Ok(File { was_there: folder.path().join(&name).try_exists()?, folder, name })
    }

    /// As [`File::at`], but waits for any other run that has this file, and gives a lock to hold.
    /// The lock is on another file, since writing puts a new one in this one's place.
    pub fn locked(path: &Path) -> Result<(File, fs::File)> {
        let (File { folder, name, .. }, mut hasher) = (File::at(path)?, DefaultHasher::new());
        folder.path().join(name).hash(&mut hasher);
        let lock = env::temp_dir().join(format!("crab-cups-{:x}.lock", hasher.finish()));
        let opened = fs::File::create_new(&lock).or_else(|_| fs::File::open(&lock));
        let held = opened.and_then(|file| file.lock().map(|()| file));
        let held = held.with_context(|| format!("cannot lock {}", lock.display()))?;
        Ok((File::at(path)?, held))
    }

    /// Where to read the file that [`File::write`] would replace, if there is one.
    pub fn earlier(&self) -> Option<PathBuf> {
        self.was_there.then(|| self.folder.path().join(&self.name))
    }

    /// The caller has made sure that the [earlier](File::earlier) file may be replaced.
    pub fn write(self, bytes: Vec<u8>) -> Result<()> {
        let ours = BTreeSet::from_iter(self.was_there.then(|| self.name.clone()));
        self.folder.write(&Contents::from([(self.name, bytes)]), &ours)
    }
}
