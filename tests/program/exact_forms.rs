//! `check`, on the two forms that the book documents, and on programs that crash.

use super::printing::{Fault, Played, fill, play};
use super::support::{Ran, crab_cups, piped, project, read};
use crate::any_game::seeded;
use crab_cups::chapters::ch01_rules::Cup;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;

/// What a program prints in each move and at the end, and what it puts between cups.
const FORMS: [(&str, &str, &str); 2] = [
    ("-- move $N --\ncups: $M\npick up: @P\ndestination: $D", "-- final --\ncups: $M", " "),
    ("move $N, cups: [$A]", "move $N, cups: [$A]", ", "),
];
const OTHER_LINES: [&str; 6] =
    ["", "input: $A", "sorted: $L", "next: [$S]", "Part 1: 24987653", "took 152348679 ns"];

#[rstest]
#[case("wrong-move-1-in-our-form", 1, "Move 1 goes wrong at step 3")]
#[case("wrong-move-1-in-our-form-short", 1, "Move 1 goes wrong at step 3")]
#[case("wrong-early-then-a-gap", 1, "Move 2 goes wrong at step 2")]
#[case("wrong-last-circle-is-sorted", 1, "Move 10 goes wrong at step 3")]
#[case("then-another-answer", 0, "The trace is right: 10 moves")]
#[case("crash-in-our-form", 1, "right as far as they go.\nYour program crashed at line 4")]
#[case("loose-crash", 2, "Your program crashed at line 4")]
#[case("loose-wrong-move-1", 2, "It was read as 7 6 2 4 9 3 8 1 5")]
#[case("loose-wrong-move-3", 1, "Move 3 goes wrong at step 1")]
fn a_stored_trace_gets_its_verdict(#[case] name: &str, #[case] exit: i32, #[case] words: &str) {
    let trace = read(project(&format!("tests/data/traces/exact/{name}.txt")));
    let Ran { code, out, err } = piped(trace, "check");
    let said = out + &err;
    assert!(code == exit && said.contains(words) && !said.contains("Everything up to"), "{said}");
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
    let trace = crab_cups("mistake trace one-remainder 389125467 9 10").out;
    let until_the_fault = trace.split("destination: 0").next().unwrap();
    let ran = piped(format!("{until_the_fault}{crash}\ndestination: 8\n"), "check");
    assert!(ran.code == 1 && ran.out.starts_with("The moves are right as far as"), "{ran:?}");
    assert!(ran.out.contains("one-remainder") && ran.out.contains("crashed at line 8"), "{ran:?}");
}

/// These print our words, but do not mean what we mean by them.
#[rstest]
#[case::a_list_that_stays_in_place(1, ["389125467", "328915467", "325467891"])]
#[case::from_cup_1(1, ["125467389", "154673289", "132546789"])]
#[case::the_start_twice(0, ["389125467", "389125467", "289154673"])]
fn a_right_game_in_a_form_like_ours_still_passes(#[case] first: u32, #[case] circles: [&str; 3]) {
    let line = |(number, circle): (u32, &str)| {
        let cups = Vec::from_iter(circle.bytes().map(|digit| digit - b'0'));
        format!("move {number}, cups: {cups:?}\n")
    };
    let ran = piped(String::from_iter((first..).zip(circles).map(line)), "check");
    assert!(ran.code == 0 && ran.out.contains("It was read as 3 8 9 1 2 5 4 6 7"), "{ran:?}");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::the_puzzles_form(crab_cups("trace 389125467 --moves 200000").out, 0)]
#[case::the_most_loose_circles(loose_circles(200_000), 0)]
#[case::more_loose_circles(loose_circles(800_000), 2)]
#[case::short_lines("1\n".repeat(8 << 20), 2)]
#[case::many_names("a1".repeat(500_000) + "\n", 2)]
#[case::one_long_line("1 ".repeat(8 << 20), 2)]
#[ignore = "reads 16 MiB many times"]
fn any_input_fits_in_a_gigabyte(#[case] text: String, #[case] code: i32) {
    use super::support::{PROGRAM, run};
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let limited = ["-c", "ulimit -v 1000000; exec \"$0\" check \"$1\"", PROGRAM];
    assert_eq!(run(std::process::Command::new("sh").args(limited).arg(file.path())).code, code);
}

#[cfg(target_os = "linux")]
fn loose_circles(count: usize) -> String {
    use crab_cups::chapters::ch01_rules::{Engine, join};
    let mut game: crab_cups::chapters::ch04_deque::Deque = crate::support::example(9);
    let line = |_| (join(&game.circle(), " ") + "\n", game.play_move()).0;
    (0..count).map(line).collect()
}

fn any_start() -> impl Strategy<Value = Vec<Cup>> {
    (7..=20_u32).prop_flat_map(|cups| Just(Vec::from_iter(1..=cups)).prop_shuffle())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..seeded() })]

    #[test]
    #[ignore = "starts the program thousands of times"]
    fn no_verdict_is_wrong_and_none_is_refused(
        start in any_start(),
        fault in prop::option::weighted(0.8, (1..=10_usize, select(&Fault::ALL[..]))),
        (in_a_move, at_the_end, separator) in select(&FORMS[..]),
        [first, each_move, last] in prop::array::uniform3(select(&OTHER_LINES[..])),
    ) {
        let moves = play(&start, fault);
        let mut text = fill(first, separator, 0, &moves[0]);
        for (number, played) in (1..).zip(&moves) {
            let form = in_a_move.replace("@P", fill("$P", ", ", 0, played).trim());
            text += &fill(&format!("{form}\n{each_move}"), separator, number, played);
        }
        let circle = moves[9].after.clone();
        let end = Played { before: circle.clone(), held: Vec::new(), destination: 0, after: circle };
        text += &fill(&format!("{at_the_end}\n{last}"), separator, 11, &end);

        let verdict = match fault {
            Some((number, _)) => format!("Move {number} goes wrong"),
            None => "The trace is right: 10 moves checked.".to_string(),
        };
        let ran = piped(&text, "check");
        prop_assert!(ran.out.starts_with(&verdict), "{text}\n{ran:?}");
    }
}
