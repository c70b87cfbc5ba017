use crate::support::{after_one_move, example, insides};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch06_successor_array::{SuccessorArray, SuccessorMap};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn successor_map_one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<SuccessorMap>(before), after);
}

#[test]
fn successor_map_ten_moves() {
    let mut game: SuccessorMap = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch06_successor_map_trace", trace(&mut game, 10));
    });
}

#[test]
fn successor_map_ten_moves_inside() {
    let mut game: SuccessorMap = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch06_successor_map_insides", insides(&mut game));
    });
}

#[rstest]
#[case::a_million_moves(1_000_000, 126)]
#[case::two_million_moves(2_000_000, 32_999_175)]
fn successor_map_on_a_million_cups(#[case] moves: u64, #[case] product: u64) {
    let mut game: SuccessorMap = example(1_000_000);
    game.play(moves);
    assert_eq!(product_after_one(&game), product);
}

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn successor_array_one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<SuccessorArray>(before), after);
}

#[test]
fn successor_array_ten_moves() {
    let mut game: SuccessorArray = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch06_successor_array_trace", trace(&mut game, 10));
    });
}

#[test]
fn successor_array_ten_moves_inside() {
    let mut game: SuccessorArray = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch06_successor_array_insides", insides(&mut game));
    });
}

#[test]
fn successor_array_twenty_cups() {
    let mut game: SuccessorArray = example(20);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch06_successor_array_twenty_cups", trace(&mut game, 3));
    });
}

#[rstest]
#[case::a_million_moves(1_000_000, 126)]
#[case::two_million_moves(2_000_000, 32_999_175)]
fn successor_array_on_a_million_cups(#[case] moves: u64, #[case] product: u64) {
    let mut game: SuccessorArray = example(1_000_000);
    game.play(moves);
    assert_eq!(product_after_one(&game), product);
}

#[test]
fn successor_array_part_2() {
    let mut game: SuccessorArray = example(1_000_000);
    game.play(10_000_000);
    assert_eq!(game.after_cup_one(2), [934_001, 159_792]);
    assert_eq!(product_after_one(&game), 149_245_887_792);
}
