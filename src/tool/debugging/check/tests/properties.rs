//! `check` may refuse a trace, but never one in a form that it reads exactly, and it may never give
//! a false verdict.

use super::Outcome::{self, NoVerdict, RightFor, WrongAt};
use super::check;
use super::printing::{PlantedBug, Played, fill, play, ten_moves, the_end};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling, join, trace};
use crab_cups::chapters::ch04_deque::Deque;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// What a program prints in each move and at the end, and what it puts between cups.
type Form = (&'static str, &'static str, &'static str);

const PUZZLES: Form =
    ("-- move $N --\ncups: $M\npick up: @P\ndestination: $D", "-- final --\ncups: $M", " ");
const NUMBERED: Form = ("move $N, cups: [$A]", "move $N, cups: [$A]", ", ");

/// A right game passes in each of these.
const PLAIN: [Form; 9] = [
    ("$A\n$Z", "", " "),
    ("move $N, cups: [$Z]", "", ", "),
    ("[$A]", "[$A]", ", "),
    ("$N,$A", "$N,$A", ","),
    ("current: $C\ncups: $O", "current: $C\ncups: $O", " "),
    ("-- move $N --\npick up: $P\ndestination: $D\ncups: $Y", "", " "),
    ("-- move $N --\nbefore: $A\npick up: $P\nafter: $Z", "", " "),
    ("move $N\ncups: $M\nremaining: $R\ndestination: $D", "final\ncups: $M", " "),
    ("move $N\ncups: $M\ndestination: $F\ndestination: $D", "final\ncups: $M", " "),
];
/// These may get no verdict.
const AWKWARD: [Form; 6] = [
    ("-- move $N --\ncups: $W\npick up: @P\ndestination: $D", "-- final --\ncups: $W", " "),
    ("Round $N: cups=[$A], current=$C, picked=[$P], dest=$D", "Result: [$A]", ", "),
    ("move $N: pick up $P, destination $D, cups $A", "final cups $A", " "),
    ("| $N | $A | $P | $D |", "| $N | $A |", " "),
    ("move $N\ncups: $A\ncups: $R\ncups: $Z", "", " "),
    ("move $N\ncurrent: $C\nnext: [$S]", "move $N\nnext: [$S]", ", "),
];
const OTHER_LINES: [&str; 8] = [
    "",
    "input: $A",
    "sorted: $L",
    "next: [$S]",
    "Part 1: 24987653",
    "took 152348679 ns",
    "dest index: 4",
    "   Compiling day23 v0.1.0",
];

/// The `other` lines come first, in each move, and last.
fn print(moves: &[Played], form: Form, other: [&str; 3]) -> String {
    let ((in_a_move, at_the_end, separator), [first, each_move, last]) = (form, other);
    let mut text = fill(first, separator, 0, &moves[0]);
    for (number, played) in (1..).zip(moves) {
        let form = in_a_move.replace("@P", &join(&played.held, ", "));
        text += &fill(&format!("{form}\n{each_move}"), separator, number, played);
    }
    text + &fill(&format!("{at_the_end}\n{last}"), separator, moves.len() + 1, &the_end(moves))
}

/// The number of the first move that does not end as the rules say. A bug may change nothing.
fn first_wrong_move(moves: &[Played]) -> Option<usize> {
    let labeling = Labeling::new(moves[0].before.clone()).unwrap();
    let mut game = Deque::start(&labeling, labeling.highest()).unwrap();
    let is_wrong = |played: &Played| {
        game.play_move();
        game.circle() != played.after
    };
    moves.iter().position(is_wrong).map(|index| index + 1)
}

fn has_the_right_order(moves: &[Played]) -> bool {
    let right = play(&moves[0].before, moves.len(), |_| None);
    print(moves, ("", "$O", " "), [""; 3]) == print(&right, ("", "$O", " "), [""; 3])
}

fn is_true(outcome: Outcome, moves: &[Played], bug: Option<(usize, PlantedBug)>) -> bool {
    match (outcome, first_wrong_move(moves)) {
        (NoVerdict, _) | (RightFor(_), None) => true,
        (WrongAt(_), None) => false,
        // A wrong advance shows only in the order after the next move.
        (WrongAt(named), Some(number)) => named == number || named == number + 1,
        // Printed only after each move, this is a right game that starts one line later.
        (RightFor(9), Some(1)) if matches!(bug, Some((1, PlantedBug::DoesNothing))) => true,
        (RightFor(covered), Some(_)) => has_the_right_order(&moves[..covered]),
    }
}

fn any_start(fewest_cups: Cup) -> impl Strategy<Value = Vec<Cup>> {
    let cups = prop_oneof![Just(9), fewest_cups..=20];
    cups.prop_flat_map(|cups| Just(Vec::from_iter(1..=cups)).prop_shuffle())
}

fn any_bug() -> impl Strategy<Value = Option<(usize, PlantedBug)>> {
    prop::option::weighted(0.7, (1..=10_usize, select(&PlantedBug::ALL[..])))
}

fn any_other_lines() -> impl Strategy<Value = [&'static str; 3]> {
    prop::array::uniform3(select(&OTHER_LINES[..]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn the_numbered_form_always_gets_its_verdict(
        start in any_start(5),
        count in prop_oneof![Just(10), 1..=30_usize],
        bug in any_bug(),
        recurs: bool,
        other in any_other_lines(),
        gives_the_labeling: bool,
    ) {
        let moves = play(&start, count, |number| {
            let (first, bug) = bug?;
            (number == first || recurs && number > first).then_some(bug)
        });
        // A right program that turns its last circle to cup 1 prints the same text.
        let may_be_turned = count % 10 == 0 && moves[count - 1].after[0] == 1;
        let expected = match first_wrong_move(&moves) {
            Some(number) if number == count && may_be_turned && has_the_right_order(&moves) => {
                NoVerdict
            }
            Some(number) => WrongAt(number),
            None => RightFor(count),
        };
        let (text, labeling) = (print(&moves, NUMBERED, other), join(&start, ","));
        let said = check(&text, gives_the_labeling.then_some(&labeling));
        // A program that prints from cup 1 prints the same text as one that is stuck on cup 1.
        if start[0] == 1 && moves.iter().all(|played| played.after[0] == 1) {
            prop_assert!(is_true(said.outcome(), &moves, bug), "{text}\n{}", said.words);
        } else {
            prop_assert_eq!(said.outcome(), expected, "{}\n{}", text, said.words);
        }
    }

    #[test]
    fn the_puzzles_form_always_gets_its_verdict(
        start in any_start(5),
        bug in any_bug(),
        other in any_other_lines(),
    ) {
        let moves = ten_moves(&start, bug);
        let text = print(&moves, PUZZLES, other);
        let expected = first_wrong_move(&moves).map_or(RightFor(10), WrongAt);
        prop_assert_eq!(check(&text, None).outcome(), expected, "{}", text);
    }

    #[test]
    fn what_an_engine_traces_is_right(start in any_start(5), more in 0..40_u32, moves in 1..50_usize) {
        let labeling = Labeling::new(start)?;
        let text = trace(&mut Deque::start(&labeling, labeling.highest() + more)?, moves as u64);
        prop_assert_eq!(check(&text, None).outcome(), RightFor(moves));
    }

    #[test]
    fn a_right_game_in_a_plain_form_always_passes(start in any_start(5), form in select(&PLAIN[..])) {
        let text = print(&ten_moves(&start, None), form, [""; 3]);
        prop_assert_eq!(check(&text, Some(&join(&start, ","))).outcome(), RightFor(10), "{}", text);
    }

    #[test]
    fn no_form_gets_a_false_verdict(
        start in any_start(7),
        bug in any_bug(),
        form in select([&PLAIN[..], &AWKWARD].concat()),
        other in prop::array::uniform3(prop_oneof![3 => Just(""), 1 => select(&OTHER_LINES[..])]),
    ) {
        let moves = ten_moves(&start, bug);
        let text = print(&moves, form, other);
        let said = check(&text, Some(&join(&start, ",")));
        prop_assert!(is_true(said.outcome(), &moves, bug), "{text}\n{}", said.words);
    }

    #[test]
    fn numbered_lists_from_cup_1_get_no_false_verdict(
        start in any_start(7),
        bug in any_bug(),
        gives_the_labeling: bool,
    ) {
        let moves = ten_moves(&start, bug);
        let form = "move $N, cups: [$O]";
        let (text, labeling) = (print(&moves, (form, form, ", "), [""; 3]), join(&start, ","));
        let said = check(&text, gives_the_labeling.then_some(&labeling));
        prop_assert!(is_true(said.outcome(), &moves, bug), "{text}\n{}", said.words);
    }

    #[test]
    fn a_second_game_is_never_blamed_on_the_first(
        first in Just(Vec::from_iter(1..=9)).prop_shuffle(),
        second in Just(Vec::from_iter(1..=9)).prop_shuffle(),
    ) {
        let print = |start| print(&ten_moves(start, None), ("turn $N: [$A]", "", ", "), [""; 3]);
        let text = print(&first) + &print(&second);
        prop_assert_eq!(check(&text, Some(&join(&first, ""))).outcome(), NoVerdict, "{}", text);
    }

    #[test]
    fn any_jumble_of_trace_lines_gets_a_verdict_or_a_reason(
        lines in prop::collection::vec(
            "-- move [0-2] --|-- final --|cups: \\(3\\) 2 4 1 5|(cups|pick up|destination):[ 0-9(),é-]{0,9}\
            |move [0-2], cups: \\[(3, 2, 4, 1, 5|5, 2, 4, 1, 3|[ 0-9(),é'-]{0,9})\\]|é?panic: ",
            0..12,
        ),
        gives_the_labeling: bool,
    ) {
        let said = check(&lines.join("\n"), gives_the_labeling.then_some("32415"));
        prop_assert!(!said.words.trim().is_empty());
    }
}
