//! The lines of the puzzle's form. Any other line is skipped.

use std::mem::discriminant;

pub enum Line {
    /// `-- final --` has no number.
    Heading(Option<u64>),
    /// The cups as printed, and the one in brackets.
    Circle(Vec<i64>, Option<i64>),
    PickedUp(Vec<i64>),
    Destination(i64),
}
use Line::{Circle, Destination, Heading, PickedUp};

/// With their line numbers, for as long as they keep to the form's order, and whether they all do.
pub fn read(text: &str) -> Option<(Vec<(usize, Line)>, bool)> {
    let lines = (1..).zip(text.lines()).filter_map(|(at, line)| Some((at, parse(line)?)));
    let mut lines = Vec::from_iter(lines.skip_while(|(_, line)| matches!(line, Circle(_, None))));
    let &(_, Heading(Some(first_number))) = lines.first()? else { return None };
    let is_in_turn = |at: usize| match (at % 4, &lines[at].1) {
        (0, Heading(None)) => at + 1 < lines.len(),
        (0, &Heading(number)) => number == first_number.checked_add(at as u64 / 4),
        place => matches!(place, (1, Circle(..)) | (2, PickedUp(_)) | (3, Destination(_))),
    };
    let out_of_turn = (0..lines.len()).find(|&at| !is_in_turn(at));
    if let Some(at) = out_of_turn {
        // Of two lines of one sort the first may be the stray, such as a destination that was only tried.
        let is_second = discriminant(&lines[at].1) == discriminant(&lines[at - 1].1);
        lines.truncate(at - usize::from(is_second));
    }

    let below_the_circle = text.lines().nth(lines.get(1)?.0).unwrap_or_default();
    let is_wrapped = numbers(below_the_circle.split(' ')).is_some_and(|it| !it.is_empty());
    (lines.len() > 2 && !is_wrapped).then_some((lines, out_of_turn.is_none()))
}

fn parse(line: &str) -> Option<Line> {
    match Vec::from_iter(line.split_whitespace())[..] {
        ["--", "move", number, "--"] => Some(Heading(Some(number.parse().ok()?))),
        ["--", "final", "--"] => Some(Heading(None)),
        ["cups:", ref cups @ ..] => {
            let marked = cups.iter().find_map(|cup| cup.strip_prefix('(')?.strip_suffix(')'));
            let cups = numbers(cups.iter().map(|cup| cup.trim_matches(['(', ')'])))?;
            Some(Circle(cups, marked.and_then(|cup| cup.parse().ok())))
        }
        // One long number may be three cups run together.
        ["pick", "up:", cups] if cups.len() > 2 && !cups.contains(',') => None,
        ["pick", "up:", ref cups @ ..] => Some(PickedUp(numbers(cups.join(" ").split(','))?)),
        ["destination:", cup] => Some(Destination(cup.parse().ok()?)),
        _ => None,
    }
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Option<Vec<i64>> {
    words.map(str::trim).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}
