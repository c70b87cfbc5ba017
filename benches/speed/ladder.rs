//! The latency of a load from each cache, and from main memory.

use super::experiments::time_a_lap;
use super::turns::{Contender, take_turns, time};
use crab_cups::chapters::ch01_rules::Cup;
use crab_cups::chapters::ch07_memory_wall::{follow_links, follow_list, shuffled, successors};
use criterion::Criterion;
use std::cell::{Cell, LazyCell};
use std::hint::black_box;

const LOADS: usize = 1_000_000;

/// Arrays of 8 kB, 400 kB, 4 MB and 200 MB. On most machines each is too large for the level before.
pub fn ladder(criterion: &mut Criterion) {
    // The rung of a million is chapter 7's own walk, so that the book has one figure for both.
    let circle = shuffled(LOADS as u32, 1);
    let next = successors(&circle);
    let by_links = Contender::new(format!("ladder/ch07-links/{LOADS}"), |_| {
        time_a_lap(|| follow_links(black_box(&next), 1))
    });
    let by_list = Contender::new(format!("ladder/ch07-list/{LOADS}"), |_| {
        time_a_lap(|| follow_list(black_box(&next), &circle))
    });
    let contenders = [rung(2_000), rung(100_000), by_links, by_list, rung(50_000_000)];
    take_turns(criterion, 20, contenders.map(|it| it.in_batches_of(LOADS as u64)).into());
}

fn rung(cups: u32) -> Contender<'static> {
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
    Contender::new(format!("ladder/ch07-links/{cups}"), move |_| {
        // The last contender has left the caches full of its own circle.
        go_on();
        time(&go_on)
    })
}

fn chase(next: &[Cup], mut cup: Cup) -> Cup {
    for _ in 0..LOADS {
        cup = next[cup as usize];
    }
    cup
}
