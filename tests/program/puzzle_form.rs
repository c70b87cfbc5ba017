//! `check`, on the puzzle's own form, and on programs that crash.

use super::support::{Ran, crab_cups, piped, project, read, replaced};
use super::traces::assert_opens;
use crate::any_game::{any_game, seeded};
use crate::every_engine::worked_example;
use crab_cups::chapters::ch01_rules::{Engine, trace};
use crab_cups::chapters::ch04_deque::Deque;
use proptest::prelude::*;
use rstest::rstest;

/// What `check` says of the worked example, once `old` is replaced.
fn check(old: &str, new: &str) -> Ran {
    piped(replaced(&worked_example(), old, new), "check")
}

#[rstest]
#[case("wrong-stale-index", 1, "Move 3 goes wrong at step 4")]
#[case("wrong-circle-collapses", 1, "Move 4 goes wrong at step 3")]
#[case("wrong-last-move-does-nothing", 1, "Move 10 goes wrong at step 3")]
#[case("exact/wrong-early-then-a-gap", 1, "Move 2 goes wrong at step 2")]
#[case("exact/wrong-last-circle-is-sorted", 1, "Move 10 goes wrong at step 3")]
#[case("exact/then-another-answer", 0, "The trace is right: 10 moves")]
fn a_stored_trace_gets_its_verdict(
    #[case] name: &str,
    #[case] code: i32,
    #[case] opening: &str,
    #[values("check", "check --labeling 389125467")] command: &str,
) {
    let ran = piped(read(project(&format!("tests/data/traces/{name}.txt"))), command);
    assert_opens(&ran, code, opening);
    assert!(ran.out.contains("started from 389125467"), "{ran:?}");
}

#[test]
fn a_labeling_may_have_been_filled() {
    let ran = piped(crab_cups("trace 32415 --cups 20").out, "check --labeling 32415");
    assert!(ran.code == 0 && ran.out.contains("the destinations"), "{ran:?}");
}

#[test]
fn a_trace_of_another_labeling_is_not_passed() {
    let ran = piped(worked_example(), "check --labeling 973416528");
    assert!(ran.code == 2 && ran.err.contains("It started from 973416528"), "{ran:?}");
}

#[test]
fn a_heading_is_never_taken_for_a_circle() {
    let ran = piped(crab_cups("trace 32415 --moves 1234").out, "check");
    assert!(ran.out.starts_with("The trace is right: 1234 moves checked."), "{ran:?}");
}

#[rstest]
#[case::rust("thread 'main' (4711) panicked at src/main.rs:8:5:")]
#[case::stack("thread 'main' has overflowed its stack")]
#[case::python("Traceback (most recent call last):")]
#[case::java("Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: 9")]
#[case::go("panic: runtime error: index out of range [9] with length 9")]
fn a_crash_ends_the_trace_and_is_reported(#[case] crash: &str) {
    let trace = crate::mistakes::trace_of("one-remainder", 9, 10).unwrap();
    let until_the_fault = trace.split("destination: 0").next().unwrap();
    let ran = piped(format!("{until_the_fault}{crash}\ndestination: 8\n"), "check");
    assert!(ran.code == 1 && ran.out.starts_with("The moves are right as far as"), "{ran:?}");
    assert!(ran.out.contains("one-remainder") && ran.out.contains("crashed at line 8"), "{ran:?}");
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
    assert_opens(&check(old, new), 0, "The trace is right: 10 moves checked.\n");
}

#[test]
fn the_verdict_says_what_was_not_there_to_check() {
    let ran = check("destination: 9\n", "");
    assert!(ran.out.contains("That covers only the order of the cups.\n"), "{ran:?}");
    let ran = check("-- final --\ncups: 5 (8) 3 7 4 1 9 2 6\n", "");
    assert!(ran.out.contains("No circle shows how the last move ended.\n"), "{ran:?}");
}

#[rstest]
#[case::debug_marked_circle("destination", "cups: (1) 2\ndestination")]
#[case::unreadable_circle("cups: 3 2 (5) 4 6 7 8 9 1", "cups: ?")]
fn a_circle_out_of_turn_is_not_blamed(#[case] old: &str, #[case] new: &str) {
    let ran = check(old, new);
    assert!(ran.code == 2 && ran.err.contains("lacks each label once"), "{ran:?}");
}

#[rstest]
#[case::pick_up("pick up: 4, 6, 7", "pick up: 4, 6", 3, 1)]
#[case::empty_pick_up("pick up: 4, 6, 7", "pick up:", 3, 1)]
#[case::destination("destination: 9", "destination: -1", 6, 2)]
#[case::put_down("3 2 (5) 4 6 7 8 9 1", "3 2 (5) 4 6 8 9 1 7", 2, 3)]
#[case::lost_cup("3 2 (5) 4 6 7 8 9 1", "3 2 (5) 4 6 7 8 9", 2, 3)]
#[case::repeated_cup("3 2 (5) 4 6 7 8 9 1", "3 2 (5) 4 6 7 8 9 1 1", 2, 3)]
#[case::advance("3 2 (5) 4", "3 (2) 5 4", 2, 4)]
#[case::final_circle("5 (8) 3 7 4 1 9 2 6", "5 (8) 3 7 4 1 9 6 2", 10, 3)]
fn a_wrong_step_is_found(
    #[case] old: &str,
    #[case] new: &str,
    #[case] number: u32,
    #[case] step: u32,
) {
    assert_opens(&check(old, new), 1, &format!("Move {number} goes wrong at step {step},"));
}

#[test]
fn a_wrong_circle_under_another_ending_is_left_to_the_rule() {
    let ran = check("-- final --\ncups: 5 (8) 3 7", "-- end --\ncups: 5 (8) 7 3");
    assert_opens(&ran, 1, "Move 10 goes wrong, or else move 9");
}

#[rstest]
#[case::unreadable_later("cups: 7 2 5 8 4 1 (9) 3 6", "cups: ???")]
#[case::a_gap_later("-- move 7 --", "-- move 70 --")]
fn an_early_fault_is_found_whatever_follows(#[case] old: &str, #[case] new: &str) {
    let wrong = replaced(&worked_example(), "7\n-- move 3", "6\n-- move 3");
    let (start, rest) = wrong.split_once('\n').unwrap();
    assert_opens(
        &piped(format!("{start}\n{}", replaced(rest, old, new)), "check"),
        1,
        "Move 2 goes wrong at step 2",
    );
}

#[test]
fn moves_keep_the_numbers_that_the_program_gave_them() {
    let wrong = replaced(&worked_example(), "7\n-- move 3", "6\n-- move 3");
    let from_999 = replaced(&replaced(&wrong, "move 1 ", "move 999 "), "move 2 ", "move 1000 ");
    let ran = piped(from_999, "check");
    assert_opens(&ran, 1, "Move 1000 goes wrong");
    assert!(ran.out.ends_with("so there it is move 2.\n"), "{ran:?}");
}

#[test]
fn a_second_game_gets_no_verdict() {
    let ran = piped(worked_example().repeat(2), "check");
    assert!(ran.code == 2 && ran.err.contains("may be from another game"), "{ran:?}");
}

#[test]
fn a_trace_that_stops_in_the_middle_of_a_move_gets_no_verdict() {
    let ran = piped("-- move 0 --\ncups: (3) 2 4 1 5\npick up: 2, 4, 1\n", "check");
    assert!(ran.code == 2 && ran.err.contains("stops in the middle of move 0"), "{ran:?}");
}

#[test]
fn a_cause_is_named_although_the_program_played_on_past_it() {
    let ran = check(
        "destination: 7\n-- move 3 --\ncups: 3 2 (5) 4 6 7 8 9 1",
        "destination: 0\n-- move 3 --\ncups: 3 2 (5) 4 6 7",
    );
    assert!(ran.out.contains("reproduces your trace:\n\n  one-remainder\n"), "{ran:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    #[ignore = "starts the program hundreds of times"]
    fn any_jumble_of_trace_lines_gives_a_trace_or_a_reason(
        lines in prop::collection::vec(
            "-- move [0-2] --|-- final --|cups: \\(3\\) 2 4 1 5|(cups|pick up|destination):[ 0-9(),é-]{0,9}",
            0..12,
        ),
    ) {
        let Ran { code, out, err } = piped(lines.join("\n"), "check");
        prop_assert!(matches!((code, out.is_empty(), err.is_empty()), (0 | 1, false, true) | (2, true, false)));
    }

    #[test]
    #[ignore = "starts the program hundreds of times"]
    fn what_is_printed_is_read_back((labeling, cups, moves) in any_game()) {
        let ran = piped(trace(&mut Deque::start(&labeling, cups)?, moves + 2), "check");
        let verdict = format!("The trace is right: {} moves checked.\n", moves + 2);
        prop_assert!(ran.out.starts_with(&verdict), "{ran:?}");
    }
}
