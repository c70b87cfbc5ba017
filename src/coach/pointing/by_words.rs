//! A line that's pasted, whole or in part. Spacing doesn't matter, but half a word matches nothing.

use super::{Commit, Place, SNAPSHOT_HEADER};
use crate::notes::{ChangedFile, Line};

/// insta's diff has the line's numbers to the left of this.
const MARGIN: char = '│';

pub fn whole_lines<'a>(commit: &'a Commit, typed: &str) -> Vec<Place<'a>> {
    let (margin, typed) = typed.rsplit_once(MARGIN).unwrap_or(("", typed));
    let places = matching(commit, typed, |place, wanted| {
        let (text, signed) = (place.line.text(), with_sign(place.line));
        let is_reordered = || sorted(tokens(&text)) == sorted(wanted.to_vec());
        tokens(&text) == wanted || tokens(&signed) == wanted || varies(place.file) && is_reordered()
    });

    // The numbers tell apart lines that read alike.
    let numbers = margin.split_whitespace().filter_map(|number| number.parse::<usize>().ok());
    let numbers = Vec::from_iter(numbers.map(|it| Some(it.saturating_add(SNAPSHOT_HEADER))));
    let mut numbered = places.clone();
    numbered.retain(|it| numbers.contains(&it.line.old) || numbers.contains(&it.line.new));
    if numbered.is_empty() { places } else { numbered }
}

/// Whether `typed` was copied from the diff. A bare number, or a word such as `cups`, can be a whole
/// line somewhere in a file by chance.
pub fn is_pasted(typed: &str, whole_lines: &[Place]) -> bool {
    let is_in_the_diff = |place: &Place| typed.contains(MARGIN) || place.line.sign() != ' ';
    whole_lines.iter().any(is_in_the_diff) && typed.parse::<i64>().is_err()
}

pub fn lines_containing<'a>(commit: &'a Commit, typed: &str) -> Vec<Place<'a>> {
    let (_margin, typed) = typed.rsplit_once(MARGIN).unwrap_or(("", typed));
    matching(commit, typed, |place, wanted| {
        tokens(&with_sign(place.line)).windows(wanted.len()).any(|run| run == wanted)
    })
}

/// `git diff --word-diff` prints two lines as one: `[-old-]{+new+} words`. This gives the new line
/// first, unless nothing was added. `None` if there are no such marks.
pub fn from_word_diff<'a>(commit: &'a Commit, typed: &str) -> Option<Vec<Place<'a>>> {
    let (removed, added) = (["[-", "-]"], ["{+", "+}"]);
    let mut sides = Vec::new();
    if typed.contains(added[0]) {
        sides.push(('+', one_side(typed, added, removed)));
    }
    if typed.contains(removed[0]) {
        sides.push(('-', one_side(typed, removed, added)));
    }
    let mut places = Vec::new();
    for (sign, text) in sides {
        let lines = whole_lines(commit, &text).into_iter();
        places.extend(lines.filter(|place| place.line.sign() == sign));
    }
    (!places.is_empty()).then_some(places)
}

pub fn read_alike(one: &Line, other: &Line) -> bool {
    tokens(&one.text()) == tokens(&other.text())
}

/// Takes the marks off the words that are `kept`, and leaves out those that are `dropped`.
fn one_side(typed: &str, kept: [&str; 2], dropped: [&str; 2]) -> String {
    let mut pieces = typed.split(dropped[0]);
    let mut text = pieces.next().unwrap_or_default().to_string();
    for piece in pieces {
        text += piece.split_once(dropped[1]).map_or("", |(_, after)| after);
    }
    text.replace(kept[0], "").replace(kept[1], "")
}

/// Tries again without the sign, since another diff may line the two sides up differently.
fn matching<'a>(
    commit: &'a Commit,
    typed: &str,
    fits: impl Fn(&Place, &[&str]) -> bool,
) -> Vec<Place<'a>> {
    let typed = typed.trim();
    for text in [typed, typed.strip_prefix(['+', '-']).unwrap_or_default()] {
        let wanted = tokens(text);
        let mut places = commit.places();
        places.retain(|place| !wanted.is_empty() && fits(place, &wanted));
        if !places.is_empty() {
            return places;
        }
    }
    Vec::new()
}

/// A snapshot that changes on every run has no new side here, and has another on each screen.
fn varies(file: &ChangedFile) -> bool {
    file.is_pending && file.lines.iter().all(|line| line.sign() != '+')
}

fn with_sign(line: &Line) -> String {
    format!("{}{}", line.sign(), line.text())
}

/// Each word or number, and each punctuation mark.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(rest.len());
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

fn sorted(mut tokens: Vec<&str>) -> Vec<&str> {
    tokens.sort();
    tokens
}
