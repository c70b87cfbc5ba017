//! `crab-cups review`: turns a change in any git repository into the book's review page.

mod contents;
mod files;
mod git;
mod limits;
mod page;
mod report;

use crate::tool::notebook::markup::FileDiff;
use crate::tool::workshop::notes::Decision;
use anyhow::{Context, Result, ensure};
use contents::decoded;
use git::{Difference, Repository};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

/// Commits, named in any way that git understands.
pub struct Revisions {
    pub base: String,
    pub head: String,
    pub fixed: Option<String>,
}

/// A change to review, and its answer.
struct Exercise {
    /// Oldest first.
    messages: Vec<String>,
    files: Vec<FileDiff>,
    /// The fixed commit's message, if the change has a bug.
    explanation: Option<String>,
    /// The paths that the fix touches and the change doesn't.
    fixed_elsewhere: Vec<String>,
}

pub fn write(folder: &Path, revisions: &Revisions, path: &Path, out: &mut dyn Write) -> Result<()> {
    let cannot_write = || format!("cannot write the page to {}", path.display());
    let destination = page::destination(path).with_context(cannot_write)?;
    let exercise = Exercise::read(&Repository::at(folder)?, revisions)?;
    destination.write(page::html(&exercise)?.into_bytes()).with_context(cannot_write)?;

    let count = exercise.files.len();
    let files = if count == 1 { "file" } else { "files" };
    writeln!(out, "Wrote {}, with {count} changed {files}.", path.display())?;
    Ok(report::write(&exercise, out)?)
}

impl Exercise {
    fn read(repository: &Repository, revisions: &Revisions) -> Result<Exercise> {
        let base = repository.commit(&revisions.base).context("--base")?;
        let head = repository.commit(&revisions.head).context("--head")?;
        let fixed = revisions.fixed.as_ref().map(|fixed| repository.commit(fixed));
        let fixed = fixed.transpose().context("--fixed")?;

        // As in a pull request, whatever the base has gained in the meantime is left out.
        let fork = repository.merge_base(&base, &head)?.context(
            "--base and --head have no history in common; \
             if this is a shallow clone, run `git fetch --unshallow`",
        )?;
        ensure!(
            fork != head,
            "--base already contains --head, so there's nothing to review; \
             give --base the commit from just before the change"
        );
        let change = repository.differences(&fork, &head)?;
        ensure!(!change.is_empty(), "--head changes no file, so there's nothing to review");

        let (mut fix, mut explanation) = (Vec::new(), None);
        if let Some(fixed) = &fixed {
            fix = repository.differences(&head, fixed)?;
            ensure!(
                !fix.is_empty(),
                "--fixed has the same files as --head, so there's no bug to find; \
                 commit the fix, or leave --fixed out if the change is good"
            );
            explanation = Some(decoded(&repository.message(fixed)?));
        }

        let files = files::diffs(repository, &change, &fix)?;
        ensure!(
            fixed.is_none() || files.iter().any(|file| !report::accepted_lines(file).is_empty()),
            "--fixed changes none of the lines that the page would show, so nobody could point at \
             the bug; it must correct a line that --head changes, or one close by"
        );
        let messages = repository.messages(&base, &head)?.iter().map(|it| decoded(it)).collect();
        Ok(Exercise { messages, files, explanation, fixed_elsewhere: elsewhere(&fix, &change) })
    }

    fn decision(&self) -> Decision {
        if self.explanation.is_some() { Decision::SendBack } else { Decision::Merge }
    }
}

fn elsewhere(fix: &[Difference], change: &[Difference]) -> Vec<String> {
    let on_the_page = BTreeSet::from_iter(change.iter().map(Difference::path));
    let is_elsewhere = |file: &&Difference| {
        let mut entries = file.old.iter().chain(&file.new);
        !entries.any(|entry| on_the_page.contains(entry.path.as_slice()))
    };
    fix.iter().filter(is_elsewhere).map(|file| decoded(file.path())).collect()
}
