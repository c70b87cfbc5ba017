//! The checkout that this program was built from, in which only what has changed is written.

use crate::tool::disk::{Contents, Folder};
use crate::tool::embedded;
use crate::tool::workshop::notes::Files;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};
use walkdir::WalkDir;

pub struct Checkout<'a> {
    pub root: PathBuf,
    only_checks: bool,
    differences: usize,
    out: &'a mut dyn Write,
}

impl<'a> Checkout<'a> {
    pub fn open(only_checks: bool, out: &'a mut dyn Write) -> Result<Self> {
        // Cargo sets this when it runs a program, having just built in the files that are there.
        let root = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        let root = root.filter(|root| root.join("book/workshop").is_dir());
        let root = root.context("run this as `cargo task` or `cargo relock`, in a checkout")?;
        Ok(Checkout { root, only_checks, differences: 0, out })
    }

    /// The loader cannot see a file that the build script has passed over.
    pub fn check_that_every_file_is_embedded(&self) -> Result<()> {
        for entry in WalkDir::new(self.root.join("book/workshop")) {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy();
            let is_an_editors = name.starts_with('.') || name.ends_with('~');
            if entry.file_type().is_dir() || is_an_editors {
                continue;
            }
            let path = entry.path().strip_prefix(&self.root)?;
            ensure!(
                embedded::FILES.iter().any(|(file, _)| Path::new(file) == path),
                "{} would be left out, since its extension is not listed in \
                 src/tool/embedded/build.rs; add `.in` to its name",
                path.display()
            );
            ensure!(
                name != "Cargo.toml",
                "{} would make `cargo package` drop its folder; add `.in` to its name",
                path.display()
            );
        }
        Ok(())
    }

    /// Makes these the snapshots in `folder`, and says whether that changed anything.
    /// Each gets `.in` on its name, so that cargo-insta does not take it for one of our own.
    pub fn store_snapshots(&mut self, folder: &str, snapshots: &Files) -> Result<bool> {
        let mut stored = Vec::new();
        if self.root.join(folder).exists() {
            for entry in fs::read_dir(self.root.join(folder))? {
                stored.push(format!("{folder}/{}", entry?.file_name().display()));
            }
        }
        stored.retain(|path| path.ends_with(".snap.in") || path.ends_with(".snap.deleted.in"));
        stored.sort();
        let mut new = Files::new();
        for (name, text) in snapshots {
            new.insert(format!("{folder}/{name}.in"), text.clone());
        }
        self.replace(&stored, &new)
    }

    pub fn store(&mut self, path: &str, text: &str) -> Result<bool> {
        self.replace(&[path.into()], &Files::from([(path.into(), text.into())]))
    }

    /// Those of the `old` files that are not among the `new` are removed.
    fn replace(&mut self, old: &[String], new: &Files) -> Result<bool> {
        let (mut contents, mut ours, mut report) = (Contents::new(), BTreeSet::new(), Vec::new());
        for (path, text) in new {
            let stored = fs::read_to_string(self.root.join(path));
            if !stored.is_ok_and(|stored| stored.replace("\r\n", "\n") == *text) {
                contents.insert(path.into(), text.clone().into_bytes());
                ours.extend(old.contains(path).then(|| PathBuf::from(path)));
                report.push(("Wrote", path));
            }
        }
        for path in old.iter().filter(|path| !new.contains_key(*path)) {
            ours.insert(path.into());
            report.push(("Removed", path));
        }
        if !report.is_empty() && !self.only_checks {
            Folder::at(&self.root)?.write(&contents, &ours)?;
        }
        for (done, path) in &report {
            writeln!(self.out, "{} {path}", if self.only_checks { "Out of date:" } else { done })?;
        }
        self.differences += report.len();
        Ok(!report.is_empty())
    }

    pub fn finish(self) -> Result<()> {
        if self.differences == 0 {
            return Ok(writeln!(self.out, "Everything is up to date.")?);
        }
        ensure!(!self.only_checks, "run `cargo task`, and review what it changes");
        Ok(writeln!(self.out, "Review these files before you commit them.")?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use insta::assert_snapshot;
    use tempfile::TempDir;

    const BEFORE: [(&str, &str); 4] = [
        ("changed.snap.in", "old\n"),
        ("gone.snap.in", "old\n"),
        ("notes.txt", "mine\n"),
        ("same.snap.in", "same\r\n"),
    ];

    /// What was said, and the folder as it was left.
    fn store(only_checks: bool) -> (String, Files) {
        let (root, mut out) = (TempDir::new().unwrap(), Vec::new());
        let folder = root.path().join("snapshots");
        fs::create_dir(&folder).unwrap();
        for (name, text) in BEFORE {
            fs::write(folder.join(name), text).unwrap();
        }
        let printed = [("changed.snap", "new\n"), ("new.snap", "new\n"), ("same.snap", "same\n")];
        let mut checkout =
            Checkout { root: root.path().into(), only_checks, differences: 0, out: &mut out };
        assert!(checkout.store_snapshots("snapshots", &files(&printed)).unwrap());
        assert_eq!(checkout.finish().is_err(), only_checks);

        let mut left = Files::new();
        for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
            let text = fs::read_to_string(entry.path()).unwrap();
            left.insert(entry.file_name().into_string().unwrap(), text);
        }
        (String::from_utf8(out).unwrap(), left)
    }

    fn files(files: &[(&str, &str)]) -> Files {
        files.iter().map(|&(path, text)| (path.into(), text.into())).collect()
    }

    #[test]
    fn only_the_snapshots_that_changed_are_touched() {
        let (said, left) = store(false);
        assert_snapshot!(said, @"
        Wrote snapshots/changed.snap.in
        Wrote snapshots/new.snap.in
        Removed snapshots/gone.snap.in
        Review these files before you commit them.
        ");
        let written = [("changed.snap.in", "new\n"), ("new.snap.in", "new\n")];
        assert_eq!(left, files(&[&written, &BEFORE[2..]].concat()));
    }

    #[test]
    fn a_check_touches_nothing() {
        let (said, left) = store(true);
        assert_snapshot!(said, @"
        Out of date: snapshots/changed.snap.in
        Out of date: snapshots/new.snap.in
        Out of date: snapshots/gone.snap.in
        ");
        assert_eq!(left, files(&BEFORE));
    }
}
