//! Runs a project's tests with no snapshots stored, and collects those that they write.

use super::locks::Locks;
use crate::tool::workshop::base::{CUPS, PINCH, without_snapshots};
use crate::tool::workshop::notes::Files;
use crate::tool::workshop::package::snapshot_file;
use crate::tool::workshop::workspace_manifest;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};
use walkdir::WalkDir;

const PROJECTS: &str = "projects";

/// Every version of a project is built in the same place, so that its libraries are built once.
pub struct Runner {
    home: PathBuf,
    pub locks: Locks,
    _turn: File,
}

impl Runner {
    pub fn inside(home: &Path, locks: Locks) -> Result<Runner> {
        fs::create_dir_all(home)?;
        let turn = File::create(home.join("lock"))?;
        turn.lock()?;
        // Where a build folder is shared, Cargo could take another copy's newer build for this one's.
        if home.join(PROJECTS).exists() {
            fs::remove_dir_all(home.join(PROJECTS))?;
        }
        Ok(Runner { home: home.into(), locks, _turn: turn })
    }

    pub fn on_pinch(&self, project: &Files) -> Result<Files> {
        self.snapshots("pinch", project, PINCH.snapshots)
    }

    pub fn on_cups(&self, package: &Files) -> Result<Files> {
        let mut workspace = Files::from([
            ("Cargo.toml".into(), workspace_manifest(&["drill"], &["drill"])?),
            ("Cargo.lock".into(), self.locks.workspace.clone()),
        ]);
        for (path, text) in package {
            workspace.insert(format!("drill/{path}"), text.clone());
        }
        let mut snapshots =
            self.snapshots("cups", &workspace, &format!("drill/{}", CUPS.snapshots))?;
        // insta's own header says where the package was built.
        for file in snapshots.values_mut() {
            let (_, text) = file.split_once("\n---\n").context("a snapshot has no header")?;
            *file = snapshot_file(text);
        }
        Ok(snapshots)
    }

    /// By file name.
    fn snapshots(&self, place: &str, project: &Files, written_to: &str) -> Result<Files> {
        let folder = self.home.join(PROJECTS).join(place);
        mirror(&without_snapshots(project), &folder)?;
        let mut test = cargo(&folder);
        test.args(["test", "--quiet", "--tests", "--target-dir"]).arg(self.home.join("build"));
        succeed(test.env("INSTA_UPDATE", "always").env("INSTA_WORKSPACE_ROOT", &folder))?;

        let mut snapshots = Files::new();
        for entry in fs::read_dir(folder.join(written_to)).context("the tests took no snapshot")? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            snapshots.insert(name, fs::read_to_string(entry.path())?);
        }
        Ok(snapshots)
    }
}

/// Leaves just `files` in `folder`. One that is already right keeps its time, and is not rebuilt.
fn mirror(files: &Files, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let is_wanted = files.keys().any(|path| folder.join(path) == entry.path());
        if !is_wanted && !entry.file_type().is_dir() {
            fs::remove_file(entry.path())?;
        }
    }
    for (path, text) in files {
        let path = folder.join(path);
        if fs::read_to_string(&path).ok().as_ref() != Some(text) {
            fs::create_dir_all(path.with_file_name(""))?;
            fs::write(path, text)?;
        }
    }
    Ok(())
}

pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder);
    for (name, _) in env::vars_os() {
        if name.to_string_lossy().starts_with("INSTA_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

pub fn succeed(cargo: &mut Command) -> Result<()> {
    let output = cargo.output().context("cannot run Cargo")?;
    ensure!(
        output.status.success(),
        "Cargo failed in {}:\n{}{}",
        cargo.get_current_dir().unwrap_or(Path::new(".")).display(),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
