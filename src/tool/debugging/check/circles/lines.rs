//! The circles that a line holds, and its kind.

use super::{Circle, turned_to};
use crab_cups::chapters::ch01_rules::Cup;

/// Languages print these where a list or a label has gone missing. They stand for numbers.
const NOTHING: [&str; 6] = ["None", "Nothing", "null", "nil", "undefined", "NaN"];

/// Numbers on either side of a circle can complete another, so a line may hold several.
const MOST_CIRCLES: usize = 8;

pub struct Line {
    pub number: usize,
    pub circles: Vec<Circle>,
    /// How many numbers it has, in its circle or beside it.
    pub length: usize,
}

/// A line's words, numbers aside. `Cup(3), Cup(8)` has one, so that losing a cup keeps the kind.
/// A blank line has no kind, and nor has a ruled one.
pub fn kind(line: &str) -> Option<Vec<&str>> {
    let words = line.split(|c: char| !c.is_alphabetic());
    let mut words =
        Vec::from_iter(words.filter(|word| !word.is_empty() && !NOTHING.contains(word)));
    words.dedup();
    (line.contains(char::is_alphanumeric) || line.contains("[]")).then_some(words)
}

fn runs_of_digits(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty())
}

fn numbers(line: &str) -> impl Iterator<Item = Cup> {
    runs_of_digits(line).map(|run| run.parse().unwrap_or(0))
}

/// Labels that run together count one by one.
pub fn length(line: &str, highest: Cup) -> usize {
    let count = |run: &str| if run.len() >= highest as usize { run.len() } else { 1 };
    runs_of_digits(line).map(count).sum()
}

/// Wherever consecutive numbers are each label once. Up to nine labels may run together.
pub fn circles(line: &str, highest: Cup) -> Vec<Circle> {
    let labels = match highest {
        ..=9 => Vec::from_iter(line.chars().filter_map(|c| c.to_digit(10))),
        _ => Vec::from_iter(numbers(line)),
    };
    let size = highest as usize;
    let mut circles = Vec::new();
    if labels.len() < size {
        return circles;
    }
    // From `start` to `end` no label comes twice. `past[label]` is just past where it last stood.
    let (mut start, mut past, mut last_end) = (0, vec![0; size + 1], 0);
    for (end, &label) in (1..).zip(&labels) {
        start = match past.get_mut(label as usize).filter(|_| label != 0) {
            Some(past) => start.max(std::mem::replace(past, end)),
            None => end,
        };
        if end - start == size && circles.len() < MOST_CIRCLES {
            // One place further on is the same circle, turned.
            if end > last_end + 1 {
                circles.push(turned_to(1, &labels[start..end]));
            }
            last_end = end;
        }
    }
    circles
}

/// Whether the labeling is followed by the next label up, as in a circle that has been filled.
pub fn goes_on(line: &str, labeling: &[Cup]) -> bool {
    let filled = [labeling[labeling.len() - 1], labeling.len() as Cup + 1];
    Vec::from_iter(numbers(line)).windows(2).any(|pair| pair == filled)
}
