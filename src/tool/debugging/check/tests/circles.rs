//! Traces in the other forms that people print, of which only the circles are compared.

use super::Outcome::{NoVerdict, RightFor, WrongAt};
use super::printing::{
    ANOTHER, EXAMPLE, PlantedBug, Played, filled_to, mistaken, print, ten_moves,
};
use super::{SNAPSHOTS, Said, check, table};
use crab_cups::chapters::ch01_rules::join;
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

fn check_example(text: &str) -> Said {
    check(text, Some("389125467"))
}

fn right(form: &str) -> String {
    print(&ten_moves(&EXAMPLE, None), form, ", ")
}

fn buggy(form: &str, number: usize, bug: PlantedBug) -> String {
    print(&ten_moves(&EXAMPLE, Some((number, bug))), form, ", ")
}

fn another(form: &str) -> String {
    print(&ten_moves(&ANOTHER, None), form, ", ")
}

#[rstest]
#[case::go("$N [$A] [$P] $D", " ")]
#[case::go_log("2020/12/23 08:15:02 cups: [$A]", " ")]
#[case::java("Round $N: cups=[$A], current=$C, picked=[$P], dest=$D", ", ")]
#[case::haskell("fromList [$A]", ",")]
#[case::clojure("{:move $N, :cups ($A)}", " ")]
#[case::f_sharp("Move $N [|$A|]", "; ")]
#[case::json("{\"turn\":$N,\"cups\":[$A],\"destination\":$D}", ",")]
#[case::rust_newtype("cups: [Cup($A)]", "), Cup(")]
#[case::python_strings("['$A']\npicked ['$P']", "', '")]
#[case::python_logging("2020-12-23 08:15:02,123 DEBUG Cups: $M", " ")]
#[case::trailing_commas("$A, ", ", ")]
#[case::heading_last("{:cups=>[$A], :move=>$N}", ", ")]
#[case::progress("Move $N/10\nCups: $A", "|")]
#[case::r("[1] $A", " ")]
#[case::numbered("$N: $A", "")]
#[case::numbered_row("$N $A", " ")]
#[case::table("| $N | $A | $P | $D |", " ")]
#[case::marked_digits("cups: $M", "")]
#[case::closed_ring("$A -> $C", " -> ")]
#[case::dashes("Circle $A", "-")]
#[case::colour("\x1b[1;32m-- move $N --\x1b[0m\ncups: \x1b[33m$M\x1b[0m", " ")]
#[case::german("Zug $N\nBecher: $A\nGenommen: $P\nZiel: $D", " ")]
#[case::from_cup_1("$O", " ")]
#[case::named_current("current: $C\ncups: $O", " ")]
#[case::after_the_move("-- move $N --\npick up: $P\ndestination: $D\ncups: $Z", " ")]
#[case::after_the_move_alone("cups: $Z", " ")]
#[case::before_it_advances("move $N\ndestination: $D\ncups: $Y", " ")]
#[case::first_candidate("cups: $M\ndestination: $F\ndestination: $D", " ")]
#[case::before_and_after("-- move $N --\nbefore: $A\npick up: $P\nafter: $Z", " ")]
#[case::circle_last("move $N: pick up $P, destination $D, cups $A", " ")]
fn a_form_is_right_until_a_bug_is_planted(#[case] form: &str, #[case] separator: &str) {
    let outcome = |moves: Vec<Played>| check_example(&print(&moves, form, separator)).outcome();
    assert!(matches!(outcome(ten_moves(&EXAMPLE, None)), RightFor(9 | 10)));
    assert_eq!(outcome(mistaken("stale-index", &EXAMPLE)), WrongAt(4));
    assert_eq!(outcome(ten_moves(&EXAMPLE, Some((4, PlantedBug::SwapsTwoCups)))), NoVerdict);
}

#[test]
fn the_labeling_is_given_or_is_the_example_or_is_asked_for() {
    let cases = [
        ("the example", check(&right("cups: $O"), None)),
        ("given", check(&another("cups: $O"), Some("973416528"))),
        ("not given", check(&another("cups: $A"), None)),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("circles_labeling", table(cases));
    });
}

#[test]
fn a_trace_is_wrong_if_a_known_mistake_gives_its_circles() {
    let mistakes = [
        ("reversed", &EXAMPLE[..]),
        ("before-destination", &ANOTHER),
        ("advances-early", &EXAMPLE),
        ("stale-index", &EXAMPLE),
        ("wraps-to-9", &filled_to(20)),
    ];
    let cases = mistakes.map(|(name, start)| {
        let text = print(&mistaken(name, start), "cups: $A", " ");
        (name, check(&text, Some(&join(start, ","))))
    });
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("circles_wrong", table(cases));
    });
}

#[rstest]
#[case::before_and_after(right("$A\n$Z"), 10)]
#[case::twice_before(right("$A\n$A"), 9)]
#[case::twice_after(right("$Z\n$Z"), 10)]
#[case::input_above("input: 389125467\n".to_string() + &right("cups: $Z"), 10)]
#[case::final_circle_below(right("cups: $A") + "final: 837419265\n", 9)]
#[case::its_answer_below(right("cups: $Z") + "Part 1: 92658374\n", 10)]
#[case::part_1_below(right("cups: $A") + "Part 1: 67384529\n", 9)]
fn a_right_trace_may_show_a_circle_again(#[case] text: String, #[case] moves: usize) {
    assert_eq!(check_example(&text).outcome(), RightFor(moves));
}

#[test]
fn no_circle_that_the_game_had_earlier_passes_as_its_end() {
    for earlier in ten_moves(&EXAMPLE, None) {
        let text = format!("{}In the end: {:?}\n", right("turn $N: [$A]"), earlier.before);
        assert_eq!(check_example(&text).outcome(), NoVerdict, "{text}");
    }
}

#[test]
fn a_refusal_says_where_it_stopped_and_what_was_right() {
    let newtypes = ten_moves(&EXAMPLE, Some((4, PlantedBug::LosesACup)));
    let texts = [
        ("an unknown mistake", buggy("cups: $A", 2, PlantedBug::SwapsTwoCups)),
        ("a known mistake in one move only", buggy("cups: $A", 1, PlantedBug::PutsDownReversed)),
        ("one wrong advance", buggy("cups: $O", 3, PlantedBug::AdvancesTwice)),
        ("a lost cup", buggy("cups: $A", 4, PlantedBug::LosesACup)),
        ("a lost newtype", print(&newtypes, "[Cup($A)]", "), Cup(")),
        ("a cup too many", "3 8 9 1 2 5 4 6 7\n2 8 9 1 5 4 6 7 3 3\n".into()),
        ("the same, run together", "389125467\n2891546733\n".into()),
        ("none", right("cups: $A") + "cups: None\n"),
        ("empty", right("[$A]") + "[]\n"),
        ("a move that does nothing", buggy("$A", 4, PlantedBug::DoesNothing)),
        ("the same, among doubled circles", buggy("$A\n$Z", 10, PlantedBug::DoesNothing)),
        ("three times", right("$A\n$A\n$A")),
        ("the game again", right("$A").repeat(2)),
        ("another game", right("turn $N: $A") + &another("turn $N: $A")),
        ("every other move", "389125467\n546789132\n467913258\n".into()),
        ("kinds that disagree", buggy("a $A", 4, PlantedBug::SwapsTwoCups) + &right("b $A")),
        ("a stray circle", right("cups: $A") + "other: 2 4 6 8 1 3 5 7 9\n"),
        ("a wrong first circle", buggy("cups: $Z", 1, PlantedBug::SwapsTwoCups)),
        ("one circle", "cups: 389125467".into()),
        ("more cups", print(&ten_moves(&filled_to(20), None), "cups: $A", " ")),
        ("a crash", right("$A") + "Traceback (most recent call last):\n"),
        ("a crash in mid-line", right("$A") + "Part 1: Traceback (most recent call last):\n"),
        ("successors", right("next = [$S]")),
        ("wrapped", "3 8 9 1 2\n5 4 6 7\n2 8 9 1 5\n4 6 7 3".into()),
    ];
    let cases = texts.map(|(name, text)| (name, check_example(&text)));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("circles_refused", table(cases));
    });
}
