//! The working projects that commits are made on.

use super::notes::Files;
use super::package::{SUPPORT, as_handed_out, support};
use super::task_folder::DELETED;
use super::template::{filled, with_versions};
use crate::tool::embedded;
use anyhow::{Context, Result};
use crab_cups::chapters::EngineInfo;
use serde::Deserialize;

/// A project's own files are in `folder`, and its code is cut from the chapters.
pub struct Base {
    pub folder: &'static str,
    /// Where its tests keep their snapshots.
    pub snapshots: &'static str,
}

pub const CUPS: Base = Base { folder: "book/workshop/cups", snapshots: "snapshots" };
pub const PINCH: Base = Base { folder: "book/workshop/pinch", snapshots: "tests/snapshots" };

impl Base {
    fn own_files(&self) -> Result<Files> {
        let files = embedded::folder(self.folder)?.into_iter();
        Ok(files.map(|(path, text)| (as_handed_out(&path), text)).collect())
    }

    /// `project`, with these snapshots put among its own. They are given by file name, and a name
    /// that ends in [`DELETED`] takes a snapshot away.
    pub fn with_snapshots(&self, project: &Files, snapshots: &Files) -> Files {
        let mut project = project.clone();
        for (name, text) in snapshots {
            let path = format!("{}/{name}", self.snapshots);
            match path.strip_suffix(DELETED) {
                Some(deleted) => project.remove(deleted),
                None => project.insert(path, text.clone()),
            };
        }
        project
    }
}

pub fn without_snapshots(project: &Files) -> Files {
    project.clone().into_iter().filter(|(path, _)| !path.ends_with(".snap")).collect()
}

/// One of chapter 6's engines.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Engine {
    #[default]
    Array,
    Map,
}

impl Engine {
    pub fn type_and_info(self) -> Result<(&'static str, &'static EngineInfo)> {
        let (engine_type, name) = match self {
            Engine::Array => ("SuccessorArray", "successor-array"),
            Engine::Map => ("SuccessorMap", "successor-map"),
        };
        Ok((engine_type, EngineInfo::named(name).context("chapter 6 has moved")?))
    }
}

/// The drills' base: chapter 1 and an engine, as a package called `name`.
pub fn cups(name: &str, engine: Engine) -> Result<Files> {
    let mut files = Files::new();
    for (path, text) in CUPS.own_files()? {
        let text = filled(&text, &[("name", name)]).replace("drill::", &format!("{name}::"));
        files.insert(path, text);
    }
    for (path, text) in embedded::folder("src/chapters/ch01_rules")? {
        files.insert(format!("src/ch01_rules/{path}"), text.replace("crab_cups::chapters", name));
    }
    let (_, info) = engine.type_and_info()?;
    let source = embedded::text(&format!("src/chapters/{}", info.source))?;
    files.insert("src/engine.rs".into(), source.replace("crate::chapters", "crate"));
    files.insert(SUPPORT.into(), support(name)?);
    Ok(files)
}

/// The pull requests' base: chapter 11's interpreter, before it is made fast.
pub fn pinch() -> Result<Files> {
    let mut files = PINCH.own_files()?;
    files.insert("Cargo.toml".into(), with_versions(&files["Cargo.toml"])?);
    for (source, folder) in [("slow", "src"), ("tests", "tests")] {
        for (path, text) in embedded::folder(&format!("src/chapters/ch11_pinch/{source}"))? {
            files.insert(format!("{folder}/{path}"), text);
        }
    }
    Ok(files)
}
