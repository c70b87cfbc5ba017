//! The puzzle's own form, and programs that crash.

use super::Outcome::{NoVerdict, RightFor, WrongAt};
use super::{SNAPSHOTS, Said, check, replaced, stored, table};
use crate::tool::mistakes::{trace, trace_of};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

fn worked_example() -> String {
    stored("ten-moves")
}

/// What `check` says of the worked example, once `old` is replaced.
fn check_edited(old: &str, new: &str) -> Said {
    check(&replaced(&worked_example(), old, new), None)
}

fn right_trace(labeling: &str, cups: u32, moves: u64) -> String {
    trace(None, &labeling.parse().unwrap(), cups, moves).unwrap()
}

fn with_wrong_destination_in_move_2() -> String {
    replaced(&worked_example(), "7\n-- move 3", "6\n-- move 3")
}

/// All that a program prints before it would name cup 0 as a destination.
fn until_stuck() -> String {
    let trace = trace_of("one-remainder", 9, 10).unwrap();
    trace.split("destination: 0").next().unwrap().to_string()
}

#[test]
fn a_stored_trace_gets_its_verdict_with_or_without_the_labeling() {
    let names = [
        "wrong-stale-index",
        "wrong-circle-collapses",
        "wrong-last-move-does-nothing",
        "exact/wrong-early-then-a-gap",
        "exact/wrong-last-circle-is-sorted",
        "exact/then-another-answer",
    ];
    let cases = names.map(|name| {
        let text = stored(&format!("traces/{name}"));
        let said = check(&text, None);
        assert_eq!(check(&text, Some("389125467")).words, said.words);
        (name, said)
    });
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_stored", table(cases));
    });
}

#[test]
fn a_right_trace_says_what_was_checked() {
    let cases = [
        ("filled from the labeling", check(&right_trace("32415", 20, 10), Some("32415"))),
        ("a hundred cups", check(&right_trace("389125467", 100, 500), None)),
        ("a heading is not a circle", check(&right_trace("32415", 5, 1234), None)),
        ("a destination is missing", check_edited("destination: 9\n", "")),
        ("no last circle", check_edited("-- final --\ncups: 5 (8) 3 7 4 1 9 2 6\n", "")),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_right", table(cases));
    });
}

#[rstest]
#[case::windows("\n", "\r\n")]
#[case::blank_lines("-- move", "\n-- move")]
#[case::padded(" ", "  ")]
#[case::no_final_block("-- final --\ncups: 5 (8) 3 7 4 1 9 2 6\n", "")]
#[case::from_another_cup("cups: (3) 8 9 1 2 5 4 6 7", "cups: 6 7(3)8 9 1 2 5 4")]
#[case::unmarked_circle("cups: 3 (2) 8 9 1 5 4 6 7", "cups: [3, 2, 8, 9, 1, 5, 4, 6, 7]")]
#[case::debug_prints("pick up", "index: 4\ndestination: not yet\nmove on\npick up")]
#[case::debug_circle_after("destination", "cups: [1, 2]\ndestination")]
#[case::debug_circle_before("cups:", "cups: [1, 2]\ncups:")]
#[case::lines_like_headings("pick up", "move 7: thinking\nfinal: not yet\npick up")]
#[case::cargo("-- move 1 --", "   Compiling day23 v0.1.0\ncups: 1000000\nfinal\n-- move 1 --")]
#[case::debug_after_the_end("1 9 2 6\n", "1 9 2 6\ndestination: 99\n")]
#[case::glued_to_a_heading("-- move 10", "dbg -- move 10")]
#[case::other_ending("-- final --", "-- end --")]
#[case::answer_below("1 9 2 6\n", "1 9 2 6\nPart 1: 92658374\nPart 2: 149245887792\n")]
#[case::held_cups_run_together("8, 9, 1", "891")]
#[case::each_label_tried("destination: 7", "destination: 1\ndestination: 7")]
#[case::capitals("pick up", "Picked up")]
fn a_right_trace_is_right(#[case] old: &str, #[case] new: &str) {
    assert_eq!(check_edited(old, new).outcome(), RightFor(10));
}

#[test]
fn a_wrong_step_is_found() {
    let third_circle = |new| check_edited("3 2 (5) 4 6 7 8 9 1", new);
    let last_circle = |new| check_edited("5 (8) 3 7 4 1 9 2 6", new);
    let from_999 = replaced(&with_wrong_destination_in_move_2(), "move 1 ", "move 999 ");
    let cases = [
        ("two picked up", check_edited("pick up: 4, 6, 7", "pick up: 4, 6")),
        ("none picked up", check_edited("pick up: 4, 6, 7", "pick up:")),
        ("destination", check_edited("destination: 9", "destination: -1")),
        ("put down", third_circle("3 2 (5) 4 6 8 7 9 1")),
        ("a lost cup", third_circle("3 2 (5) 4 6 7 8 9")),
        ("a repeated cup", third_circle("3 2 (5) 4 6 7 8 9 1 1")),
        ("advance", third_circle("3 (2) 5 4 6 7 8 9 1")),
        ("the last circle", last_circle("5 (8) 3 7 4 1 9 6 2")),
        ("only the last bracket", last_circle("(5) 8 3 7 4 1 9 2 6")),
        ("counted from 999", check(&replaced(&from_999, "move 2 ", "move 1000 "), None)),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_wrong", table(cases));
    });
}

#[test]
fn a_known_mistake_is_named() {
    let mistakes = [
        ("never-skips", 9),
        ("skips-once", 9),
        ("digit-byte", 9),
        ("one-remainder", 9),
        ("wraps-to-9", 20),
        ("before-destination", 9),
        ("reversed", 90),
        ("advances-early", 9),
        ("open-circle", 20),
    ];
    let cases =
        mistakes.map(|(name, cups)| (name, check(&trace_of(name, cups, 30).unwrap(), None)));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_mistakes", table(cases));
    });
}

#[test]
fn a_cause_is_named_although_the_program_played_on_past_it() {
    let played_on = check_edited(
        "destination: 7\n-- move 3 --\ncups: 3 2 (5) 4 6 7 8 9 1",
        "destination: 0\n-- move 3 --\ncups: 3 2 (5) 4 6 7",
    );
    assert_eq!(played_on.words, check(&trace_of("one-remainder", 9, 10).unwrap(), None).words);
}

#[rstest]
#[case::unreadable_later("cups: 7 2 5 8 4 1 (9) 3 6", "cups: ???")]
#[case::a_gap_later("-- move 7 --", "-- move 70 --")]
fn an_early_bug_is_found_whatever_follows(#[case] old: &str, #[case] new: &str) {
    let text = replaced(&with_wrong_destination_in_move_2(), old, new);
    assert_eq!(check(&text, None).outcome(), WrongAt(2));
}

#[test]
fn a_crash_ends_the_trace_and_is_reported() {
    let crashes = [
        ("Rust", "thread 'main' (4711) panicked at src/main.rs:8:5:"),
        ("Rust's stack", "thread 'main' has overflowed its stack"),
        ("Python", "Traceback (most recent call last):"),
        ("Java", "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 9"),
        ("Go", "panic: runtime error: index out of range [9] with length 9"),
    ];
    let cases = crashes.map(|(language, crash)| {
        (language, check(&format!("{}{crash}\ndestination: 8\n", until_stuck()), None))
    });
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_crashes", table(cases));
    });
}

#[test]
fn a_refusal_says_where_it_stopped_and_what_was_right() {
    let from_0 = "-- move 0 --\ncups: (3) 2 4 1 5\npick up: 2, 4, 1\n";
    let cases = [
        ("another labeling", check(&worked_example(), Some("973416528"))),
        ("a second game", check(&worked_example().repeat(2), None)),
        ("stops in the middle of a move", check(from_0, None)),
        ("stops where a known mistake would", check(&until_stuck(), None)),
        ("a circle out of turn", check_edited("destination", "cups: (1) 2\ndestination")),
        ("an unreadable circle", check_edited("cups: 3 2 (5) 4 6 7 8 9 1", "cups: ?")),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("puzzle_form_refused", table(cases));
    });
}

#[test]
fn a_wrong_circle_under_another_ending_is_not_passed() {
    let said = check_edited("-- final --\ncups: 5 (8) 3 7", "-- end --\ncups: 5 (8) 7 3");
    assert_eq!(said.outcome(), NoVerdict);
}
