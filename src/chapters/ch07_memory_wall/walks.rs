//! Circles to experiment on, and two ways to walk round them.

use crate::chapters::ch01_rules::Cup;

/// The labels 1 to `cups` in an order that depends only on `seed`.
pub fn shuffled(cups: u32, seed: u64) -> Vec<Cup> {
    let mut labels: Vec<Cup> = (1..=cups).collect();
    let mut state = seed;
    for last in (1..labels.len()).rev() {
        // Knuth's MMIX generator. Its high bits are the well-mixed ones.
        state = state.wrapping_mul(6_364_136_223_846_793_005);
        state = state.wrapping_add(1_442_695_040_888_963_407);
        labels.swap(last, (state >> 33) as usize % (last + 1));
    }
    labels
}

/// A circle made of `runs` shuffled runs, each of `length` consecutive labels.
pub fn shuffled_runs(runs: u32, length: u32, seed: u64) -> Vec<Cup> {
    let mut circle = Vec::new();
    for run in shuffled(runs, seed) {
        circle.extend((run - 1) * length + 1..=run * length);
    }
    circle
}

/// Chapter 6's array, for a circle that holds each label from 1 up, once.
pub fn successors(circle: &[Cup]) -> Vec<Cup> {
    let mut next = vec![0; circle.len() + 1];
    for (position, &cup) in circle.iter().enumerate() {
        next[cup as usize] = circle[(position + 1) % circle.len()];
    }
    next
}

/// Goes once round the circle. Each load needs the result of the one before.
pub fn follow_links(next: &[Cup], first: Cup) -> u64 {
    let mut sum = 0;
    let mut cup = first;
    for _ in 1..next.len() {
        cup = next[cup as usize];
        sum += u64::from(cup);
    }
    sum
}

/// Loads the same entries in the same order, but knows every address beforehand.
pub fn follow_list(next: &[Cup], circle: &[Cup]) -> u64 {
    let mut sum = 0;
    for &cup in circle {
        sum += u64::from(next[cup as usize]);
    }
    sum
}
