//! Has Cargo bring the workshop's three lock files up to date.

use super::checkout::Checkout;
use super::runner::{cargo, succeed};
use crate::tool::embedded;
use crate::tool::workshop::lock_file::LockFile;
use crate::tool::workshop::template::SHARED_LIBRARIES;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";

/// The texts that snapshots are to be taken with, since those in this program may now be old.
pub struct Locks {
    pub workspace: String,
    pub pinch: String,
}

pub fn refresh(checkout: &mut Checkout) -> Result<Locks> {
    let workshop = TempDir::new()?;
    crate::tool::workshop::write(workshop.path())?;
    let mut workspace = resolved(workshop.path())?;
    workspace.remove_members();
    let coach = resolved(&workshop.path().join("coach"))?;
    let pinch = resolved(&workshop.path().join("coach/pinch"))?;

    for (folder, lock) in [("template", &workspace), ("template/coach", &coach), ("pinch", &pinch)]
    {
        checkout.store(&format!("book/workshop/{folder}/Cargo.lock.in"), &lock.text())?;
    }
    Ok(Locks { workspace: workspace.text(), pinch: pinch.text() })
}

/// A library keeps its version, unless a manifest or this project's own lock file asks for another.
fn resolved(folder: &Path) -> Result<LockFile> {
    let read = || LockFile::parse(&fs::read_to_string(folder.join("Cargo.lock"))?);
    succeed(cargo(folder).args(["update", "--workspace"]))?;

    let (ours, theirs) = (LockFile::parse(&embedded::text("Cargo.lock")?)?, read()?);
    for library in SHARED_LIBRARIES {
        if let (Some(wanted), Some(found)) = (ours.version_of(library), theirs.version_of(library))
            && wanted != found
        {
            succeed(cargo(folder).args(["update", library, "--precise", wanted]))?;
        }
    }

    let lock = read()?;
    for entry in &lock.entries {
        let source = entry.source.as_deref().unwrap_or(CRATES_IO);
        ensure!(source == CRATES_IO, "{} comes from {source}, and not from crates.io", entry.name);
    }
    Ok(lock)
}
