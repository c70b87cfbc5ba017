//! The one way in which this program writes to a user's disk. It replaces only files that it is told
//! are its own, follows no link inside the folder, and changes nothing until all is safely written.

use anyhow::{Result, bail, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Component, Path, PathBuf};

/// New files wait in a folder whose name starts like this. A killed run may leave one behind.
const STAGING: &str = ".crab-cups-staging-";

/// Contents by their paths within a folder.
pub type Contents = BTreeMap<PathBuf, Vec<u8>>;

/// A folder that may not exist yet, and that is where its path seems to say.
pub struct Folder(PathBuf);

impl Folder {
    /// `new/..` does not exist, and yet once `new` is made it is the current folder. So it is refused.
    pub fn at(path: &Path) -> Result<Folder> {
        let path = Path::new(".").join(path);
        for part in path.ancestors().filter(|part| part.ends_with(Component::ParentDir)) {
            let before = part.parent().unwrap_or(part);
            ensure!(
                before.is_dir(),
                "`..` comes after {}, which is not a folder",
                before.display()
            );
        }
        Ok(Folder(path))
    }

    pub fn is_new_or_empty(&self) -> Result<bool> {
        if !self.0.exists() {
            return Ok(true);
        }
        let entries: Vec<_> = fs::read_dir(&self.0)?.collect::<Result<_, _>>()?;
        Ok(entries.iter().all(|entry| entry.file_name().to_string_lossy().starts_with(STAGING)))
    }

    /// Of the files in `ours`, those in `contents` are replaced, and the others are removed.
    pub fn write(&self, contents: &Contents, ours: &BTreeSet<PathBuf>) -> Result<()> {
        self.check(contents.keys().chain(ours), ours)?;
        let folders = contents.keys().flat_map(|file| {
            let path = self.0.join(file);
            Vec::from_iter(path.ancestors().skip(1).map(PathBuf::from))
        });
        let is_missing = |folder: &PathBuf| !folder.as_os_str().is_empty() && !folder.exists();
        let missing: BTreeSet<PathBuf> = folders.filter(is_missing).collect();

        let written = self.stage_and_swap(contents, &missing);
        if written.is_err() {
            // Only an empty folder can be removed like this.
            missing.iter().rev().for_each(|folder| _ = fs::remove_dir(folder));
        }
        written?;
        let outdated = ours.iter().filter(|file| !contents.contains_key(*file));
        for file in outdated.map(|file| self.0.join(file)).filter(|file| file.exists()) {
            fs::remove_file(file)?;
        }
        Ok(())
    }

    /// Fails if a link, or something of the user's, is in the way of one of `files`.
    pub fn check<'a>(
        &self,
        files: impl IntoIterator<Item = &'a PathBuf>,
        ours: &BTreeSet<PathBuf>,
    ) -> Result<()> {
        for file in files {
            for part in file.ancestors().filter(|part| !part.as_os_str().is_empty()) {
                let Ok(found) = self.0.join(part).symlink_metadata() else { continue };
                let name = part.display();
                ensure!(
                    !found.is_symlink(),
                    "{name} is a link, which this program will not write through"
                );
                let fits = if part == file {
                    ours.contains(file) && found.is_file()
                } else {
                    found.is_dir()
                };
                ensure!(fits, "{name} is yours, and this program needs that name");
            }
        }
        Ok(())
    }

    /// Renaming needs no space, so a full disk shows before anything is replaced.
    fn stage_and_swap(&self, contents: &Contents, missing: &BTreeSet<PathBuf>) -> Result<()> {
        missing.iter().try_for_each(fs::create_dir_all)?;
        let staging = tempfile::TempDir::with_prefix_in(STAGING, &self.0)?;
        let staged = |number: usize| staging.path().join(number.to_string());
        for (number, bytes) in contents.values().enumerate() {
            fs::write(staged(number), bytes)?;
        }
        for (number, file) in contents.keys().enumerate() {
            fs::rename(staged(number), self.0.join(file))?;
        }
        Ok(())
    }
}

/// Writes one file, in place of any that is there. The caller has made sure that it may be replaced.
pub fn replace_file(path: &Path, bytes: Vec<u8>) -> Result<()> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        bail!("that is not the name of a file");
    };
    Folder::at(folder)?
        .write(&Contents::from([(name.into(), bytes)]), &BTreeSet::from([name.into()]))
}
