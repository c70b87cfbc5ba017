//! The coach's checks. `reference` is the program as it was handed out.

#[allow(dead_code)]
mod judging;
mod reference;

use judging::{numbers, object};
use solutions::chapters::ch07_memory_wall::{Cache, LINE, Outcome};
use std::cell::{Cell, RefCell};
use trails::{Heights, survey};

fn heights(length: usize, limit: u64, seed: u64) -> Vec<u16> {
    numbers(length as u64, limit, seed).into_iter().map(|height| height as u16).collect()
}

fn compare(map: Vec<u16>, width: usize, rows: usize) {
    let (right, yours) = (reference::survey(&map, width, rows), survey(&map, width, rows));
    if right.len() != yours.len() {
        object(format!("A map of width {width} with {rows} rows gave {} trails.", yours.len()));
    }
    for (column, (right, yours)) in right.iter().zip(&yours).enumerate() {
        let right = (right.climb, right.summit, right.high_points);
        let yours = (yours.climb, yours.summit, yours.high_points);
        if right != yours {
            object(format!(
                "A map of width {width} with {rows} rows: {:?}\n\
                 For trail {column}, the original's (climb, summit, high_points) is {right:?}\nbut yours is {yours:?}",
                &map[..map.len().min(100)]
            ));
        }
    }
}

/// The smallest maps come first, so that the evidence is small.
#[test]
fn behaviour() {
    for rows in 0..8 {
        for width in 0..5 {
            for seed in 0..60 {
                compare(
                    heights(width * rows, [2, 4, 65_536][seed as usize % 3], seed),
                    width,
                    rows,
                );
            }
        }
    }
    // Wide enough for a column to be left over from any block, and long enough to overflow a `u32`.
    for (width, rows) in [(1_031, 67), (2, 500_000)] {
        compare(heights(width * rows, 65_536, 1), width, rows);
    }
}

struct Watched {
    heights: Vec<u16>,
    cache: RefCell<Cache>,
    misses: Cell<usize>,
}

impl Heights for Watched {
    fn at(&self, index: usize) -> u16 {
        if self.cache.borrow_mut().load(2 * index) == Outcome::Miss {
            self.misses.set(self.misses.get() + 1);
        }
        self.heights[index]
    }
}

#[test]
fn work() {
    let (width, rows) = (1_000, 2_000);
    let (bytes, cache) = (2 * width * rows, RefCell::new(Cache::new(32 * 1024)));
    let map = Watched { heights: heights(width * rows, 3_000, 1), cache, misses: Cell::new(0) };
    let held = allocation_counter::measure(|| drop(survey(&map, width, rows))).bytes_max;
    let (misses, lines) = (map.misses.get(), bytes / LINE);
    if misses > 5 * lines {
        object(format!("The map is {lines} cache lines, and your loads missed {misses} times."));
    }
    if held as usize > bytes / 4 {
        object(format!("The map is {bytes} bytes, and your code held {held} more beside it."));
    }
}
