//! Writes the learner's folder: a Cargo workspace, generated from the chapters so that it cannot drift.
//!
//! `book/workshop/template` is copied, and each folder in `book/workshop/tasks` adds a task to it.
//! `upkeep` writes the files there that Cargo and insta generate.

mod base;
mod benchmarks;
mod change;
mod commit;
mod drills;
pub mod edits;
mod exercises;
mod labs;
mod lock_file;
mod package;
mod pinch;
mod pulls;
mod task_folder;
mod template;
mod upkeep;

pub use crate::coach::notes;
pub use benchmarks::table_of_benchmarks;
pub use change::Versions;
pub use exercises::table_of_exercises;
pub use labs::Lab;
pub use package::{Package, using_solutions};
pub use pulls::Pull;
pub use task_folder::Kind;
pub use template::with_versions;
pub use upkeep::{refresh_tasks, relock};

use crate::tool::disk::{Contents, Folder};
use crate::tool::embedded;
use anyhow::{Context, Result, anyhow, ensure};
use lock_file::LockFile;
use notes::{Files, Needs, REPOSITORY, Task};
use package::as_handed_out;
use std::path::Path;
use std::sync::LazyLock;
use task_folder::TaskFolder;
use template::filled;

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
    For newer tasks, name a new folder beside it. There, `cargo coach restore` brings along a task\n\
    that you have worked on. \"A newer workshop\", in the book, says more.";

pub fn write(folder: &Path) -> Result<()> {
    let files = workspace()?.into_iter().map(|(path, text)| (path.into(), text.into_bytes()));
    let files = Contents::from_iter(files);
    let advice = if folder.join("coach/tasks.json").exists() { BESIDE_THE_OLD } else { ELSEWHERE };
    let write_all = || {
        let folder = Folder::at(folder)?;
        ensure!(folder.is_new_or_empty()?, "it is not empty; {advice}");
        folder.write(&files, &Default::default())
    };
    write_all().with_context(|| format!("cannot write the workshop to {}", folder.display()))
}

pub fn workspace() -> Result<Files> {
    let tasks = Vec::from_iter(packages()?.iter().map(|package| &package.task));
    let mut files = pinch::for_the_coach(packages()?)?;
    for (path, text) in embedded::folder("book/workshop/template")? {
        files.insert(as_handed_out(&path), with_versions(&text)?);
    }
    for (path, text) in coach_without_its_tests()? {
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
    add_members(&tasks, &mut files)?;
    Ok(files)
}

/// The `mod` line goes too, or `cargo fmt` would look for the files.
fn coach_without_its_tests() -> Result<Files> {
    let mut files = embedded::folder("src/coach")?;
    files.retain(|path, _| !path.starts_with("tests/"));
    let main = edits::replaced(&files["main.rs"], "#[cfg(test)]\nmod tests;\n", "")?;
    files.insert("main.rs".into(), main);
    Ok(files)
}

/// Lists each package in the workspace's manifest, and in its lock file.
fn add_members(tasks: &[&Task], files: &mut Files) -> Result<()> {
    let (mut members, mut default_members) = (Vec::new(), Vec::new());
    for task in tasks.iter().filter(|task| task.folder != REPOSITORY) {
        members.push(task.folder.as_str());
        let has_criterion = matches!(task.needs, Needs::Benchmarks { .. } | Needs::LessWork);
        if !has_criterion {
            default_members.push(task.folder.as_str());
        }
    }
    members.extend(["solutions", "yours"]);
    default_members.push("solutions");
    files.insert("Cargo.toml".into(), workspace_manifest(&members, &default_members)?);

    let mut lock = LockFile::parse(&files["Cargo.lock"])?;
    for member in members {
        let path = format!("{member}/Cargo.toml");
        let manifest = files.get(&path).with_context(|| format!("there is no {path}"))?;
        lock.add_member(manifest).with_context(|| format!("in the workshop's {path}"))?;
    }
    files.insert("Cargo.lock".into(), lock.text());
    Ok(())
}

fn workspace_manifest(members: &[&str], default_members: &[&str]) -> Result<String> {
    let [members, default_members] = [members, default_members]
        .map(|folders| String::from_iter(folders.iter().map(|it| format!("    \"{it}\",\n"))));
    let template = with_versions(&embedded::text("book/workshop/template/Cargo.toml.in")?)?;
    Ok(filled(&template, &[("members", &members), ("default-members", &default_members)]))
}

fn package(kind: Kind, folder: &TaskFolder) -> Result<Package> {
    match kind {
        Kind::Exercises => folder.table::<exercises::Exercise>()?.into_package(folder),
        Kind::Benchmarks => folder.table::<benchmarks::Exercise>()?.into_package(folder),
        Kind::Labs => folder.table::<Lab>()?.into_package(folder),
        Kind::Drills => folder.table::<drills::Drill>()?.into_package(folder),
        Kind::Pulls => folder.table::<Pull>()?.into_package(folder),
    }
}
