#![allow(unused_imports)] // They are here for any test that you add.

mod support;

use drill::SuccessorArray;
use drill::ch01_rules::*;
use insta::{assert_snapshot, with_settings};
use support::*;

#[test]
fn ten_moves() {
    let mut game: SuccessorArray = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("trace", trace(&mut game, 10));
    });
}
