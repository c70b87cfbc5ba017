//! `check` may refuse a trace now and then, but it may never give a wrong verdict.

use super::printing::{Fault, Played, fill, play};
use super::support::piped;
use crate::any_game::seeded;
use crab_cups::chapters::ch01_rules::Cup;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;
use std::cell::Cell;

/// What a program prints in each move and at the end, and what it puts between cups.
const FORMS: [(&str, &str, &str); 18] = [
    ("-- move $N --\ncups: $M\npick up: $P\ndestination: $D", "-- final --\ncups: $M", " "),
    ("-- move $N --\ncups: $W\npick up: $P\ndestination: $D", "-- final --\ncups: $W", " "),
    ("move $N, cups: [$A]", "move $N, cups: [$A]", ", "),
    ("[$A]", "[$A]", ", "),
    ("$N,$A", "$N,$A", ","),
    ("cups: $O", "cups: $O", " "),
    ("current: $C\ncups: $O", "current: $C\ncups: $O", " "),
    ("Round $N: cups=[$A], current=$C, picked=[$P], dest=$D", "Result: [$A]", ", "),
    ("move $N: pick up $P, destination $D, cups $A", "final cups $A", " "),
    ("| $N | $A | $P | $D |", "| $N | $A |", " "),
    ("-- move $N --\npick up: $P\ndestination: $D\ncups: $Z", "", " "),
    ("-- move $N --\npick up: $P\ndestination: $D\ncups: $Y", "", " "),
    ("-- move $N --\nbefore: $A\npick up: $P\nafter: $Z", "", " "),
    ("move $N\ncups: $A\ncups: $R\ncups: $Z", "", " "),
    ("move $N\ncups: $M\nremaining: $R\ndestination: $D", "final: $M", " "),
    ("move $N\ncups: $M\ninitial destination: $F\ndestination: $D", "final\ncups: $M", " "),
    ("move $N\ncups: $M\ndestination: $F\ndestination: $D", "final\ncups: $M", " "),
    ("move $N\ncurrent: $C\nnext: [$S]", "move $N\nnext: [$S]", ", "),
];
/// What else it prints: first, in each move, and last.
const FIRST: [&str; 7] =
    ["", "labels: $L", "$L", "move,$L", "input: $A", "next: [$S]", "   Compiling day23 v0.1.0"];
const EACH_MOVE: [&str; 5] =
    ["", "dest index: 4", "took 152348679 ns", "table: [$S]", "[src/main.rs:41:9] len = 9"];
const LAST: [&str; 7] = [
    "",
    "Elapsed: 152348679 ns",
    "Part 1: $1",
    "$1",
    "successors: [$S]",
    "sorted: $L",
    "Part 2: 149245887792",
];

/// A program's output, and the move that goes wrong in it.
fn any_output() -> impl Strategy<Value = (String, Option<usize>)> {
    let labels = prop_oneof![
        Just(vec![3, 8, 9, 1, 2, 5, 4, 6, 7]),
        Just(Vec::from_iter(1..=9)).prop_shuffle(),
    ];
    let cups = select(&[9, 9, 9, 20][..]);
    // Some of the forms do not show the circle from which move 1 starts, or which cup is current.
    let fault = prop::option::of((2..=10_usize, select(&Fault::ALL[..8])));
    let noise = (select(&FIRST[..]), select(&EACH_MOVE[..]), select(&LAST[..]));
    let game = (labels, cups, fault, select(&FORMS[..]), noise);
    let is_visible = game.prop_filter(
        "a successor table cannot show a cup twice",
        |(.., fault, form, noise)| {
            !matches!(fault, Some((_, Fault::RepeatsACup)))
                || ![form.0, noise.1].concat().contains("$S")
        },
    );
    is_visible.prop_map(|(labels, cups, fault, form, noise)| {
        let start: Vec<Cup> = labels.into_iter().chain(10..=cups).collect();
        let ((in_a_move, at_the_end, separator), (first, each_move, last)) = (form, noise);
        let moves = play(&start, fault);
        let mut text = fill(first, separator, 0, &moves[0]);
        for (number, played) in (1..).zip(&moves) {
            text += &fill(&format!("{in_a_move}\n{each_move}"), separator, number, played);
        }
        let circle = moves[9].after.clone();
        let end =
            Played { before: circle.clone(), held: Vec::new(), destination: 0, after: circle };
        text += &fill(&format!("{at_the_end}\n{last}"), separator, 11, &end);
        (text, fault.map(|(number, _)| number))
    })
}

#[test]
#[ignore = "starts the program thousands of times"]
fn no_verdict_is_wrong_and_few_traces_are_refused() {
    let (cases, refused_right, refused_faulty) = (2000, Cell::new(0), Cell::new(0));
    let mut runner = TestRunner::new(ProptestConfig { cases, ..seeded() });
    let outcome = runner.run(&any_output(), |(text, faulty_move)| {
        let ran = piped(&text, "check");
        let verdict = match faulty_move {
            Some(number) => format!("Move {number} goes wrong"),
            None => "The trace is right: 10 moves checked.".to_string(),
        };
        if ran.code == 2 {
            prop_assert!(ran.err.contains("line "), "{text}\n{ran:?}");
            let refused = if faulty_move.is_some() { &refused_faulty } else { &refused_right };
            refused.set(refused.get() + 1);
        } else {
            prop_assert!(ran.out.starts_with(&verdict), "{text}\n{ran:?}");
        }
        Ok(())
    });
    outcome.unwrap();
    // About half of the games are faulty, and some faults look just like a debug print.
    let (right, faulty) = (refused_right.get(), refused_faulty.get());
    println!("of {cases} traces, {right} right and {faulty} faulty ones were refused");
    assert!(right <= cases / 50 && faulty <= cases / 15);
}
