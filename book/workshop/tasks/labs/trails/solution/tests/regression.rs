use solutions::chapters::ch07_memory_wall::{Cache, LINE, Outcome};
use std::cell::{Cell, RefCell};
use trails::{Heights, survey};

/// A flat map, which tells a cache about every load.
struct Watched {
    cache: RefCell<Cache>,
    misses: Cell<usize>,
}

impl Heights for Watched {
    fn at(&self, index: usize) -> u16 {
        if self.cache.borrow_mut().load(2 * index) == Outcome::Miss {
            self.misses.set(self.misses.get() + 1);
        }
        100
    }
}

#[test]
fn a_line_of_the_map_is_fetched_only_a_few_times() {
    let (width, rows) = (300, 1_000);
    let map = Watched { cache: RefCell::new(Cache::new(32 * 1024)), misses: Cell::new(0) };
    survey(&map, width, rows);
    let (misses, lines) = (map.misses.get(), 2 * width * rows / LINE);
    assert!(misses < 5 * lines, "{misses} misses for {lines} lines");
}
