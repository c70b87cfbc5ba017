//! Chapter 7's small cache, and what the real model makes of a few loads.

use super::svg::Svg;
use crab_cups::chapters::ch07_memory_wall::{Cache, LINE, Outcome};

const SLOTS: usize = 4;
const ADDRESSES: [usize; 5] = [100, 120, 200, 356, 100];

pub fn draw(svg: &mut Svg) -> f64 {
    let across = |slot: usize| 245.0 + 50.0 * slot as f64;
    svg.text("title", 32.0, 12.0, "address");
    svg.text("title", 100.0, 12.0, "line");
    for slot in 0..SLOTS {
        svg.text("title", across(slot), 12.0, &format!("slot {slot}"));
    }
    let mut cache = Cache::new(SLOTS * LINE);
    let mut y = 10.0;
    for address in ADDRESSES {
        y += 36.0;
        let outcome = if cache.load(address) == Outcome::Hit { "hit" } else { "miss" };
        svg.text("label", 32.0, y, &address.to_string());
        svg.text("label", 100.0, y, &(address / LINE).to_string());
        svg.text("label", 165.0, y, outcome);
        for slot in 0..SLOTS {
            // The model keeps its slots to itself, so ask a copy of it which line would hit.
            let mut lines = (slot..4 * SLOTS).step_by(SLOTS);
            let held = lines.find(|line| cache.clone().load(line * LINE) == Outcome::Hit);
            let label = held.map_or(String::new(), |line| line.to_string());
            svg.entry(held == Some(address / LINE), (across(slot), y), (46.0, 28.0), label);
        }
    }
    y + 20.0
}
