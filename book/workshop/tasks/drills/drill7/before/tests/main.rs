#![allow(unused_imports)] // They are here for any test that you add.

mod support;

use drill7::SuccessorMap;
use drill7::ch01_rules::*;
use insta::{assert_snapshot, with_settings};
use support::*;

#[test]
fn ten_moves_inside() {
    let mut game: SuccessorMap = example(9);
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("insides", insides(&mut game));
    });
}
