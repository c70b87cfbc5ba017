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

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    /// A text is given with `|` between its lines.
    fn lines(versions: [&str; 3], also_shown_by: &[String]) -> Vec<Line> {
        let [before, after, right] =
            &versions.map(|text| Files::from([("file".into(), text.replace('|', "\n") + "\n")]));
        Versions { before, after, right }.of_file("file", false, also_shown_by).lines
    }

    fn those(lines: &[Line], is_wanted: fn(&Line) -> bool) -> Vec<String> {
        let wanted = lines.iter().filter(|line| is_wanted(line));
        wanted.map(|line| format!("{}{}", line.sign(), line.text())).collect()
    }

    #[rstest]
    #[case::as_promised(["a|b", "a|B", "a|B"], &[])]
    #[case::a_wrong_line_among_right_ones(["a|b|c", "A|b|X", "A|b|C"], &["-c", "+X"])]
    #[case::a_line_too_many(["a|b", "a|X|b", "a|b"], &["+X"])]
    #[case::a_lost_line_and_its_neighbours(["a|b|c|d", "a|c|d", "a|b|c|d"], &[" a", "-b", " c"])]
    fn the_lines_that_show_a_fault(#[case] versions: [&str; 3], #[case] expected: &[&str]) {
        assert_eq!(those(&lines(versions, &[]), |line| line.shows_fault), expected);
    }

    #[test]
    fn a_task_can_name_another_such_line() {
        let lines = lines(["let a|b", "let a|X", "let a|b"], &["let".into()]);
        assert_eq!(those(&lines, |line| line.shows_fault), [" let a", "-b", "+X"]);
    }

    #[test]
    fn a_change_of_spacing_is_told_from_any_other() {
        let lines = lines(["1,2|3,4", "1, 2|3, 5", "1, 2|3, 4"], &[]);
        assert_eq!(those(&lines, |line| line.is_same_but_for_spacing), ["-1,2", "+1, 2"]);
    }
}
