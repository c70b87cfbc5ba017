//! Compares what a warehouse ordered with what arrived.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

/// What is missing from a delivery, and what is in it that nobody ordered.
///
/// There is one item in a list for each box. An item may be a name, a number, or the like.
pub fn stocktake<T: Clone + Display + Hash + Ord>(ordered: &[T], delivered: &[T]) -> String {
    section("Missing", &unmatched(ordered, delivered))
        + &section("Not ordered", &unmatched(delivered, ordered))
}

/// The `items` that have no match in `others`. Each of `others` matches the earliest equal item.
fn unmatched<'a, T: Eq + Hash>(items: &'a [T], others: &[T]) -> Vec<&'a T> {
    let mut to_strike = counts(others);
    let mut left = Vec::new();
    for item in items {
        match to_strike.get_mut(item) {
            Some(count) if *count > 0 => *count -= 1,
            _ => left.push(item),
        }
    }
    left
}

/// One line for each kind of item, in the order in which the kinds first appear.
fn section<T: Display + Eq + Hash>(title: &str, items: &[T]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut text = format!("{title}:\n");
    let mut unlisted = counts(items);
    for item in items {
        if let Some(boxes) = unlisted.remove(item) {
            text += &format!("{boxes:>4} x {item}\n");
        }
    }
    text
}

fn counts<T: Eq + Hash>(items: &[T]) -> HashMap<&T, usize> {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts
}
