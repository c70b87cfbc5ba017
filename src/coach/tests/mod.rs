//! `cargo test --example coach`. These tests compile no workshop, and learners do not get them.
//!
//! What the coach says is snapshotted here. What it finds in real code is tested in
//! `tests/program/workshop`.

mod attic;
mod commands;
mod evidence;
mod pointing;
mod samples;
mod status;
mod verdicts;

#[track_caller]
fn assert_snapshot(name: &str, text: &str) {
    insta::with_settings!({
        snapshot_path => "../../../snapshots/coach",
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, {
        insta::assert_snapshot!(name, text);
    });
}
