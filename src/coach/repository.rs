//! Makes the git repository that holds the pull requests.

use crate::notes::{REPOSITORY, Task};
use crate::{Result, files};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

pub fn make() -> Result<()> {
    if Path::new(REPOSITORY).exists() {
        say!(
            "{REPOSITORY} is already there, and is left as it is. For a new one, rename it first.\n"
        );
    } else {
        import()?;
        say!("{REPOSITORY} is now a git repository, with `main` and these branches.\n");
    }
    for Task { name, drill, .. } in Task::all()?.into_iter().filter(|it| it.folder == REPOSITORY) {
        say!("  {name}  {}", drill.iter().flat_map(|it| it.message.lines()).next().unwrap_or(""));
    }
    say!("\nGo there with `cd {REPOSITORY}`. Its README.md says how to review one.");
    Ok(())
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
        let mut git = Command::new("git");
        // These would lead git to another repository, such as one that the workshop is in.
        for name in ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"] {
            git.env_remove(name);
        }
        let ran =
            git.args(arguments.split(' ')).current_dir(aside).stdin(File::open(&history)?).output();
        let ran = ran.map_err(|error| {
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
