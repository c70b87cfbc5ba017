use crate::support::example;
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::{Outcome::*, *};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;
use std::collections::HashSet;

const MILLION: u32 = 1_000_000;
const KIB: usize = 1024;

#[rstest]
#[case::empty_at_first(&[0], &[Miss])]
#[case::the_same_address(&[100, 100], &[Miss, Hit])]
#[case::the_same_line(&[64, 127, 128], &[Miss, Hit, Miss])]
#[case::room_for_four_lines(&[0, 64, 128, 192, 0], &[Miss, Miss, Miss, Miss, Hit])]
#[case::two_lines_want_one_slot(&[100, 356, 100], &[Miss, Miss, Miss])]
#[case::other_slots_are_left_alone(&[0, 100, 356, 0], &[Miss, Miss, Miss, Hit])]
fn a_cache_of_four_slots(#[case] addresses: &[usize], #[case] expected: &[Outcome]) {
    let mut cache = Cache::new(4 * LINE);
    let mut outcomes = Vec::new();
    for &address in addresses {
        outcomes.push(cache.load(address));
    }
    assert_eq!(outcomes, expected);
}

#[test]
fn even_the_smallest_cache_has_a_slot() {
    let mut cache = Cache::new(1);
    assert_eq!([cache.load(0), cache.load(4), cache.load(64)], [Miss, Hit, Miss]);
}

#[test]
fn misses_a_move_in_part_2() {
    let mut game: SuccessorArray = example(MILLION);
    let (mut l1, mut l2) = (Cache::new(32 * KIB), Cache::new(1024 * KIB));
    let mut table = String::from("stage  32KiB  1024KiB\n");
    for stage in 1..=10 {
        let loads = list_loads(&mut game, MILLION, 1_000_000);
        let in_l1 = count_misses(&mut l1, &loads) as f64 / 1e6;
        let in_l2 = count_misses(&mut l2, &loads) as f64 / 1e6;
        table += &format!("{stage:5}  {in_l1:5.2}  {in_l2:7.2}\n");
    }
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch07_misses", table);
    });
}

#[rstest]
#[case::in_the_middle(&[500, 520, 510, 505, 499], 21)]
#[case::across_the_wrap(&[995, 10, 1_000, 3, 994], 16)]
#[case::one_label(&[7, 7, 7, 7, 7], 0)]
fn a_working_set_is_measured_round_the_circle(#[case] one_move: &[Cup], #[case] width: u32) {
    assert_eq!(band(&one_move.repeat(10)), width);
}

#[test]
fn order_and_working_set_in_part_2() {
    let mut game: SuccessorArray = example(MILLION);
    let mut orders = String::from("stage  in-order\n");
    let mut working_sets = String::from("stage  labels     KiB\n");
    for stage in 1..=10 {
        let loads = list_loads(&mut game, MILLION, 1_000_000);
        orders += &format!("{stage:5}  {:7.1}%\n", 100.0 * share_in_order(&loads));
        let labels = band(&loads) as usize;
        let kibibytes = (labels * size_of::<Cup>()) as f64 / KIB as f64;
        working_sets += &format!("{stage:5}  {labels:6}  {kibibytes:6.1}\n");
    }
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch07_order", orders);
        assert_snapshot!("ch07_working_set", working_sets);
    });
}

#[rstest]
fn misses_climb_once_the_working_set_outgrows_the_cache(
    #[values(8, 32, 512, 1024)] kibibytes: usize,
) {
    let mut game: SuccessorArray = example(MILLION);
    let mut cache = Cache::new(kibibytes * KIB);
    loop {
        let loads = list_loads(&mut game, MILLION, 1_000_000);
        let has_outgrown = band(&loads) as usize * size_of::<Cup>() > kibibytes * KIB;
        let has_climbed = count_misses(&mut cache, &loads) > 500_000;
        assert_eq!(has_climbed, has_outgrown);
        if has_outgrown {
            break;
        }
    }
}

#[test]
fn a_move_loads_the_current_cup_the_three_and_the_destination() {
    let mut game: SuccessorArray = example(9);
    for _ in 0..100 {
        let (circle, played) = (game.circle(), game.clone().play_move());
        assert_eq!(list_loads(&mut game, 9, 1), [&circle[..4], &[played.destination]].concat());
    }
}

#[rstest]
fn both_walks_visit_every_cup_once(#[values(1, 2, 16)] run_length: u32) {
    let circle = shuffled_runs(160 / run_length, run_length, 7);
    let next = successors(&circle);
    assert_eq!(next.len(), 161);
    assert_eq!(follow_links(&next, 1), 160 * 161 / 2);
    assert_eq!(follow_list(&next, &circle), 160 * 161 / 2);
}

#[test]
fn a_run_is_consecutive_and_the_runs_are_not() {
    let circle = shuffled_runs(50, 4, 7);
    assert!(Labeling::new(circle.clone()).is_ok());
    assert!(circle.chunks(4).all(|run| run == [run[0], run[0] + 1, run[0] + 2, run[0] + 3]));
    assert!(!circle.is_sorted());
}

#[test]
fn a_shuffle_repeats_for_one_seed_and_can_reach_every_order() {
    assert_eq!(shuffled(100, 1), shuffled(100, 1));
    let orders: HashSet<Vec<u32>> = (0..1_000).map(|seed| shuffled(4, seed)).collect();
    assert_eq!(orders.len(), 4 * 3 * 2);
}
