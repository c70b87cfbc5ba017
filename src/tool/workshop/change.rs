//! A drill's commit line by line, as the coach and the book both see it.
//!
//! Which lines show the fault is worked out, by setting the commit beside its solution.

use super::notes::{ChangedFile, Files, Line};
use similar::{Algorithm, ChangeTag, DiffTag, InlineChangeOptions, TextDiff, capture_diff_slices};
use std::collections::BTreeSet;

/// A file before the commit, after it, and as it should have been after it.
pub struct Versions<'a> {
    pub before: &'a Files,
    pub after: &'a Files,
    pub right: &'a Files,
}

impl Versions<'_> {
    /// A line that has any of `also_shown_by` in it shows the fault too.
    pub fn of_file(&self, path: &str, is_pending: bool, also_shown_by: &[String]) -> ChangedFile {
        let [old, new, right] =
            [self.before, self.after, self.right].map(|it| it.get(path).map_or("", String::as_str));
        let (wrong_old, wrong_new) = wrong_lines(old, new, right);
        let (kept_old, kept_new) = same_but_for_spacing(old, new);
        let has = |set: &BTreeSet<usize>, at: Option<usize>| at.is_some_and(|at| set.contains(&at));

        // The default, patience, would line up renumbered lines by their numbers.
        let by_words = *InlineChangeOptions::new().algorithm(Algorithm::Myers);
        let (diff, mut lines) = (TextDiff::from_lines(old, new), Vec::new());
        for change in diff
            .ops()
            .iter()
            .flat_map(|op| diff.iter_inline_changes_with_options_deadline(op, by_words, None))
        {
            let (old, new) = (change.old_index(), change.new_index());
            let pieces = change.iter_strings_lossy().map(|(it, text)| (it, text.replace('\n', "")));
            let mut line = Line {
                old: old.map(|at| at + 1),
                new: new.map(|at| at + 1),
                pieces: pieces.collect(),
                is_same_but_for_spacing: has(&kept_old, old) || has(&kept_new, new),
                shows_fault: has(&wrong_new, new)
                    || change.tag() == ChangeTag::Delete && has(&wrong_old, old),
            };
            line.shows_fault |= also_shown_by.iter().any(|words| line.text().contains(words));
            lines.push(line);
        }
        ChangedFile { path: path.into(), is_pending, lines }
    }
}

/// An old line is wrong to go if what it should have become is missing. A new one is wrong if it
/// should not be there, or stands beside the gap where another should.
fn wrong_lines(old: &str, new: &str, right: &str) -> (BTreeSet<usize>, BTreeSet<usize>) {
    let (mut missing, mut wrong_old, mut wrong_new) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for (tag, wanted, found) in
        TextDiff::from_lines(right, new).ops().iter().map(|op| op.as_tag_tuple())
    {
        match tag {
            DiffTag::Equal => continue,
            DiffTag::Delete => wrong_new.extend(found.start.saturating_sub(1)..=found.start),
            DiffTag::Insert | DiffTag::Replace => wrong_new.extend(found),
        }
        missing.extend(wanted);
    }
    for (_, was, wanted) in
        TextDiff::from_lines(old, right).ops().iter().map(|op| op.as_tag_tuple())
    {
        if was.len() == wanted.len() {
            wrong_old
                .extend(was.zip(wanted).filter(|(_, at)| missing.contains(at)).map(|(at, _)| at));
        }
    }
    (wrong_old, wrong_new)
}

/// The old and the new lines that `git diff -w` would call unchanged.
fn same_but_for_spacing(old: &str, new: &str) -> (BTreeSet<usize>, BTreeSet<usize>) {
    let bare =
        |text: &str| Vec::from_iter(text.lines().map(|it| it.replace(char::is_whitespace, "")));
    let ops = capture_diff_slices(Algorithm::Myers, &bare(old), &bare(new));
    let kept = ops.iter().filter(|op| op.tag() == DiffTag::Equal);
    kept.flat_map(|op| op.old_range().zip(op.new_range())).unzip()
}
