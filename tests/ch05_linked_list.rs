use crate::support::{after_one_move, example, insides};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch05_linked_list::{BoxedList, IndexedList, RcList};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn linked_list_one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<BoxedList>(before), after);
}

#[test]
fn linked_list_ten_moves() {
    let mut game: BoxedList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_linked_list_trace", trace(&mut game, 10));
    });
}

#[test]
fn linked_list_ten_moves_inside() {
    let mut game: BoxedList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_linked_list_insides", insides(&mut game));
    });
}

#[test]
fn linked_list_drops_a_million_boxes() {
    let game: BoxedList = example(1_000_000);
    assert_eq!(game.circle().len(), 1_000_000);
    drop(game);
}

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn rc_list_one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<RcList>(before), after);
}

#[test]
fn rc_list_ten_moves() {
    let mut game: RcList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_rc_list_trace", trace(&mut game, 10));
    });
}

#[test]
fn rc_list_ten_moves_inside() {
    let mut game: RcList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_rc_list_insides", insides(&mut game));
    });
}

#[rstest]
#[case::a_million_moves(1_000_000, 126)]
#[case::two_million_moves(2_000_000, 32_999_175)]
#[case::part_2(10_000_000, 149_245_887_792)]
fn rc_list_on_a_million_cups(#[case] moves: u64, #[case] product: u64) {
    let mut game: RcList = example(1_000_000);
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
fn indexed_list_one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<IndexedList>(before), after);
}

#[test]
fn indexed_list_ten_moves() {
    let mut game: IndexedList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_indexed_list_trace", trace(&mut game, 10));
    });
}

#[test]
fn indexed_list_ten_moves_inside() {
    let mut game: IndexedList = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch05_indexed_list_insides", insides(&mut game));
    });
}

#[rstest]
#[case::a_million_moves(1_000_000, 126)]
#[case::two_million_moves(2_000_000, 32_999_175)]
#[case::part_2(10_000_000, 149_245_887_792)]
fn indexed_list_on_a_million_cups(#[case] moves: u64, #[case] product: u64) {
    let mut game: IndexedList = example(1_000_000);
    game.play(moves);
    assert_eq!(product_after_one(&game), product);
}
