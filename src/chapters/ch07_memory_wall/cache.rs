//! A model of a cache. It holds no data, and only knows which lines it would have.

/// The bytes in a cache line.
pub const LINE: usize = 64;

/// What became of a load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Its line was in the cache.
    Hit,
    /// Its line had to be fetched.
    Miss,
}

/// A direct-mapped cache, in which each line of memory has just one slot that it may use.
#[derive(Clone, Debug)]
pub struct Cache {
    /// The number of the line that is in each slot, if any is.
    slots: Vec<Option<usize>>,
}

impl Cache {
    /// An empty cache with as many slots as fit in `bytes`, and at least one.
    pub fn new(bytes: usize) -> Cache {
        Cache { slots: vec![None; (bytes / LINE).max(1)] }
    }

    /// Loads the byte at `address`. Afterwards its line is in the cache.
    pub fn load(&mut self, address: usize) -> Outcome {
        // 1. Find the line that the address is in, and that line's slot.
        let line = address / LINE;
        let slot = line % self.slots.len();

        // 2. If the slot holds that line, the load is a hit.
        if self.slots[slot] == Some(line) {
            return Outcome::Hit;
        }

        // 3. If not, it is a miss, and the line takes the slot.
        self.slots[slot] = Some(line);
        Outcome::Miss
    }
}
