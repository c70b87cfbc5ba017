use crate::support::{after_one_move, example, insides};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch04_deque::Deque;
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<Deque>(before), after);
}

#[test]
fn ten_moves() {
    let mut game: Deque = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch04_deque_trace", trace(&mut game, 10));
    });
}

#[test]
fn ten_moves_inside() {
    let mut game: Deque = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch04_deque_insides", insides(&mut game));
    });
}

#[test]
fn twenty_cups() {
    let mut game: Deque = example(20);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch04_deque_twenty_cups", trace(&mut game, 3));
    });
}

#[rstest]
#[case::a_small_circle(20, 30, 136)]
#[case::a_million_cups(1_000_000, 100, 12)]
fn a_filled_circle(#[case] cups: u32, #[case] moves: u64, #[case] product: u64) {
    let mut game: Deque = example(cups);
    game.play(moves);
    assert_eq!(product_after_one(&game), product);
}

#[test]
fn ten_labels_need_commas() {
    assert_eq!(labels_after_one(&example::<Deque>(10)), "2,5,4,6,7,10,3,8,9");
}
