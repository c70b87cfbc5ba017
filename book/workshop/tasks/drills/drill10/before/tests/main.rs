#![allow(unused_imports)] // They are here for any test that you add.

mod support;

use drill10::SuccessorArray;
use drill10::ch01_rules::*;
use insta::{assert_snapshot, with_settings};
use support::*;

#[test]
fn part_1() {
    let mut game: SuccessorArray = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("summary", drill10::summary::summary(&mut game, 100));
    });
}
