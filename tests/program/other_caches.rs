//! Chapter 7's model with other machines' caches, and with chapter 8's scouts.
//! These are no part of the reader's exercise.

use crate::support::example;
use crab_cups::chapters::ch01_rules::Engine;
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::{Cache, count_misses, list_loads, successors};
use crab_cups::chapters::ch08_scouts::walk;
use insta::{assert_snapshot, with_settings};

const MILLION: u32 = 1_000_000;
const KIB: usize = 1024;

/// The book turns these into milliseconds, so the sizes are those of the machine that it was timed on.
#[test]
fn misses_on_our_machine() {
    let mut game: SuccessorArray = example(MILLION);
    let (mut l1, mut l2) = (Cache::new(48 * KIB), Cache::new(1280 * KIB));
    let mut table = String::from("stage  48KiB  1280KiB\n");
    for stage in 1..=10 {
        let loads = list_loads(&mut game, MILLION, 1_000_000);
        let in_l1 = count_misses(&mut l1, &loads) as f64 / 1e6;
        let in_l2 = count_misses(&mut l2, &loads) as f64 / 1e6;
        table += &format!("{stage:5}  {in_l1:5.2}  {in_l2:7.2}\n");
    }
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("our_misses", table);
    });
}

/// Apple's M1 has lines of 128 bytes. Halving the labels and the cache makes ours stand for those.
#[test]
fn misses_at_the_end_with_larger_caches() {
    let mut table = String::from("   cups  128KiB  12MiB\n");
    for cups in [MILLION, 3 * MILLION, 6 * MILLION] {
        let mut game: SuccessorArray = example(cups);
        game.play(10 * u64::from(cups) - 2_000_000);
        let mut caches = [Cache::new(128 * KIB / 2), Cache::new(12 * 1024 * KIB / 2)];
        let mut play_a_million = || {
            let mut loads = list_loads(&mut game, cups, 1_000_000);
            loads.iter_mut().for_each(|cup| *cup /= 2);
            caches.each_mut().map(|cache| count_misses(cache, &loads) as f64 / 1e6)
        };
        // The last million but one fills the caches.
        play_a_million();
        let [in_l1, in_l2] = play_a_million();
        table += &format!("{cups:7}  {in_l1:6.2}  {in_l2:5.2}\n");
    }
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("larger_caches", table);
    });
}

/// One trip late in part 2: 24 scouts start 400 cups apart, and then play covers the same ground.
#[test]
fn scouts_leave_their_lines_in_the_cache() {
    let mut game: SuccessorArray = example(1_000_000);
    game.play(9_900_000);
    let earlier_loads = list_loads(&mut game, 1_000_000, 50_000);

    let (circle, mut buffer, mut scouts_loads) = (game.circle(), [0; 24 * 450], Vec::new());
    let next = successors(&circle);
    for scout in 0..24 {
        buffer[scout * 450] = circle[scout * 400];
    }
    walk(&mut buffer, 450, |cup| {
        scouts_loads.push(cup);
        next[cup as usize]
    });
    let moves_loads = list_loads(&mut game, 1_000_000, 2_400);

    let mut table = String::from("  cache  alone  scouted\n");
    for kibibytes in [32, 1024] {
        let mut cache = Cache::new(kibibytes * 1024);
        count_misses(&mut cache, &earlier_loads);
        let alone = count_misses(&mut cache.clone(), &moves_loads) as f64 / 2_400.0;
        count_misses(&mut cache, &scouts_loads);
        let scouted = count_misses(&mut cache, &moves_loads) as f64 / 2_400.0;
        table += &format!("{kibibytes:4}KiB  {alone:5.2}  {scouted:7.2}\n");
    }
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("warm_cache", table);
    });
}
