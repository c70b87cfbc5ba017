//! A hidden folder, in which new files wait until all of them are safely written.

use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::{TempDir, TempPath};

const PREFIX: &str = ".crab-cups-staging-";
const LOCK: &str = "lock";

pub struct Staging {
    /// The system lets go of it when we end, however that happens.
    _lock: fs::File,
    hidden: TempDir,
    destination: PathBuf,
}

impl Staging {
    /// Also clears away any that a killed run has left there.
    pub fn inside(destination: &Path) -> Result<Staging> {
        let hidden = TempDir::with_prefix_in(PREFIX, destination)?;
        let lock = fs::File::create_new(hidden.path().join(LOCK))?;
        // Not every file system has locks, and then nothing is cleared.
        if lock.try_lock().is_ok() {
            let others = fs::read_dir(destination).into_iter().flatten().flatten();
            for other in others.map(|entry| entry.path()).filter(|it| is_abandoned(it)) {
                _ = fs::remove_dir_all(other);
            }
        }
        Ok(Staging { _lock: lock, hidden, destination: destination.into() })
    }

    pub fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        let staged = self.staged(path);
        staged.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(fs::write(staged, bytes)?)
    }

    /// Moves a file or a folder in. The system refuses if anything would be lost.
    pub fn add(&self, path: &Path) -> Result<()> {
        let (staged, target) = (self.staged(path), self.destination.join(path));
        if staged.is_dir() {
            // A folder can take the place of nothing but an empty folder.
            return Ok(fs::rename(staged, target)?);
        }
        Ok(TempPath::try_from_path(staged)?.persist_noclobber(target)?)
    }

    /// The new file gets the permissions of the old.
    pub fn replace(&self, path: &Path) -> Result<()> {
        let (staged, target) = (self.staged(path), self.destination.join(path));
        fs::set_permissions(&staged, target.metadata()?.permissions())?;
        Ok(fs::rename(staged, target)?)
    }

    fn staged(&self, path: &Path) -> PathBuf {
        self.hidden.path().join("files").join(path)
    }
}

pub fn is_one(path: &Path) -> bool {
    let is_named = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
    is_named && path.symlink_metadata().is_ok_and(|found| found.is_dir())
}

fn is_abandoned(path: &Path) -> bool {
    is_one(path) && fs::File::open(path.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
}
