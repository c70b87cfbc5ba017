use solutions::chapters::ch01_rules::Engine;

#[global_allocator]
static ALLOCATOR: dhat::Alloc = dhat::Alloc;

const MOVES: usize = 100;

fn allocations_in_each_move() -> [u64; MOVES] {
    let mut game = ch03::StringSlices::start(&"389125467".parse().unwrap(), 9).unwrap();
    let mut counts = [0; MOVES];
    for count in &mut counts {
        let before = dhat::HeapStats::get().total_blocks;
        game.play_move();
        *count = dhat::HeapStats::get().total_blocks - before;
    }
    counts
}

#[test]
fn a_move_allocates_twice_at_most() {
    let _profiler = dhat::Profiler::builder().testing().build();
    // dhat also counts the test runner's own thread, so we take each move's best of three games.
    let games = [(); 3].map(|()| allocations_in_each_move());
    for index in 0..MOVES {
        let count = games.iter().map(|counts| counts[index]).min().unwrap();
        assert!(
            count <= 2,
            "move {} makes {count} allocations, and two calls of `concat` are enough; \
             look for a `Vec`, a `to_string` or a `format!`",
            index + 1
        );
    }
}
