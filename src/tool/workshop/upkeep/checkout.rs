//! The checkout that this program was built from, in which only what has changed is written.

use crate::tool::disk::{Contents, Folder};
use crate::tool::embedded;
use crate::tool::workshop::notes::Files;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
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
        let stored = embedded::under(folder).map(|(path, _)| path);
        let stored = Vec::from_iter(stored.filter(|path| path.ends_with(".snap.in")));
        let mut new = Files::new();
        for (name, text) in snapshots {
            new.insert(format!("{folder}/{name}.in"), text.clone());
        }
        self.replace(&stored, &new)
    }

    pub fn store(&mut self, path: &str, text: &str) -> Result<bool> {
        self.replace(&[path], &Files::from([(path.into(), text.into())]))
    }

    fn replace(&mut self, old: &[&str], new: &Files) -> Result<bool> {
        let (mut contents, mut ours, mut report) = (Contents::new(), BTreeSet::new(), Vec::new());
        for (path, text) in new {
            if embedded::text(path).ok().as_ref() != Some(text) {
                contents.insert(path.into(), text.clone().into_bytes());
                ours.extend(old.contains(&path.as_str()).then(|| PathBuf::from(path)));
                report.push(("Wrote", path.as_str()));
            }
        }
        for &path in old.iter().filter(|path| !new.contains_key(**path)) {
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
