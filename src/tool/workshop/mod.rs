//! Writes the learner's folder: a Cargo workspace, generated from the chapters so that it cannot drift.
//!
//! `template` is copied as it stands. Its `coach` is the small program that gives hints and verdicts.

mod benchmarks;
mod change;
mod drill_package;
mod drills;
pub mod edits;
mod exercises;
mod labs;
mod package;
mod pinch;
mod task_folder;

pub use crate::coach::notes;
pub use package::Package;

use crate::tool::disk::{Contents, Folder};
use crate::tool::embedded;
use anyhow::{Context, Result, anyhow, ensure};
use notes::{Files, Needs, REPOSITORY, Task};
use package::as_handed_out;
use std::path::Path;
use std::sync::LazyLock;
use task_folder::{Kind, TaskFolder};

/// This fails if a chapter has been edited where a task cuts it.
pub fn packages() -> Result<&'static [Package]> {
    static PACKAGES: LazyLock<Result<Vec<Package>>> = LazyLock::new(|| {
        let mut packages = Vec::new();
        for kind in Kind::ALL {
            for folder in kind.folders()? {
                packages.push(package(kind, &folder).context(folder.name)?);
            }
        }
        Ok(packages)
    });
    PACKAGES.as_deref().map_err(|error| anyhow!("the workshop cannot be made: {error:#}"))
}

const ELSEWHERE: &str = "name a new or empty folder";
const BESIDE_THE_OLD: &str = "it holds a workshop, which still works as it is.\n\
    For newer tasks, name a new folder beside it. Then, before you build there, copy in the tasks\n\
    that you have worked on. \"A newer workshop\", in the book, says more.";

pub fn write(folder: &Path) -> Result<()> {
    let files = workspace()?.into_iter().map(|(path, text)| (path.into(), text.into_bytes()));
    let files = Contents::from_iter(files);
    let cure = if folder.join("coach/tasks.json").exists() { BESIDE_THE_OLD } else { ELSEWHERE };
    let write_all = || {
        let folder = Folder::at(folder)?;
        ensure!(folder.is_new_or_empty()?, "it is not empty; {cure}");
        folder.write(&files, &Default::default())
    };
    write_all().with_context(|| format!("cannot write the workshop to {}", folder.display()))
}

pub fn workspace() -> Result<Files> {
    let tasks = Vec::from_iter(packages()?.iter().map(|package| &package.task));
    let members = |with_criterion: bool| -> String {
        let has_criterion =
            |task: &Task| matches!(task.needs, Needs::Benchmarks { .. } | Needs::LessWork);
        let tasks = tasks.iter().filter(|task| with_criterion || !has_criterion(task));
        let others = ["solutions"].into_iter().chain(with_criterion.then_some("yours"));
        let folders = tasks.map(|task| &*task.folder).filter(|&it| it != REPOSITORY).chain(others);
        folders.map(|folder| format!("    \"{folder}\",\n")).collect()
    };
    let mut files = pinch::for_the_coach(packages()?)?;
    for (path, text) in embedded::folder("book/workshop/template")? {
        let text = text
            .replace("{{rust-version}}", env!("CARGO_PKG_RUST_VERSION"))
            .replace("{{members}}", &members(true))
            .replace("{{default-members}}", &members(false));
        files.insert(as_handed_out(&path), text);
    }
    for (path, text) in embedded::folder("src/coach")? {
        files.insert(format!("coach/src/{path}"), text);
    }
    // The top folder keeps an alias of its own, which works even when the workspace does not.
    for folder in ["drills", "exercises", "solutions", "yours"] {
        let alias = embedded::text("book/workshop/alias.toml")?;
        files.insert(format!("{folder}/.cargo/config.toml"), alias);
    }
    for (path, text) in embedded::folder("src/chapters")? {
        files.insert(format!("solutions/src/chapters/{path}"), text);
    }
    files.insert(
        "solutions/src/lib.rs".into(),
        "//! The book's finished chapters.\n\npub mod chapters;\n".into(),
    );
    for package in packages()? {
        package.add_to(&mut files)?;
    }
    files.insert("coach/tasks.json".into(), serde_json::to_string_pretty(&tasks)?);
    Ok(files)
}

fn package(kind: Kind, folder: &TaskFolder) -> Result<Package> {
    match kind {
        Kind::Exercises => folder.table::<exercises::Exercise>()?.into_package(folder),
        Kind::Benchmarks => folder.table::<benchmarks::Exercise>()?.into_package(folder),
        Kind::Labs => folder.table::<labs::Lab>()?.into_package(folder),
        Kind::Drills | Kind::Pulls => {
            folder.table::<drills::Drill>()?.into_package(folder.name.clone())
        }
    }
}
