//! The one way in which a drill or a step describes a change to a file: as the lines of a diff.

use anyhow::{Result, ensure};

/// A line of `diff` starts with `-` to go, `+` to come, or a space to stay. `@@` parts two places.
pub fn patched(text: &str, diff: &str) -> Result<String> {
    diff.split("@@\n").try_fold(text.to_string(), |text, place| match sides(place)? {
        [old, new] if old.is_empty() && text.is_empty() => Ok(new),
        [old, new] if old.is_empty() => Ok(format!("{text}\n{new}")),
        [old, new] => replaced(&text, &old, &new),
    })
}

/// The text before and after. With none before, the new text is for the end of the file.
pub fn sides(diff: &str) -> Result<[String; 2]> {
    let is_marked = |line: &str| line.is_empty() || line.starts_with([' ', '-', '+', '@']);
    ensure!(diff.lines().all(is_marked), "a line of an edit starts with a space, `-` or `+`");
    Ok(['+', '-'].map(|left_out| {
        let lines = diff.lines().filter(|line| !line.starts_with(left_out));
        lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
    }))
}

/// The diff that turns `old` into `new`, with every line that stays.
pub fn diff(old: &str, new: &str) -> String {
    let diff = similar::TextDiff::from_lines(old, new);
    diff.iter_all_changes().map(|change| format!("{}{change}", change.tag())).collect()
}

/// Fails unless `old` stands exactly once, so that a change to a chapter cannot quietly disarm an edit.
pub fn replaced(text: &str, old: &str, new: &str) -> Result<String> {
    let places = text.matches(old).count();
    ensure!(places == 1, "{old:?} stands {places} times, and an edit needs exactly one");
    Ok(text.replace(old, new))
}

#[cfg(test)]
mod tests {
    use super::*;
    use insta::assert_snapshot;
    use rstest::rstest;

    #[rstest]
    #[case::one_line("-b\n+B\n", "a\nB\nc\n")]
    #[case::beside_a_line_that_stays(" a\n+new\n", "a\nnew\nb\nc\n")]
    #[case::two_places("-a\n@@\n-c\n+C\n", "b\nC\n")]
    #[case::at_the_end("+d\n", "a\nb\nc\n\nd\n")]
    fn edits(#[case] diff: &str, #[case] expected: &str) {
        assert_eq!(patched("a\nb\nc\n", diff).unwrap(), expected);
    }

    #[test]
    fn a_blank_line_stays_though_an_editor_has_trimmed_its_space() {
        assert_eq!(patched("a\n\nb\n", " a\n\n-b\n").unwrap(), "a\n\n");
    }

    #[test]
    fn an_edit_must_fit_exactly_one_place() {
        assert_snapshot!(patched("a\n", "-b\n").unwrap_err(), @r#""b\n" stands 0 times, and an edit needs exactly one"#);
        assert_snapshot!(patched("a\na\n", "-a\n").unwrap_err(), @r#""a\n" stands 2 times, and an edit needs exactly one"#);
    }

    #[test]
    fn every_line_needs_a_mark() {
        assert_snapshot!(patched("a\n", "a\n+b\n").unwrap_err(), @"a line of an edit starts with a space, `-` or `+`");
    }

    #[test]
    fn a_diff_is_an_edit() {
        let (old, new) = ("a\nb\nc\n", "b\nB\nc\n");
        assert_eq!(patched(old, &diff(old, new)).unwrap(), new);
    }
}
