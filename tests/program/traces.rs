//! `check`, on traces in the forms that people really print them in. It compares their circles.

use super::printing::{Fault, fill, play};
#[cfg(target_os = "linux")]
use super::support::crab_cups;
use super::support::{Ran, piped, read};
use crab_cups::chapters::ch01_rules::{Cup, join};
use insta::{assert_snapshot, with_settings};
use rstest::rstest;
use std::path::PathBuf;

const EXAMPLE: [Cup; 9] = [3, 8, 9, 1, 2, 5, 4, 6, 7];
const ANOTHER: [Cup; 9] = [9, 7, 3, 4, 1, 6, 5, 2, 8];
const RECOMMENDED: &str = "move $N, cups: [$A]";

fn check(text: impl AsRef<[u8]>) -> Ran {
    piped(text, "check --labeling 389125467")
}

/// Ten moves, in a form that [`fill`] knows.
fn print_from(start: &[Cup], form: &str, separator: &str, fault: Option<(usize, Fault)>) -> String {
    let moves = play(start, fault);
    (1..).zip(&moves).map(|(number, played)| fill(form, separator, number, played)).collect()
}

fn print(form: &str, fault: Option<(usize, Fault)>) -> String {
    print_from(&EXAMPLE, form, ", ", fault)
}

fn filled_to(cups: Cup) -> Vec<Cup> {
    EXAMPLE.into_iter().chain(10..=cups).collect()
}

#[track_caller]
pub fn assert_opens(ran: &Ran, code: i32, opening: &str) {
    assert!(ran.code == code && ran.out.starts_with(opening), "{ran:?}");
}

/// A file's name says what it holds, and ends with its labeling if that is not the example.
#[rstest]
fn a_stored_trace_never_gets_a_false_verdict(#[files("tests/data/traces/**/*.txt")] path: PathBuf) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let ending =
        name.rsplit('-').next().filter(|ending| ending.parse::<u32>().is_ok_and(|it| it > 99));
    let told = piped(read(&path), &format!("check --labeling {}", ending.unwrap_or("389125467")));
    let untold = piped(read(&path), "check");
    let (allowed_if_told, allowed): (&[i32], _) = match name.split('-').next() {
        Some("wrong") => (&[1, 2], [1, 2]),
        Some("unclear") => (&[0, 2], [0, 2]),
        _ => (&[0], [0, 2]),
    };
    assert!(allowed_if_told.contains(&told.code), "{told:?}");
    assert!(allowed.contains(&untold.code), "{untold:?}");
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
#[case::the_advice_in_a_refusal("move $N, cups: [$A]", ", ")]
#[case::before_and_after("-- move $N --\nbefore: $A\npick up: $P\nafter: $Z", " ")]
#[case::circle_last("move $N: pick up $P, destination $D, cups $A", " ")]
fn a_form_is_right_until_a_fault_is_planted(#[case] form: &str, #[case] separator: &str) {
    let check = |fault| check(print_from(&EXAMPLE, form, separator, fault));
    assert_opens(&check(None), 0, "The trace is right");
    assert_opens(&check(Some((4, Fault::SwapsTwoCups))), 1, "Move 4 goes wrong");
}

#[rstest]
#[case::the_example(print("cups: $O", None), "check", "389125467, the example")]
#[case::the_current_cup_last(print("move $N, cups: [$O]", None), "check", "389125467, the example")]
#[case::recommended(print_from(&ANOTHER, RECOMMENDED, ", ", None), "check", "973416528, its first circle")]
#[case::given(print_from(&ANOTHER, "$O", " ", None), "check --labeling [9,7,3,4,1,6,5,2,8]", "973416528, as --labeling")]
#[case::filled(print_from(&filled_to(12), RECOMMENDED, ", ", None), "check --labeling 389125467", "3,8,9,1,2,5,4,6,7,10,11,12,")]
#[case::labels_of_five_digits(print_from(&filled_to(12_000), RECOMMENDED, ", ", None), "check", "3 8 9 1 2 5 4 6 7 10 11")]
fn a_verdict_names_its_labeling(#[case] text: String, #[case] command: &str, #[case] start: &str) {
    let covered = "The trace is right: 9 moves checked.\nThat covers only the order of the cups.";
    assert_opens(&piped(text, command), 0, &format!("{covered}\nIt started from {start}"));
}

#[rstest]
#[case::another_form(print_from(&ANOTHER, "cups: $A", " ", None))]
#[case::after_each_move(format!("start: {ANOTHER:?}\n") + &print_from(&ANOTHER, "move $N, cups: [$Z]", ", ", None))]
fn any_other_labeling_is_asked_for(#[case] text: String) {
    let ran = piped(&text, "check");
    assert!(ran.code == 2 && ran.err.contains("as in `--labeling 389125467`"), "{ran:?}");
    assert_opens(&piped(&text, "check --labeling 973416528"), 0, "The trace is right");
}

#[test]
fn a_wrong_circle_blames_its_move_or_the_advance_before_it() {
    let ran = check(print("cups: $O", Some((3, Fault::AdvancesTwice))));
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cli_check_circles", ran.out);
    });
}

#[rstest]
#[case("reversed", 9, 1)]
#[case("before-destination", 9, 1)]
#[case("advances-early", 9, 2)]
#[case("stale-index", 9, 4)]
#[case("wraps-to-9", 20, 2)]
fn a_mistake_is_named_if_it_gives_the_same_circles(
    #[case] name: &str,
    #[case] cups: Cup,
    #[case] number: u32,
) {
    let trace = crate::mistakes::trace_of(name, cups, 10).unwrap();
    let circles =
        String::from_iter(trace.split_inclusive('\n').filter(|it| it.starts_with("cups")));
    let ran = piped(circles, &format!("check --labeling {}", join(&filled_to(cups), ",")));
    assert_opens(&ran, 1, &format!("Move {number} goes wrong"));
    assert!(ran.out.contains(&format!("This mistake reproduces your circles:\n\n  {name}\n")));
}

#[rstest]
#[case::where_several_would_be_stuck(2, Fault::SwapsTwoCups)]
#[case::made_in_one_move_only(1, Fault::PutsDownReversed)]
fn no_other_mistake_is_named(#[case] number: usize, #[case] fault: Fault) {
    let ran = check(print("cups: $A", Some((number, fault))));
    assert!(ran.code == 1 && ran.out.contains("No single known mistake"), "{ran:?}");
}

#[test]
fn a_circle_may_be_printed_twice_and_the_verdict_says_so() {
    let ran = check(print("$A\n$Z", None));
    assert_opens(&ran, 0, "The trace is right: 10 moves checked.");
    assert!(ran.out.contains("Line 3 has the same circle again"), "{ran:?}");
}

#[test]
fn the_answer_to_part_1_may_follow() {
    assert_opens(&check(print("cups: $A", None) + "Part 1: 67384529\n"), 0, "The trace is right");
}

#[rstest]
#[case::a_lost_cup(print("cups: $A", Some((4, Fault::LosesACup))), "line 5, ", 3)]
#[case::a_lost_newtype(print_from(&EXAMPLE, "[Cup($A)]", "), Cup(", Some((4, Fault::LosesACup))), "line 5, ", 3)]
#[case::none(print("cups: $A", None) + "cups: None\n", "line 11, \"cups: None\"", 9)]
#[case::empty(print("[$A]", None) + "[]\n", "line 11, \"[]\"", 9)]
#[case::three_times(print("$A\n$A\n$A", None), "for the third time", 0)]
#[case::the_game_again(print("$A", None).repeat(2), "may be from another game", 9)]
#[case::another_game(print("$A", None) + &print_from(&ANOTHER, "$A", ", ", None), "another game", 9)]
#[case::every_other_move("389125467\n546789132\n467913258\n".into(), "or a later move", 0)]
#[case::kinds_that_disagree(print("a $A", Some((4, Fault::SwapsTwoCups))) + &print("b $A", None), "another kind", 3)]
#[case::a_stray_circle(print("cups: $A", None) + "other: 2 4 6 8 1 3 5 7 9\n", "never has", 9)]
#[case::a_wrong_first_circle(print("cups: $Z", Some((1, Fault::SwapsTwoCups))), "line 1, ", 0)]
#[case::one_circle("cups: 389125467".into(), "line 1, ", 0)]
#[case::more_cups(print_from(&filled_to(20), "cups: $A", " ", None), "more cups", 0)]
#[case::a_crash(print("$A", None) + "Traceback (most recent call last):\n", "crashed at line 11", 9)]
fn a_refusal_says_where_it_stopped_and_what_was_right(
    #[case] text: String,
    #[case] cause: &str,
    #[case] moves: u32,
) {
    let ran = check(text);
    assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    assert!(
        ran.err.contains(&format!("The order of the cups is right for {moves} moves.")),
        "{ran:?}"
    );
    assert!(ran.err.contains(r#"println!("move {number}, cups: {cups:?}");"#), "{ran:?}");
}

#[rstest]
#[case::successors(
    "next = [0, 2, 5, 8, 6, 4, 7, 3, 9, 1]\nnext = [0, 5, 8, 2, 6, 4, 7, 3, 9, 1]",
    "check --labeling 389125467",
    "line 1, "
)]
#[case::wrapped(
    "3 8 9 1 2\n5 4 6 7\n2 8 9 1 5\n4 6 7 3",
    "check --labeling 389125467",
    "no line holds a circle"
)]
#[case::from_zero("move 1, cups: [2, 7, 8, 0, 1, 4, 3, 5, 6]", "check", "labels start at 1")]
#[case::a_bad_labeling("389125467", "check --labeling 389125466", "--labeling: ")]
fn what_cannot_be_read_is_refused(#[case] text: &str, #[case] command: &str, #[case] cause: &str) {
    let ran = piped(text, command);
    assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::the_puzzles_form(crab_cups("trace 389125467 --moves 200000").out, 0)]
#[case::bare_circles(bare_circles(1_600_000), 0)]
#[case::short_lines("1\n".repeat(8 << 20), 2)]
#[case::many_names("a1".repeat(500_000) + "\n", 2)]
#[case::one_long_line("1 ".repeat(8 << 20), 2)]
#[ignore = "reads 16 MiB many times"]
fn any_input_fits_in_a_gigabyte(#[case] text: String, #[case] code: i32) {
    use super::support::{PROGRAM, run};
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let limited =
        ["-c", "ulimit -v 1000000; exec \"$0\" check \"$1\" --labeling 389125467", PROGRAM];
    assert_eq!(run(std::process::Command::new("sh").args(limited).arg(file.path())).code, code);
}

#[cfg(target_os = "linux")]
fn bare_circles(count: usize) -> String {
    use crab_cups::chapters::ch01_rules::Engine;
    let mut game: crab_cups::chapters::ch04_deque::Deque = crate::support::example(9);
    let line = |_| (join(&game.circle(), "") + "\n", game.play_move()).0;
    (0..count).map(line).collect()
}
