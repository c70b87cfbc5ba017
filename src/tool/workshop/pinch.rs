//! Pinch's repository, whose branches are the pull requests.

use super::base;
use super::notes::{Files, REPOSITORY};
use super::package::Package;
use anyhow::Result;

/// The whole history, for `git fast-import`, and a package through which Cargo can fetch its libraries.
pub fn for_the_coach(packages: &[Package]) -> Result<Files> {
    let main = base::pinch()?;
    let mut history = commit("main", "Add Pinch", "", &main, &[]);
    for Package { task, starter, change, .. } in packages {
        if let Some(drill) = task.drill.as_ref().filter(|_| task.folder == REPOSITORY) {
            let touched = change.iter().map(|file| file.path.as_str());
            let deleted = Vec::from_iter(touched.filter(|path| !starter.contains_key(*path)));
            let parent = "from refs/heads/main\n";
            history += &commit(&task.name, &drill.message, parent, starter, &deleted);
        }
    }
    let [manifest, lock] = ["Cargo.toml", "Cargo.lock"].map(|path| (path, main[path].clone()));
    let files = [manifest, lock, ("src/lib.rs", String::new()), ("history.txt", history)];
    Ok(files.map(|(path, text)| (format!("coach/pinch/{path}"), text)).into())
}

/// Its date is fixed, as that of the puzzle, so that everyone in a room has the same hashes.
fn commit(branch: &str, message: &str, parent: &str, files: &Files, deleted: &[&str]) -> String {
    let data = |text: &str| format!("data {}\n{text}\n", text.len());
    let committer = "committer Crab Cups <crab-cups@example.invalid> 1608699600 +0000";
    let files = files.iter().map(|(path, text)| format!("M 100644 inline {path}\n{}", data(text)));
    let deletions = deleted.iter().map(|path| format!("D {path}\n"));
    let message = data(&format!("{message}\n"));
    format!(
        "commit refs/heads/{branch}\n{committer}\n{message}{parent}{}\n",
        String::from_iter(files.chain(deletions))
    )
}
