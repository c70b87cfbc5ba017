//! Sorts a trace's lines by their words, since each print statement shows the game at its own moment.

use super::lines::{self, Line};
use crab_cups::chapters::ch01_rules::Cup;
use std::collections::BTreeMap;

/// In fewer lines than this, a repeat may be a move that did nothing, and not a habit.
const FEWEST_DOUBLED: usize = 6;

/// The lines of each kind that holds a circle anywhere.
pub fn sort(text: &str, highest: Cup) -> Vec<Vec<Line>> {
    let holding = text.lines().filter(|line| !lines::circles(line, highest).is_empty());
    let mut kinds = BTreeMap::from_iter(holding.map(|line| (lines::kind(line), Vec::new())));
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(kind) = kinds.get_mut(&lines::kind(line)) {
            let (circles, length) = (lines::circles(line, highest), lines::length(line, highest));
            kind.push(Line { number, circles, length });
        }
    }
    kinds.into_values().map(without_second_copies).collect()
}

/// Changes nothing unless the circles are printed twice throughout. The first and last may be single.
fn without_second_copies(mut lines: Vec<Line>) -> Vec<Line> {
    let is_doubled_from = |first: usize| {
        lines.len() >= FEWEST_DOUBLED
            && lines[first..].chunks_exact(2).all(|pair| pair[0].circles == pair[1].circles)
    };
    if let Some(first) = [0, 1].into_iter().find(|&first| is_doubled_from(first)) {
        let pairs = lines.split_off(first);
        lines.extend(pairs.into_iter().step_by(2));
    }
    lines
}
