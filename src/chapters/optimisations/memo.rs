use std::collections::HashMap;

pub fn before(zones: &[u32], price: impl Fn(u32) -> u64) -> u64 {
    zones.iter().map(|&zone| price(zone)).sum()
}

pub fn after(zones: &[u32], price: impl Fn(u32) -> u64) -> u64 {
    let mut known = HashMap::new();
    zones.iter().map(|&zone| *known.entry(zone).or_insert_with(|| price(zone))).sum()
}
