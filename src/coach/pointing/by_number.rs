//! A line that's named by its file and number: `src/lib.rs:12`, or `line 12 of commit.diff`.

use super::{Commit, Place, SNAPSHOT_HEADER, uncounted_lines};
use crate::notes::{ChangedFile, Line, REPOSITORY};
use std::path::Path;
use std::ptr;

/// The lines that it could mean, likeliest first. `None` unless it's just a file and a number.
pub fn readings<'a>(commit: &'a Commit, typed: &str) -> Option<Vec<Place<'a>>> {
    let typed = typed.replace('\\', "/");
    let (name, number) = match words(&typed)[..] {
        [.., name, "line", number] | ["line", number, "of" | "in", name] => (name, number),
        [.., name, number, column] if is_line_and_column(&typed, number, column) => (name, number),
        [.., name, number] => (name, number),
        _ => return None,
    };
    let (side, number) = side_and_number(number)?;
    if Path::new(name).ends_with("commit.diff") {
        return Some(Vec::from_iter(in_commit_diff(commit, number)));
    }
    let mut places = commit.places();
    places.retain(|place| is_name_of(name, &commit.folder, place.file));
    if places.is_empty() {
        return None;
    }

    let mut readings: Vec<Place> = Vec::new();
    for file in places.chunk_by(|one, other| one.file.path == other.file.path) {
        let mut offsets = offsets(&commit.folder, file[0].file);
        if side.is_some() {
            offsets.truncate(1);
        }
        for offset in offsets {
            for place in numbered(file, side, number.saturating_add_signed(offset)) {
                if !readings.iter().any(|earlier| ptr::eq(earlier.line, place.line)) {
                    readings.push(place);
                }
            }
        }
    }
    Some(readings)
}

/// `29` and `error on line 29` could be about any file, or about a line that a message mentions.
pub fn lacks_a_file(typed: &str) -> bool {
    match words(&typed.to_lowercase())[..] {
        [number] | [.., "line", number] => side_and_number(number).is_some(),
        _ => false,
    }
}

fn words(typed: &str) -> Vec<&str> {
    let words = typed.split(|c: char| c.is_whitespace() || ":,#".contains(c));
    words.filter(|word| !word.is_empty()).collect()
}

/// As the compiler writes them: `src/lib.rs:12:5`.
fn is_line_and_column(typed: &str, line: &str, column: &str) -> bool {
    line.parse::<usize>().is_ok() && typed.ends_with(&format!(":{line}:{column}"))
}

/// `-12` is on the old side of the diff, and `+12` on the new. GitHub writes `L12`.
fn side_and_number(word: &str) -> Option<(Option<char>, usize)> {
    let side = word.chars().next().filter(|first| ['+', '-'].contains(first));
    let digits = word.strip_prefix(['+', '-', 'L']).unwrap_or(word);
    Some((side, digits.parse().ok()?))
}

/// `word` may be shorter than the file's path, or longer, as git's `b/src/lib.rs` is.
fn is_name_of(word: &str, folder: &str, file: &ChangedFile) -> bool {
    let name = Path::new(word.strip_suffix(".new").unwrap_or(word));
    let is_shorter = Path::new(folder).join(&file.path).ends_with(name);
    name.file_name().is_some() && (is_shorter || name.ends_with(&file.path))
}

/// What to add to a number that the reviewer has read, likeliest first. insta's diff leaves out a
/// snapshot's header, an editor counts it, and a `.snap.new` file has a longer one.
fn offsets(folder: &str, file: &ChangedFile) -> Vec<isize> {
    let header = SNAPSHOT_HEADER as isize;
    let mut offsets = vec![uncounted_lines(file) as isize];
    if file.is_pending {
        offsets.extend([0, -1, -2]);
    } else if file.path.ends_with(".snap") && folder != REPOSITORY {
        offsets.push(header);
    }
    offsets
}

/// A reviewer is likelier to mean a line that changed, and likelier to mean the new side.
fn numbered<'a>(file: &[Place<'a>], side: Option<char>, number: usize) -> Vec<Place<'a>> {
    let mut places = Vec::new();
    if side != Some('-') {
        places.extend(file.iter().find(|place| place.line.new == Some(number)));
    }
    if side != Some('+') {
        places.extend(file.iter().find(|place| place.line.old == Some(number)));
    }
    places.sort_by_key(|place: &Place| place.line.sign() == ' ');
    places
}

/// The line of the commit that `commit.diff` has at this number. `None` for one of its headings.
fn in_commit_diff(commit: &Commit, number: usize) -> Option<Place<'_>> {
    let diff = Vec::from_iter(commit.diff.as_ref()?.lines());
    let above = diff.get(..number.checked_sub(1)?)?;
    let (sign, text) = diff.get(above.len())?.split_at_checked(1)?;
    let path = above.iter().rev().find_map(|line| line.strip_prefix("+++ b/"))?;
    let heading = above.iter().rposition(|line| line.starts_with("@@ "))?;

    // A hunk's heading gives the first line of each side, as in `@@ -5,7 +5,8 @@`.
    let is_removed = sign == "-";
    let side = if is_removed { '-' } else { '+' };
    let range = above[heading].split(' ').find_map(|word| word.strip_prefix(side))?;
    let first: usize = range.split(',').next()?.parse().ok()?;
    let earlier = above[heading + 1..].iter().filter(|line| line.starts_with([' ', side]));
    let wanted = Some(first + earlier.count());

    let is_it = |line: &Line| wanted == if is_removed { line.old } else { line.new };
    let mut places = commit.places().into_iter();
    places.find(|Place { file, line }| file.path == path && is_it(line) && line.text() == text)
}
