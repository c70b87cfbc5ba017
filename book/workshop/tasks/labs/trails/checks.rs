//! The coach's checks. `reference` is the program as it was handed out.

mod judging;
mod reference;

use judging::{Finding, numbers, object, report};
use solutions::chapters::ch07_memory_wall::{Cache, LINE, Outcome};
use std::cell::{Cell, RefCell};
use trails::{Heights, survey};

#[global_allocator]
static ALLOCATOR: dhat::Alloc = dhat::Alloc;

fn heights(length: usize, limit: u64, seed: u64) -> Vec<u16> {
    numbers(length as u64, limit, seed).into_iter().map(|height| height as u16).collect()
}

/// Each line of a result is one trail.
fn compare(map: Vec<u16>, width: usize, rows: usize) {
    let line = |climb, summit, high| format!("climb {climb}, summit {summit}, high_points {high}");
    let right = reference::survey(&map, width, rows).into_iter();
    let right = Vec::from_iter(right.map(|it| line(it.climb, it.summit, it.high_points)));
    let input = || format!("a map of width {width} with {rows} rows: {map:?}");
    judging::compare(input, &right, || {
        survey(&map, width, rows)
            .iter()
            .map(|it| line(it.climb, it.summit, it.high_points))
            .collect()
    });
}

/// The smallest maps come first, so that the evidence is small.
#[test]
fn behaviour() {
    for rows in 0..8 {
        for width in 0..5 {
            for seed in 0..60 {
                let limit = [2, 4, 65_536][seed as usize % 3];
                compare(heights(width * rows, limit, seed), width, rows);
            }
        }
    }
    // Wide enough for a column to be left over from any block, and long enough to overflow a `u32`.
    for (width, rows) in [(1_031, 67), (70_001, 3), (2, 500_000)] {
        compare(heights(width * rows, 65_536, 1), width, rows);
    }
    // On a long, level trail with one dip or one bump, the average is a hair from every height.
    for rows in [1_000, 100_000] {
        let mut map = [65_535, 60_000].repeat(rows);
        (map[2], map[3]) = (65_534, 60_001);
        compare(map, 2, rows);
    }
    report("");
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

impl reference::Heights for Watched {
    fn at(&self, index: usize) -> u16 {
        Heights::at(self, index)
    }
}

#[test]
fn work() {
    let (width, rows) = (1_000, 2_000);
    let (bytes, cache) = (2 * width * rows, RefCell::new(Cache::new(32 * 1024)));
    let map = Watched { heights: heights(width * rows, 3_000, 1), cache, misses: Cell::new(0) };
    let counting = dhat::Profiler::builder().testing().trim_backtraces(Some(1)).build();
    survey(&map, width, rows);
    let held = dhat::HeapStats::get().max_bytes;
    drop(counting);
    let (misses, lines) = (map.misses.take(), bytes / LINE);
    if misses > 5 * lines {
        let evidence = format!("Your code had {misses} cache misses. The limit is {}.", 5 * lines);
        object(Finding::TooMuchWork, &evidence);
    }
    if held > bytes / 4 {
        let evidence =
            format!("Your code held {held} bytes beside the map. The limit is {}.", bytes / 4);
        object(Finding::TooMuchWork, &evidence);
    }
    map.cache.replace(Cache::new(32 * 1024));
    reference::survey(&map, width, rows);
    let before = map.misses.get();
    report(&format!(
        "Cache misses on a map of {lines} cache lines: {before} before, {misses} now.\n"
    ));
}
