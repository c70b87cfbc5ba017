//! A folder to write in. Only files that are known to be ours are replaced, and no link inside it is followed.

use super::Contents;
use super::staging::{self, Staging};
use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

/// A folder that may not exist yet.
pub struct Folder {
    /// As much of its path as exists, with no link or `..` left in it.
    existing: PathBuf,
    /// The plain names that follow.
    missing: PathBuf,
}

impl Folder {
    pub fn at(path: &Path) -> Result<Folder> {
        let (mut existing, mut parts) = (PathBuf::new(), path.components().peekable());
        while let Some(part) = parts.peek()
            && is_folder(&existing.join(part))?
        {
            existing.extend(parts.next());
        }
        let mut missing = PathBuf::new();
        for part in parts {
            // `new/..` does not exist, and yet once `new` is made it is the current folder.
            let before = existing.join(&missing);
            ensure!(
                part != Component::ParentDir,
                "`..` comes after {}, which is not a folder",
                before.display()
            );
            missing.push(part);
        }
        Ok(Folder { existing: Path::new(".").join(existing).canonicalize()?, missing })
    }

    pub fn path(&self) -> PathBuf {
        self.existing.iter().chain(&self.missing).collect()
    }

    pub fn is_new_or_empty(&self) -> Result<bool> {
        if !self.path().exists() {
            return Ok(true);
        }
        let entries: Vec<_> = fs::read_dir(self.path())?.collect::<Result<_, _>>()?;
        Ok(entries.iter().all(|entry| staging::is_one(&entry.path())))
    }

    /// Of the files in `ours`, those in `contents` are replaced, and the others are removed.
    /// Moving needs no space, so a full disk shows before anything has changed.
    pub fn write(&self, contents: &Contents, ours: &BTreeSet<PathBuf>) -> Result<()> {
        self.check(contents.keys().chain(ours), ours)?;
        let staging = Staging::inside(&self.existing)?;
        // A new folder is moved in whole, so that it is never seen half full.
        let mut new = BTreeSet::new();
        let mut replaced = Vec::new();
        for (file, bytes) in contents {
            let path = self.missing.join(file);
            staging.write(&path, bytes)?;
            let is_missing = |part: &&Path| !self.existing.join(part).exists();
            match path.ancestors().take_while(is_missing).last() {
                None if ours.contains(file) => replaced.push(path),
                outermost => _ = new.insert(outermost.unwrap_or(&path).to_owned()),
            }
        }
        let stopped_at = |path: &Path| {
            format!("{} could not be changed, though files before it may have been", path.display())
        };
        for path in replaced {
            staging.replace(&path).with_context(|| stopped_at(&path))?;
        }
        for path in new {
            staging.add(&path).with_context(|| stopped_at(&path))?;
        }
        let outdated = ours.iter().filter(|file| !contents.contains_key(*file));
        for file in outdated.filter(|file| self.path().join(file).exists()) {
            fs::remove_file(self.path().join(file)).with_context(|| stopped_at(file))?;
        }
        Ok(())
    }

    /// Fails if a link, or something of the user's, is in the way of one of `files`, or if it may not be changed.
    pub fn check<'a>(
        &self,
        files: impl IntoIterator<Item = &'a PathBuf>,
        ours: &BTreeSet<PathBuf>,
    ) -> Result<()> {
        let mut folders = BTreeSet::new();
        for file in files {
            for part in file.ancestors().filter(|part| !part.as_os_str().is_empty()) {
                let Ok(found) = self.path().join(part).symlink_metadata() else { continue };
                let name = part.display();
                ensure!(
                    !found.is_symlink(),
                    "{name} is a link, which this program will not write through"
                );
                if part == file {
                    ensure!(!found.is_dir(), "{name} is a folder, and not a file");
                    let is_ours = found.is_file() && ours.contains(file);
                    ensure!(is_ours, "{name} is yours, and this program needs that name");
                    ensure!(!found.permissions().readonly(), "{name} is read-only");
                } else {
                    ensure!(found.is_dir(), "{name} is yours, and this program needs that name");
                    folders.insert(part);
                }
            }
        }
        for folder in folders {
            // Only trying tells, since it depends on the owner and on the disk as well.
            tempfile::tempfile_in(self.path().join(folder)).map_err(|error| {
                anyhow!("{} cannot be written in: {}", folder.display(), error.kind())
            })?;
        }
        Ok(())
    }
}

/// False if nothing has that name, and an error if something that is not a folder has.
fn is_folder(path: &Path) -> Result<bool> {
    let name = path.display();
    match (path.metadata(), path.read_link()) {
        (Ok(found), _) if found.is_dir() => Ok(true),
        (Ok(_), _) => bail!("{name} is a file, and not a folder"),
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            bail!("{name} is a link to {}, which does not exist", target.display())
        }
        (Err(error), _) if error.kind() == ErrorKind::NotFound => Ok(false),
        (Err(error), _) => Err(error).with_context(|| format!("{name} cannot be opened")),
    }
}
