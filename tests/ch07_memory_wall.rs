use crab_cups::chapters::ch01_rules::Labeling;
use crab_cups::chapters::ch07_memory_wall::*;
use rstest::rstest;
use std::collections::HashSet;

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
