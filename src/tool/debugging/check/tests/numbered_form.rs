//! The form that a refusal recommends, and forms that only look like it.

use super::Outcome::{self, NoVerdict, RightFor, WrongAt};
use super::printing::{
    ANOTHER, EXAMPLE, PlantedBug, filled_to, mistaken, numbered, print, ten_moves,
};
use super::{SNAPSHOTS, check, replaced, stored, table};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

fn right() -> String {
    numbered(&ten_moves(&ANOTHER, None))
}

fn buggy(number: usize, bug: PlantedBug) -> String {
    numbered(&ten_moves(&ANOTHER, Some((number, bug))))
}

#[test]
fn a_right_trace_says_what_was_checked() {
    let filled = |cups| numbered(&ten_moves(&filled_to(cups), None));
    let cases = [
        ("no labeling", check(&right(), None)),
        ("filled from the labeling", check(&filled(12), Some("389125467"))),
        ("labels of five digits", check(&filled(12_000), None)),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("numbered_right", table(cases));
    });
}

#[test]
fn a_wrong_trace_names_the_first_wrong_move() {
    let texts = [
        (
            "the order does not change",
            stored("traces/exact/wrong-move-2-keeps-the-order-851347629"),
        ),
        ("a lost cup", buggy(4, PlantedBug::LosesACup)),
        ("the last advance", buggy(10, PlantedBug::AdvancesTwice)),
        ("not a label", "move 1, cups: [3, 2, 4, 1, 5]\nmove 2, cups: [5, [2, 4, 1], 3]".into()),
        ("counted from 0", "move 0, cups: [3, 2, 4, 1, 5]\nmove 1, cups: [5, 1, 4, 2, 3]".into()),
        ("stale-index", numbered(&mistaken("stale-index", &EXAMPLE))),
        ("wraps-to-9", numbered(&mistaken("wraps-to-9", &filled_to(50)))),
        ("then a crash", buggy(2, PlantedBug::DoesNothing) + "panic: runtime error\n"),
    ];
    let cases = texts.map(|(name, text)| (name, check(&text, None)));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("numbered_wrong", table(cases));
    });
}

#[test]
fn a_refusal_says_where_it_stopped_and_what_was_right() {
    let texts = [
        ("a second game", right().repeat(2)),
        ("a gap", replaced(&right(), "move 5,", "move 50,")),
        ("no list", right() + "move 12, cups: None\n"),
        ("cut off", right() + "move 12, cups: [3, 8"),
        ("ends from cup 1", stored("traces/near-exact/unclear-last-circle-from-cup-1")),
        ("one list", "move 1, cups: [3, 2, 4, 1, 5]".into()),
        ("labels from 0", "move 1, cups: [2, 7, 8, 0, 1, 4, 3, 5, 6]".into()),
        ("a crash", stored("traces/near-exact/unclear-crash-32415")),
    ];
    let cases = texts.map(|(name, text)| (name, check(&text, None)));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("numbered_refused", table(cases));
    });
}

#[rstest]
#[case::python_strings("['$A']", "', '")]
#[case::rust_strings("[\"$A\"]", "\", \"")]
#[case::newtypes("[Cup($A)]", "), Cup(")]
#[case::numpy("[np.int64($A)]", "), np.int64(")]
fn a_cup_may_be_of_any_type(#[case] list: &str, #[case] separator: &str) {
    let moves = ten_moves(&ANOTHER, Some((4, PlantedBug::SwapsTwoCups)));
    let text = print(&moves, &format!("move $N, cups: {list}"), separator);
    assert_eq!(check(&text, None).outcome(), WrongAt(4));
}

#[rstest]
#[case(right(), RightFor(10))]
#[case(buggy(10, PlantedBug::SwapsTwoCups), WrongAt(10))]
#[case::may_be_printed_twice(buggy(10, PlantedBug::DoesNothing), NoVerdict)]
fn the_last_list_may_repeat_a_number(#[case] text: String, #[case] expected: Outcome) {
    assert_eq!(check(&replaced(&text, "move 11,", "move 10,"), None).outcome(), expected);
}

#[test]
fn a_bug_is_found_although_a_second_game_follows() {
    assert_eq!(
        check(&(buggy(3, PlantedBug::AdvancesTwice) + &right()), None).outcome(),
        WrongAt(3)
    );
}

#[test]
fn a_trace_of_another_labeling_is_not_passed() {
    assert_eq!(check(&right(), Some("389125467")).outcome(), NoVerdict);
}

#[rstest]
#[case::from_cup_1("", "move $N, cups: [$O]", 9)]
#[case::after_each_move("start: [9, 7, 3, 4, 1, 6, 5, 2, 8]\n", "move $N, cups: [$Z]", 10)]
fn a_lookalike_needs_its_labeling(#[case] top: &str, #[case] form: &str, #[case] moves: usize) {
    let text = top.to_string() + &print(&ten_moves(&ANOTHER, None), form, ", ");
    assert_eq!(check(&text, None).outcome(), NoVerdict);
    assert_eq!(check(&text, Some("973416528")).outcome(), RightFor(moves));
}

#[test]
fn a_lookalike_of_the_example_needs_none() {
    let text = print(&ten_moves(&EXAMPLE, None), "move $N, cups: [$O]", ", ");
    assert_eq!(check(&text, None).outcome(), RightFor(9));
}

#[test]
fn a_list_that_is_never_turned_is_not_blamed_for_its_first_cup() {
    let text = "move 1, cups: [9, 7, 3, 4, 1, 6, 5, 2, 8]\n\
        move 2, cups: [9, 1, 6, 5, 2, 8, 7, 3, 4]\n\
        move 3, cups: [9, 6, 5, 2, 1, 8, 7, 3, 4]\n";
    assert_eq!(check(text, Some("973416528")).outcome(), RightFor(2));
}
