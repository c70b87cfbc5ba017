//! Finds the one labeling in a text that may also hold titles, move counts and answers.

use anyhow::{Error, Result, anyhow, bail};
use crab_cups::chapters::ch01_rules::{Cup, Labeling, LabelingError};

/// Past this many numbers, a broken list is not searched: its label 12345 is no labeling.
const LONGEST_SEARCHED: usize = 1000;
/// These may join labels, as in `3 -> 8`, but they also set a title apart, as in `Day 23 - 3 8`.
const JOINTS: [char; 7] = ['-', '–', '—', '>', '→', '|', '/'];
/// A trace marks the current cup with brackets, as in `3 (2) 8`.
const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

#[derive(Debug)]
pub struct Found {
    pub labeling: Labeling,
    /// What was used and what was ignored, if anything was.
    pub note: Option<String>,
}

pub fn find_labeling(text: &str) -> Result<Found> {
    let lists = lists_of_numbers(text);
    let is_trace = text.contains("cups:");
    let mut found = Vec::new();
    for list in &lists {
        search(list, is_trace, &mut found);
    }
    if found.is_empty() && text.contains(JOINTS) {
        return find_labeling(&text.replace(JOINTS, " "));
    }
    let Some((piece, labeling)) = found.first() else {
        return Err(why_not(text, &lists));
    };
    if let Some((other, _)) = found.iter().find(|(_, other)| other != labeling) {
        bail!("there are two labelings, {} and {}; keep one of them", quote(piece), quote(other));
    }

    let rest = text.replacen(piece, " ", 1);
    let rest = rest.trim_matches(|c: char| !c.is_alphanumeric());
    let is_decoration = ["", "Your puzzle input is", "Your puzzle input was"].contains(&rest);
    let note = format!("using the labeling {}, and ignoring {}", quote(piece), quote(rest));
    let reading = turn_note(piece, labeling).or_else(|| last_cup_note(piece, labeling));
    let notes = [(!is_decoration).then_some(note), reading];
    let note = notes.into_iter().flatten().reduce(|one, other| format!("{one}; {other}"));
    Ok(Found { labeling: labeling.clone(), note })
}

fn turn_note(piece: &str, labeling: &Labeling) -> Option<String> {
    let first = labeling.cups()[0];
    (marked_cup(piece) == Some(first) && !piece.starts_with(OPENING))
        .then(|| format!("starting from cup {first}, which the brackets mark as current"))
}

/// In `3 8 9 1 2 5 4 6 7, 10` the last number is set apart, and the rest is a labeling without it.
fn last_cup_note(piece: &str, labeling: &Labeling) -> Option<String> {
    let highest = labeling.highest();
    let mut gaps = piece.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty());
    let last_gap = gaps.next_back()?;
    let is_apart = gaps.clone().next().is_some() && gaps.all(|gap| gap != last_gap);
    (is_apart && highest > 5 && labeling.cups().last() == Some(&highest)).then(|| {
        format!("taking the last number, {highest}, as a cup and not as a number of moves")
    })
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;\"'".contains(c)
}

fn numbers(piece: &str) -> impl DoubleEndedIterator<Item = &str> {
    piece.split(|c| !in_word(c)).filter(|word| !word.is_empty())
}

/// Whether `text` starts with one label in brackets. A longer number is a year or a labeling.
fn starts_with_mark(text: &str) -> bool {
    text.strip_prefix(OPENING).is_some_and(|inside| {
        let width = inside.bytes().take_while(u8::is_ascii_digit).count();
        (1..=3).contains(&width) && inside[width..].starts_with(CLOSING)
    })
}

fn marked_cup(piece: &str) -> Option<Cup> {
    numbers(piece.split_once(OPENING)?.1).next()?.parse().ok()
}

fn before_brackets(piece: &str) -> Option<&str> {
    Some(piece.strip_suffix(CLOSING)?.rsplit_once(OPENING)?.0)
}

fn after_brackets(piece: &str) -> Option<&str> {
    Some(piece.strip_prefix(OPENING)?.split_once(CLOSING)?.1)
}

/// The labeling in `[1] 3 2 4 1 5 (100)`, where brackets at either end hold a remark and not a cup.
fn without_remarks(piece: &str) -> Option<&str> {
    let (before, after) = (before_brackets(piece), after_brackets(piece));
    let rests = [before, after, before.and_then(after_brackets)];
    rests.into_iter().flatten().find(|rest| read(rest).is_ok())
}

/// A number as source code or a spreadsheet writes it, cut down to its digits.
fn digits(word: &str) -> Option<String> {
    let suffixes = [".0", ".00", "u32", "u64", "i32", "i64", "usize", "L"];
    let bare = suffixes.iter().find_map(|suffix| word.strip_suffix(suffix));
    let digits = bare.unwrap_or(word).replace('_', "");
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

/// Each longest stretch of `text` that holds only numbers, their marks and separators.
fn lists_of_numbers(text: &str) -> Vec<&str> {
    let mut lists: Vec<&str> = Vec::new();
    let mut open_list = None;
    // How many numbers stand since a quote was opened.
    let mut enclosed = None;
    let mut end = 0;
    // A full stop stays in its word, so that the tail of `9.12345678e8` is not taken for a number.
    for part in text.split_inclusive(|c: char| !in_word(c)) {
        let start = end;
        end += part.len();
        let word = part.trim_end_matches(|c: char| !in_word(c) || c == '.');
        let is_mark_before = |at: usize| {
            at.checked_sub(1).and_then(|at| text.get(at..)).is_some_and(starts_with_mark)
        };
        let is_marked = is_mark_before(start);
        if digits(word).is_some() {
            if open_list.is_some() {
                lists.pop();
            }
            let bracket = usize::from(is_marked);
            let first = *open_list.get_or_insert(start - bracket);
            lists.push(&text[first..start + word.len() + bracket]);
            enclosed = enclosed.map(|count| count + 1);
        } else if !word.is_empty() {
            (open_list, enclosed) = (None, None);
        }
        // The quotes of `['3', '8']` close one label each, and those of `"3,8"` close the list.
        let closes_list = match part.chars().last() {
            Some('"' | '\'') if enclosed.is_none() => {
                enclosed = Some(0);
                false
            }
            Some('"' | '\'') => enclosed.take() != Some(1),
            _ if is_marked || is_mark_before(end) => false,
            _ => !part[word.len()..].chars().all(is_separator),
        };
        if closes_list {
            open_list = None;
        }
    }
    lists
}

fn in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '.'
}

fn read(piece: &str) -> Result<Labeling, LabelingError> {
    let mut plain = String::new();
    for digits in numbers(piece).filter_map(digits) {
        plain += &digits;
        plain.push(' ');
    }
    // No labeling is two or three numbers long, so `389,125,467` can only be thousands.
    let groups: Vec<usize> = plain.split_whitespace().take(4).map(str::len).collect();
    if matches!(groups[..], [..=3, 3] | [..=3, 3, 3]) && !piece.contains('\n') {
        plain.retain(|c| c != ' ');
    }
    let mut cups = plain.parse::<Labeling>()?.cups().to_vec();
    let current = marked_cup(piece).and_then(|marked| cups.iter().position(|&cup| cup == marked));
    cups.rotate_left(current.unwrap_or(0));
    Labeling::new(cups)
}

/// Reads `piece` whole, or else without remarks, by paragraph, by line and by number.
fn search<'a>(piece: &'a str, is_trace: bool, found: &mut Vec<(&'a str, Labeling)>) {
    let piece = piece.trim_matches(is_separator);
    // `3 8 9 1 2 5 4 6 7 (10)` asks for ten moves, unless it is a circle from a trace.
    let uncounted = before_brackets(piece).filter(|rest| !is_trace && read(rest).is_ok());
    let piece = uncounted.map_or(piece, str::trim_end);
    if let Ok(labeling) = read(piece) {
        found.push((piece, labeling));
        return;
    }
    let parts: Vec<&str> = if let Some(rest) = without_remarks(piece) {
        vec![rest]
    } else if piece.contains("\n\n") {
        piece.split("\n\n").collect()
    } else if let Some((title, rest)) = piece.split_once('\n')
        && read(rest).is_ok()
    {
        vec![title, rest]
    } else if numbers(piece).nth(LONGEST_SEARCHED).is_some() {
        return;
    } else if piece.contains('\n') {
        piece.lines().collect()
    } else {
        numbers(piece).filter(|&number| number != piece).collect()
    };
    for part in parts {
        search(part, is_trace, found);
    }
}

/// Blames whatever in the text comes closest to being a labeling.
fn why_not(text: &str, lists: &[&str]) -> Error {
    if text.contains("Please log in") {
        return anyhow!(
            "this is the site's \"Please log in\" page, so the download failed; log in and save your input again"
        );
    }
    let labels = |piece: &&str| match numbers(piece).count() {
        1 => piece.len(),
        count => count,
    };
    let pieces = lists.iter().flat_map(|&list| numbers(list).chain([list]));
    let closest = pieces.rev().max_by_key(labels);
    let stands_alone = lists.len() == 1 && !text.contains(char::is_alphabetic);
    let Some(piece) = closest.filter(|piece| stands_alone || labels(piece) >= 5) else {
        return anyhow!(
            "found no labeling; one looks like 389125467, or 3,8,9,1,2,5,4,6,7,11,10 past nine cups"
        );
    };
    let too_many_digits =
        numbers(piece).count() == 1 && digits(piece).is_some_and(|digits| digits.len() > 9);
    let fix =
        if too_many_digits { " (more than nine cups need commas between the labels)" } else { "" };
    let cause = read(piece).err().map(|error| error.to_string()).unwrap_or_default();
    anyhow!("{} is not a labeling: {cause}{fix}", quote(piece))
}

/// Short, on one line, and with nothing in it that a terminal would obey.
fn quote(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().take(61).collect();
    let line = words.join(" ");
    let shown: String = line.chars().take(60).collect();
    format!("{shown:?}{}", if shown == line { "" } else { "..." })
}
