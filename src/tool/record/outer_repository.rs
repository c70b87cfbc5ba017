//! Every script is followed inside a git repository of the reader's own, with unfinished work in it.
//! No step may change anything there.

use super::terminal::Terminal;
use crate::tool::workshop::edits;
use anyhow::{Result, ensure};
use std::fs;
use std::path::PathBuf;

pub struct OuterRepository {
    folder: PathBuf,
    state: String,
}

/// It is on a branch, with one change staged and another not, and `main` has a commit of its own.
pub fn make(terminal: &Terminal) -> Result<OuterRepository> {
    let mut outer = OuterRepository { folder: terminal.folder.clone(), state: String::new() };
    let git = |arguments| outer.git(terminal, arguments);
    let write = |text| fs::write(outer.folder.join("notes.txt"), text);
    git("init --initial-branch work")?;
    write("committed")?;
    git("add notes.txt")?;
    git("commit -m First")?;
    git("switch -c main")?;
    git("commit --allow-empty -m Second")?;
    git("switch work")?;
    write("staged")?;
    git("add notes.txt")?;
    write("not staged")?;
    outer.state = outer.state(terminal)?;
    Ok(outer)
}

impl OuterRepository {
    pub fn must_be_untouched(&self, terminal: &Terminal) -> Result<()> {
        let state = self.state(terminal)?;
        ensure!(
            state == self.state,
            "the steps change a repository that they did not make:\n{}",
            edits::diff(&self.state, &state)
        );
        Ok(())
    }

    fn state(&self, terminal: &Terminal) -> Result<String> {
        let questions = [
            "for-each-ref",
            "symbolic-ref HEAD",
            "ls-files --stage",
            "diff --no-ext-diff",
            "config --local --list",
        ];
        questions.into_iter().map(|arguments| self.git(terminal, arguments)).collect()
    }

    fn git(&self, terminal: &Terminal, arguments: &str) -> Result<String> {
        let mut git = terminal.program("git");
        // In the older formats, which are the ones in which `cargo new` recognises a repository.
        git.env("GIT_DEFAULT_REF_FORMAT", "files").env("GIT_DEFAULT_HASH", "sha1");
        let ran = git.args(arguments.split(' ')).current_dir(&self.folder).output()?;
        ensure!(
            ran.status.success(),
            "`git {arguments}`: {}",
            String::from_utf8_lossy(&ran.stderr)
        );
        Ok(String::from_utf8(ran.stdout)?)
    }
}
