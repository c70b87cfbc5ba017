//! Compares what a warehouse ordered with what arrived.

use std::fmt::Display;
use std::hash::Hash;

/// What is missing from a delivery, and what is in it that nobody ordered.
///
/// There is one item in a list for each box. An item may be a name, a number, or the like.
pub fn stocktake<T: Clone + Display + Hash + Ord>(ordered: &[T], delivered: &[T]) -> String {
    let mut missing = ordered.to_vec();
    let mut extra = Vec::new();
    for item in delivered {
        match missing.iter().position(|wanted| wanted == item) {
            Some(at) => drop(missing.remove(at)),
            None => extra.push(item.clone()),
        }
    }
    section("Missing", &missing) + &section("Not ordered", &extra)
}

fn section<T: Display + Eq>(title: &str, items: &[T]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut text = format!("{title}:\n");
    for (at, item) in items.iter().enumerate() {
        if !items[..at].contains(item) {
            let boxes = items.iter().filter(|&other| other == item).count();
            text = format!("{text}{boxes:>4} x {item}\n");
        }
    }
    text
}
