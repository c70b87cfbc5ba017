use std::collections::HashMap;
use std::hash::Hash;

pub fn before<T: Eq + Hash>(bytes: impl Iterator<Item = T>) -> Option<u32> {
    let mut counts = HashMap::new();
    bytes.for_each(|byte| *counts.entry(byte).or_insert(0) += 1);
    counts.into_values().max()
}

pub fn after<T: Into<u8>>(bytes: impl Iterator<Item = T>) -> Option<u32> {
    let mut counts = [0; 256];
    bytes.for_each(|byte| counts[usize::from(byte.into())] += 1);
    counts.iter().copied().filter(|&count| count > 0).max()
}
