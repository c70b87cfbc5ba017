//! The lines of the numbered form. Any other line is skipped.

use crab_cups::chapters::ch01_rules::Cup;

/// Stands for whatever a buggy program has in place of a cup, such as `None` or -1.
pub const NOT_A_LABEL: Cup = Cup::MAX;

/// One line, such as `move 1, cups: [3, 2, 4, 1, 5]`.
pub struct List {
    pub line: usize,
    /// The number of the move that is about to be played.
    pub number: u64,
    pub cups: Vec<Cup>,
}

/// Why the reading stopped before the end of the trace, and at which line.
pub enum Stop {
    NoList(usize),
    OutOfTurn(usize),
}

/// The lists, for as long as their numbers go up by one.
pub fn read(text: &str) -> (Vec<List>, Option<Stop>) {
    let mut lists: Vec<List> = Vec::new();
    let numbered = (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, numbered(line)?)));
    let mut numbered = numbered.peekable();
    while let Some((line, (number, rest))) = numbered.next() {
        let Some(cups) = bracketed(rest) else {
            return (lists, Some(Stop::NoList(line)));
        };
        if let Some(before) = lists.last() {
            let is_next = before.number.checked_add(1) == Some(number);
            // After a Python loop, its counter still has the number of the last move.
            let is_after_the_loop =
                numbered.peek().is_none() && number == before.number && cups != before.cups;
            if !is_next && !is_after_the_loop {
                return (lists, Some(Stop::OutOfTurn(line)));
            }
        }
        lists.push(List { line, number, cups });
    }
    (lists, None)
}

/// The number, and what follows `cups:`.
fn numbered(line: &str) -> Option<(u64, &str)> {
    let (number, rest) = line.trim().strip_prefix("move ")?.split_once(", cups:")?;
    Some((number.trim().parse().ok()?, rest))
}

/// The cups, if `text` is a list in square brackets and nothing else.
pub fn bracketed(text: &str) -> Option<Vec<Cup>> {
    let entries = text.trim().strip_prefix('[')?.strip_suffix(']')?;
    Some(entries.split(',').map(label).collect())
}

/// The print statements that we recommend show a cup as `3`, `'3'` or `Cup(3)`, according to its type.
fn label(entry: &str) -> Cup {
    let entry = entry.trim();
    let wrapped = entry.strip_suffix(')').and_then(|entry| entry.split_once('('));
    let bare = wrapped.map_or(entry, |(_, inside)| inside).trim_matches(['\'', '"']);
    bare.parse().unwrap_or(NOT_A_LABEL)
}
