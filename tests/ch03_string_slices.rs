use crate::support::{after_one_move, example, insides};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch03_string_slices::StringSlices;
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
    assert_eq!(after_one_move::<StringSlices>(before), after);
}

#[test]
fn ten_moves() {
    let mut game: StringSlices = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch03_string_slices_trace", trace(&mut game, 10));
    });
}

#[test]
fn ten_moves_inside() {
    let mut game: StringSlices = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("ch03_string_slices_insides", insides(&mut game));
    });
}

#[test]
fn a_tenth_cup_does_not_fit() {
    let started = StringSlices::start(&"389125467".parse().unwrap(), 10);
    assert_eq!(started.err(), Some(SizeError::NotOneDigit(10)));
}
