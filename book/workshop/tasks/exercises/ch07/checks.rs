//! The chapter's own caches all have a power of two of slots, and its addresses are low.

use crate::referee::compare;
use ch07::{Cache, LINE, Outcome};

#[test]
fn any_size_Cache() {
    for bytes in [0, 3 * LINE, 5 * LINE + 1, 100_000 * LINE] {
        let slots = (bytes / LINE).max(1);
        let near_the_ends = [1, 2, slots - 1, slots, slots + 1];
        // Each would seem to be line 0 to code that keeps only a line's low bits.
        let look_alikes = [1 << 8, 1 << 16, usize::MAX / LINE / 2 + 1];
        for line in near_the_ends.into_iter().chain(look_alikes) {
            let mut cache = Cache::new(bytes);
            let addresses = [0, line * LINE, line * LINE + LINE - 1, 0];
            let hit_if = |is_there| if is_there { Outcome::Hit } else { Outcome::Miss };
            let is_evicted = line != 0 && line % slots == 0;
            let right = [false, line == 0, true, !is_evicted].map(hit_if);
            let from = || format!("with Cache::new({bytes}) and the addresses {addresses:?}");
            compare("the answer", from, right, addresses.map(|address| cache.load(address)));
        }
    }
}
