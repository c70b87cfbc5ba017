//! A commit line by line, as the coach and the review page both see it.
//!
//! The lines that show the bug are found by comparing the commit with its fixed version.
//!
//! No diff here has a deadline, so the result is the same on any machine. Large files are safe
//! without one, because similar's Myers algorithm bounds its search as git's does.

use super::notes::{ChangedFile, Files, Line};
use similar::{Algorithm, DiffOp, DiffTag, InlineChangeOptions, TextDiff};
use std::collections::BTreeSet;

/// A run of changed lines that is larger than this is not compared word by word.
const MOST_BYTES_COMPARED_BY_WORD: usize = 32 * 1024;

/// A file before the commit, after it, and as it should have been after it.
pub struct Versions<'a> {
    pub before: &'a Files,
    pub after: &'a Files,
    pub right: &'a Files,
}

impl Versions<'_> {
    /// A line that contains any of `also_shown_by` shows the bug too. A removed line counts only
    /// if the words are gone from the file, since otherwise it's merely the line's old version.
    pub fn of_file(&self, path: &str, is_pending: bool, also_shown_by: &[String]) -> ChangedFile {
        let [old, new, right] = [self.before, self.after, self.right].map(|it| lines_of(it, path));
        let wrong = WrongLines::find(&old, &new, &right);
        let is_gone = |words: &&String| !new.iter().any(|line| line.contains(*words));
        let gone = Vec::from_iter(also_shown_by.iter().filter(is_gone));

        let mut lines = diff(&old, &new);
        for line in &mut lines {
            let has = |set: &BTreeSet<usize>, number: Option<usize>| {
                number.is_some_and(|number| set.contains(&(number - 1)))
            };
            let text = line.text();
            let is_wrong = if line.new.is_some() {
                has(&wrong.new, line.new) || also_shown_by.iter().any(|it| text.contains(it))
            } else {
                has(&wrong.old, line.old) || gone.iter().any(|it| text.contains(*it))
            };
            line.is_beside_gap = !is_wrong && has(&wrong.beside_gap, line.new);
            line.shows_bug = is_wrong || line.is_beside_gap;
        }
        ChangedFile { path: path.into(), is_pending, lines }
    }
}

/// Splits as git does, so that the numbers are git's. similar would also end a line at a lone `\r`.
fn lines_of<'a>(files: &'a Files, path: &str) -> Vec<&'a str> {
    files.get(path).map_or("", String::as_str).split_inclusive('\n').collect()
}

/// Lines are matched up as `git diff -w` does it, so the one diff is true and in order whether
/// whitespace is shown or hidden.
fn diff(old: &[&str], new: &[&str]) -> Vec<Line> {
    let bare =
        |lines: &[&str]| Vec::from_iter(lines.iter().map(|it| it.replace(char::is_whitespace, "")));
    let bare = [bare(old), bare(new)];
    let [bare_old, bare_new] =
        bare.each_ref().map(|it| Vec::from_iter(it.iter().map(String::as_str)));
    let mut lines = Vec::new();
    for op in compare(&bare_old, &bare_new) {
        let (tag, old_range, new_range) = op.as_tag_tuple();
        for mut line in exact_diff(&old[old_range.clone()], &new[new_range.clone()]) {
            line.old = line.old.map(|number| old_range.start + number);
            line.new = line.new.map(|number| new_range.start + number);
            line.is_same_but_for_spacing = tag == DiffTag::Equal;
            lines.push(line);
        }
    }
    lines
}

fn exact_diff(old: &[&str], new: &[&str]) -> Vec<Line> {
    let line = |old: Option<usize>, new: Option<usize>, pieces| Line {
        old: old.map(|index| index + 1),
        new: new.map(|index| index + 1),
        pieces,
        is_same_but_for_spacing: false,
        shows_bug: false,
        is_beside_gap: false,
    };
    // The default, patience, would line up renumbered lines by their numbers.
    let by_words = *InlineChangeOptions::new().algorithm(Algorithm::Myers);
    let (diff, mut lines) = (TextDiff::from_slices(old, new), Vec::new());
    for op in diff.ops() {
        let both_sides = old[op.old_range()].iter().chain(&new[op.new_range()]);
        if both_sides.map(|line| line.len()).sum::<usize>() > MOST_BYTES_COMPARED_BY_WORD {
            for change in diff.iter_changes(op) {
                let whole = vec![(false, change.value().replace('\n', ""))];
                lines.push(line(change.old_index(), change.new_index(), whole));
            }
        } else {
            for change in diff.iter_inline_changes_with_options_deadline(op, by_words, None) {
                let pieces = change.iter_strings_lossy();
                let pieces =
                    pieces.map(|(has_changed, text)| (has_changed, text.replace('\n', "")));
                lines.push(line(change.old_index(), change.new_index(), pieces.collect()));
            }
        }
    }
    lines
}

/// Indexes of lines, from 0.
#[derive(Default)]
struct WrongLines {
    /// Old lines that should have stayed, or whose right replacement is missing.
    old: BTreeSet<usize>,
    /// New lines that should not be there.
    new: BTreeSet<usize>,
    /// New lines on either side of the place where a line is missing.
    beside_gap: BTreeSet<usize>,
}

impl WrongLines {
    fn find(old: &[&str], new: &[&str], right: &[&str]) -> WrongLines {
        let mut wrong = WrongLines::default();
        if new == right {
            return wrong;
        }
        // Both are lines of `right`. Those in a gap have no wrong line in their place either.
        let (mut missing, mut in_gap) = (BTreeSet::new(), BTreeSet::new());
        for (tag, wanted, found) in compare(right, new).iter().map(DiffOp::as_tag_tuple) {
            match tag {
                DiffTag::Equal => continue,
                DiffTag::Delete => {
                    wrong.beside_gap.extend(found.start.saturating_sub(1)..=found.start);
                    in_gap.extend(wanted.clone());
                }
                DiffTag::Insert | DiffTag::Replace => wrong.new.extend(found),
            }
            missing.extend(wanted);
        }
        for (_, was, wanted) in compare(old, right).iter().map(DiffOp::as_tag_tuple) {
            if was.len() == wanted.len() {
                let lost = was.zip(wanted).filter(|(_, wanted)| missing.contains(wanted));
                wrong.old.extend(lost.map(|(was, _)| was));
            } else if !wanted.is_empty() && wanted.into_iter().all(|it| in_gap.contains(&it)) {
                wrong.old.extend(was);
            }
        }
        wrong
    }
}

fn compare(from: &[&str], to: &[&str]) -> Vec<DiffOp> {
    TextDiff::from_slices(from, to).ops().to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    /// A text is given with `|` between its lines. An empty one is a file that doesn't exist.
    fn lines(versions: [&str; 3], also_shown_by: &[String]) -> Vec<Line> {
        let [before, after, right] = &versions.map(|text| match text {
            "" => Files::new(),
            _ => Files::from([("file".into(), text.replace('|', "\n") + "\n")]),
        });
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
    #[case::a_deleted_file(["a|b", "", "a|b"], &["-a", "-b"])]
    #[case::a_deleted_file_that_should_have_grown(["a|b", "", "a|B|C"], &["-a", "-b"])]
    #[case::a_file_that_was_rightly_deleted(["a|b", "", ""], &[])]
    fn the_lines_that_show_a_bug(#[case] versions: [&str; 3], #[case] expected: &[&str]) {
        assert_eq!(those(&lines(versions, &[]), |line| line.shows_bug), expected);
    }

    #[test]
    fn a_task_can_name_another_such_line() {
        let lines = lines(["let a|b", "let a|X", "let a|b"], &["let".into()]);
        assert_eq!(those(&lines, |line| line.shows_bug), [" let a", "-b", "+X"]);
    }

    #[rstest]
    #[case::a_lost_line(["a|b|c|d", "a|c|d", "a|b|c|d"], &[" a", " c"])]
    #[case::a_line_that_was_never_added(["a|d", "a|B|d", "a|B|C|d"], &["+B", " d"])]
    #[case::a_wrong_line_leaves_no_gap(["a|b|c", "a|X|c", "a|b|c"], &[])]
    fn the_correct_lines_beside_a_gap(#[case] versions: [&str; 3], #[case] expected: &[&str]) {
        assert_eq!(those(&lines(versions, &[]), |line| line.is_beside_gap), expected);
    }

    #[test]
    fn the_old_version_of_a_named_line_is_innocent() {
        let lines = lines(["let a", "let A|X", "let A|B"], &["let".into()]);
        assert_eq!(those(&lines, |line| line.shows_bug), ["+let A", "+X"]);
    }

    #[test]
    fn a_named_line_that_has_vanished_shows_the_bug() {
        let lines = lines(["1 a|2 b", "1 c|2 a", "1 c|2 a|3 b"], &["b".into()]);
        assert_eq!(those(&lines, |it| it.shows_bug && !it.is_beside_gap), ["-2 b"]);
    }

    #[test]
    fn a_lone_carriage_return_ends_no_line() {
        let lines = lines(["a\rb|c", "a\rb|C", "a\rb|C"], &[]);
        assert_eq!(lines.last().unwrap().new, Some(2));
    }

    #[test]
    fn a_large_change_is_not_compared_word_by_word() {
        let marks_words = |words: usize| {
            let [old, new] = ["a", "b"].map(|last| "word ".repeat(words) + last);
            lines([&old, &new, &new], &[])[1].pieces.iter().any(|(has_changed, _)| *has_changed)
        };
        assert!(marks_words(10));
        assert!(!marks_words(MOST_BYTES_COMPARED_BY_WORD));
    }

    #[test]
    fn a_change_of_spacing_is_told_from_any_other() {
        let lines = lines(["1,2|3,4", "1, 2|3, 5", "1, 2|3, 4"], &[]);
        assert_eq!(those(&lines, |line| line.is_same_but_for_spacing), ["-1,2", "+1, 2"]);
    }

    #[test]
    fn a_removed_line_keeps_its_place_among_lines_whose_spacing_changed() {
        let lines = lines(["a|b|c", " a| c", " a| b| c"], &[]);
        let with_whitespace_hidden = |it: &Line| it.sign() != '-' || !it.is_same_but_for_spacing;
        assert_eq!(those(&lines, with_whitespace_hidden), ["+ a", "-b", "+ c"]);
    }
}
