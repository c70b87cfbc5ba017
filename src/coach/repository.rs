//! Makes the git repository that holds the pull requests.

use crate::notes::{REPOSITORY, Task};
use crate::{Result, files};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

pub fn make() -> Result<String> {
    let mut text = if Path::new(REPOSITORY).exists() {
        format!(
            "{REPOSITORY} is already there, and is left as it is. For a new one, rename it first.\n\n"
        )
    } else {
        import()?;
        format!("{REPOSITORY} is now a git repository, with `main` and these branches.\n\n")
    };
    for task in Task::all()?.into_iter().filter(|task| task.folder == REPOSITORY) {
        let message = task.drill.map(|drill| drill.message).unwrap_or_default();
        text += &format!("  {:4}  {}\n", task.name, message.lines().next().unwrap_or_default());
    }
    Ok(format!("{text}\nGo there with `cd {REPOSITORY}`. Its README.md says how to review one."))
}

/// `fast-import` needs no identity, signs nothing, and takes each file byte for byte.
/// The repository is made aside, so that it appears whole or not at all.
fn import() -> Result<()> {
    files::lock()?;
    let (aside, history) =
        (Path::new(".pull-requests-unfinished"), files::scratch("git")?.join("history"));
    fs::write(&history, files::text("coach/pinch/history.txt")?)?;
    fs::create_dir_all(aside)?;
    for arguments in
        ["init --quiet", "fast-import --force", "symbolic-ref HEAD refs/heads/main", "reset --hard"]
    {
        let mut git = git();
        git.args(arguments.split(' ')).current_dir(aside).stdin(File::open(&history)?);
        let ran = git.output().map_err(|error| {
            format!("cannot run git: {error}\nInstall it, or review the pull requests in the book.")
        })?;
        if !ran.status.success() {
            return Err(format!(
                "`git {arguments}` failed:\n{}",
                String::from_utf8_lossy(&ran.stderr)
            )
            .into());
        }
    }
    Ok(fs::rename(aside, REPOSITORY)?)
}

fn git() -> Command {
    let mut git = Command::new("git");
    // These would lead git to another repository, such as one that the workshop is in.
    for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"] {
        git.env_remove(name);
    }
    // Cargo cannot fetch from a repository that uses reftable or SHA-256, whatever git prefers.
    git.env("GIT_DEFAULT_REF_FORMAT", "files").env("GIT_DEFAULT_HASH", "sha1");
    git
}
