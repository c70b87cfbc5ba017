//! The files of a change, line by line, with the bug marked by the rule that the workshop uses.

use super::contents::{Contents, decoded};
use super::git::{Difference, Entry, Repository};
use super::limits;
use crate::tool::notebook::markup::FileDiff;
use crate::tool::workshop::Versions;
use crate::tool::workshop::notes::Files;
use anyhow::Result;
use std::collections::HashMap;

/// `change` leads from the base to the head, and `fix` from the head to the fixed commit.
pub fn diffs(
    repository: &Repository,
    change: &[Difference],
    fix: &[Difference],
) -> Result<Vec<FileDiff>> {
    limits::check_files(change.len())?;
    let versions = Vec::from_iter(
        change.iter().map(|file| [file.old.as_ref(), file.new.as_ref(), once_fixed(file, fix)]),
    );
    let contents = Contents::read(repository, versions.iter().flatten().flatten().copied())?;
    let texts = Vec::from_iter(versions.iter().map(|it| it.map(|entry| contents.of(entry))));
    limits::check_changed_lines(texts.iter().map(|[old, new, _]| unmatched(old, new)).sum())?;

    let (mut diffs, mut changed_lines) = (Vec::new(), 0);
    for (file, texts) in change.iter().zip(texts) {
        let diff = diff(file, texts);
        changed_lines += diff.changed.lines.iter().filter(|line| line.sign() != ' ').count();
        limits::check_changed_lines(changed_lines)?;
        diffs.push(diff);
    }
    Ok(diffs)
}

/// The file as the fixed commit has it, which may be under another name.
fn once_fixed<'a>(file: &'a Difference, fix: &'a [Difference]) -> Option<&'a Entry> {
    let is_this = |entry: &Option<Entry>| entry.as_ref().is_some_and(|it| it.path == file.path());
    match fix.iter().find(|fixed| is_this(&fixed.new) || is_this(&fixed.old)) {
        Some(fixed) => fixed.new.as_ref(),
        None => file.new.as_ref(),
    }
}

/// How many lines have no twin on the other side. A diff has at least as many, and takes far longer.
fn unmatched(old: &str, new: &str) -> usize {
    let mut surplus = HashMap::<&str, isize>::new();
    for (text, step) in [(old, -1), (new, 1)] {
        for line in text.split_inclusive('\n') {
            *surplus.entry(line).or_default() += step;
        }
    }
    surplus.values().map(|count| count.unsigned_abs()).sum()
}

fn diff(file: &Difference, [old, new, fixed]: [&str; 3]) -> FileDiff {
    // Line endings are worth showing only if they are mixed, or have changed.
    let is_crlf = |text: &str| text.matches("\r\n").count() == text.matches('\n').count();
    let hides_endings = [old, new, fixed].into_iter().all(is_crlf);
    let path = decoded(file.path());
    let [before, after, right] = &[old, new, fixed].map(|text| {
        let text = if hides_endings { text.replace("\r\n", "\n") } else { text.into() };
        Files::from([(path.clone(), text)])
    });
    let changed = Versions { before, after, right }.of_file(&path, false, &[]);
    FileDiff { changed, notes: notes(file, old, new) }
}

fn notes(file: &Difference, old_text: &str, new_text: &str) -> Vec<String> {
    let (Some(old), Some(new)) = (&file.old, &file.new) else {
        return vec![if file.old.is_none() { "new" } else { "deleted" }.into()];
    };
    let mut notes = Vec::new();
    if old.path != new.path {
        notes.push(format!("renamed from {}", decoded(&old.path)));
    }
    if old.mode != new.mode {
        notes.push(format!("mode changed from {} to {}", old.mode, new.mode));
    }
    if old.object != new.object && old_text == new_text {
        notes.push("encoding changed".into());
    }
    let ends_well = |text: &str| text.is_empty() || text.ends_with('\n');
    match (ends_well(old_text), ends_well(new_text)) {
        (true, false) => notes.push("no newline at the end".into()),
        (false, true) => notes.push("final newline added".into()),
        _ => {}
    }
    notes
}
