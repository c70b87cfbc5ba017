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
