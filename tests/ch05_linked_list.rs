use crate::support::{after_one_move, example, insides, snapshot};
use crab_cups::chapters::ch01_rules::{Engine, trace};
use crab_cups::chapters::ch05_linked_list::{BoxedList, IndexedList};
use rstest::rstest;

#[rstest]
#[case::one_below("389125467", "289154673")]
#[case::skips_one_held_cup("548912367", "123489675")]
#[case::skips_all_three("543219876", "143298765")]
#[case::wraps_below_1("123456789", "567892341")]
#[case::skips_and_wraps("289154673", "546789132")]
#[case::five_cups("32415", "52413")]
fn one_move(#[case] before: &str, #[case] after: &str) {
    assert_eq!(after_one_move::<BoxedList>(before), after);
    assert_eq!(after_one_move::<IndexedList>(before), after);
}

#[test]
fn linked_list_ten_moves() {
    let mut game: BoxedList = example(9);
    snapshot("ch05_linked_list_trace", trace(&mut game, 10));
}

#[test]
fn linked_list_ten_moves_inside() {
    let mut game: BoxedList = example(9);
    snapshot("ch05_linked_list_insides", insides(&mut game));
}

#[test]
fn indexed_list_ten_moves() {
    let mut game: IndexedList = example(9);
    snapshot("ch05_indexed_list_trace", trace(&mut game, 10));
}

#[test]
fn indexed_list_ten_moves_inside() {
    let mut game: IndexedList = example(9);
    snapshot("ch05_indexed_list_insides", insides(&mut game));
}

#[test]
fn a_million_boxes_drop_without_overflowing_the_stack() {
    let game: BoxedList = example(1_000_000);
    assert_eq!(game.circle().len(), 1_000_000);
    drop(game);
}
