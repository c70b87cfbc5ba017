//! The latency of a load from each cache, and from main memory.

use super::turns::{Contender, take_turns, time};
use crab_cups::chapters::ch01_rules::Cup;
use crab_cups::chapters::ch07_memory_wall::{shuffled, successors};
use criterion::Criterion;
use std::cell::{Cell, LazyCell};

/// Arrays of 8 kB, 400 kB, 4 MB and 200 MB. On most machines each is too large for the level before.
const RUNGS: [u32; 4] = [2_000, 100_000, 1_000_000, 50_000_000];

const LOADS: usize = 1_000_000;

pub fn ladder(criterion: &mut Criterion) {
    let contenders = RUNGS.map(|cups| {
        let laid_out = LazyCell::new(move || {
            let circle = shuffled(cups, 1);
            (successors(&circle), circle)
        });
        // Each walk carries on from the last, or a large circle would be used only in part.
        let place = Cell::new(0);
        let go_on = move || {
            let (next, circle) = &*laid_out;
            let from = place.replace((place.get() + LOADS) % circle.len());
            assert_eq!(chase(next, circle[from]), circle[place.get()]);
        };
        let take_turn = move |_| {
            // The last contender has left the caches full of its own circle.
            go_on();
            time(&go_on)
        };
        Contender::new(format!("ladder/ch07-links/{cups}"), take_turn).in_batches_of(LOADS as u64)
    });
    take_turns(criterion, 20, contenders.into());
}

fn chase(next: &[Cup], mut cup: Cup) -> Cup {
    for _ in 0..LOADS {
        cup = next[cup as usize];
    }
    cup
}
