//! `check` may refuse a trace, but it may never give a false verdict.

use super::printing::{Fault, Played, fill, play};
use super::support::{Ran, piped};
use crate::any_game::seeded;
use crab_cups::chapters::ch01_rules::{Cup, join};
use proptest::prelude::*;
use proptest::sample::select;

/// What a program prints in each move and at the end, and what it puts between cups.
type Form = (&'static str, &'static str, &'static str);

const PUZZLES: Form =
    ("-- move $N --\ncups: $M\npick up: @P\ndestination: $D", "-- final --\ncups: $M", " ");
const RECOMMENDED: Form = ("move $N, cups: [$A]", "move $N, cups: [$A]", ", ");

/// The rule reads each of these.
const PLAIN: [Form; 9] = [
    RECOMMENDED,
    ("move $N, cups: [$Z]", "", ", "),
    ("[$A]", "[$A]", ", "),
    ("$N,$A", "$N,$A", ","),
    ("current: $C\ncups: $O", "current: $C\ncups: $O", " "),
    ("-- move $N --\npick up: $P\ndestination: $D\ncups: $Y", "", " "),
    ("-- move $N --\nbefore: $A\npick up: $P\nafter: $Z", "", " "),
    ("move $N\ncups: $M\nremaining: $R\ndestination: $D", "final\ncups: $M", " "),
    ("move $N\ncups: $M\ndestination: $F\ndestination: $D", "final\ncups: $M", " "),
];
/// It may refuse these.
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

/// Ten moves. The `other` lines come first, in each move, and last.
fn print(start: &[Cup], fault: Option<(usize, Fault)>, form: Form, other: [&str; 3]) -> String {
    let ((in_a_move, at_the_end, separator), [first, each_move, last]) = (form, other);
    let moves = play(start, fault);
    let mut text = fill(first, separator, 0, &moves[0]);
    for (number, played) in (1..).zip(&moves) {
        let form = in_a_move.replace("@P", &join(&played.held, ", "));
        text += &fill(&format!("{form}\n{each_move}"), separator, number, played);
    }
    let circle = moves[9].after.clone();
    let end = Played { before: circle.clone(), held: Vec::new(), destination: 0, after: circle };
    text + &fill(&format!("{at_the_end}\n{last}"), separator, 11, &end)
}

fn check(text: &str, start: &[Cup]) -> Ran {
    piped(text, &format!("check --labeling {}", join(start, ",")))
}

fn any_start(fewest_cups: Cup) -> impl Strategy<Value = Vec<Cup>> {
    let cups = prop_oneof![Just(9), fewest_cups..=20];
    cups.prop_flat_map(|cups| Just(Vec::from_iter(1..=cups)).prop_shuffle())
}

fn any_fault() -> impl Strategy<Value = Option<(usize, Fault)>> {
    prop::option::weighted(0.7, (1..=10_usize, select(&Fault::ALL[..])))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    #[ignore = "starts the program thousands of times"]
    fn the_puzzles_form_always_gets_its_verdict(
        start in any_start(7),
        fault in any_fault(),
        other in prop::array::uniform3(select(&OTHER_LINES[..])),
    ) {
        let verdict = match fault {
            Some((number, _)) => format!("Move {number} goes wrong"),
            None => "The trace is right: 10 moves checked.".to_string(),
        };
        let text = print(&start, fault, PUZZLES, other);
        let ran = piped(&text, "check");
        prop_assert!(ran.out.starts_with(&verdict), "{text}\n{ran:?}");
    }

    #[test]
    #[ignore = "starts the program thousands of times"]
    fn a_right_game_in_a_plain_form_always_passes(start in any_start(5), form in select(&PLAIN[..])) {
        let text = print(&start, None, form, [""; 3]);
        let ran = check(&text, &start);
        prop_assert!(ran.out.starts_with("The trace is right: 10 moves"), "{text}\n{ran:?}");
    }

    #[test]
    #[ignore = "starts the program thousands of times"]
    fn no_form_gets_a_false_verdict(
        start in any_start(7),
        fault in any_fault(),
        form in select([&PLAIN[..], &AWKWARD].concat()),
        other in prop::array::uniform3(prop_oneof![3 => Just(""), 1 => select(&OTHER_LINES[..])]),
    ) {
        let text = print(&start, fault, form, other);
        let ran = check(&text, &start);
        let says = |words: String| ran.out.contains(&words);
        let is_true = match (ran.code, fault) {
            (2, _) => ran.err.contains("It started from"),
            (code, None) => code == 0,
            (1, Some((number, _))) => {
                says(format!("Move {number} goes wrong")) || says(format!("move {number} ends on"))
            }
            // What no circle shows is outside the verdict, which must then say so.
            (_, Some((_, Fault::DoesNothing))) => {
                says("has the same circle again".into()) || says(": 9 moves checked".into())
            }
            (_, Some((10, Fault::AdvancesTwice))) => says("only the order of the cups".into()),
            (_, Some((number, _))) => number == 10 && says(": 9 moves checked".into()),
        };
        prop_assert!(is_true, "{text}\n{ran:?}");
    }
}
