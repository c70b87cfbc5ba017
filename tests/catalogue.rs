//! Every mistake really changes some result, and the appendix says which.

use crate::every_engine::{any_game, seeded, worked_example};
use crate::mistakes::{CATALOGUE, Mistake, Part, Slip, answer, example, trace};
use crate::support::snapshot;
use crab_cups::chapters::ch01_rules::Labeling;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use rstest::rstest;
use std::process::Command;

/// The block of the trace in which a difference first shows.
fn caught_in_trace(slip: Slip, labeling: &Labeling, cups: u32, moves: u64) -> Option<String> {
    let right = trace(None, labeling, cups, moves).unwrap();
    let wrong = trace(Some(slip), labeling, cups, moves).unwrap();
    let line = right.lines().zip(wrong.lines()).position(|(right, wrong)| right != wrong)?;
    Some(format!("move {}", line / 4 + 1))
}

/// Draws the very cases that `every_engine` does.
fn caught_by_property(slip: Slip) -> Option<String> {
    let mut runner = TestRunner::new(seeded());
    (0..seeded().cases).find_map(|_| {
        let (labeling, cups, moves) = any_game().new_tree(&mut runner).unwrap().current();
        caught_in_trace(slip, &labeling, cups, moves)
    })
}

fn caught_by_answer(slip: Slip, part: Part, right: &str) -> Option<String> {
    if slip == Slip::RecursiveDrop {
        return overflows_the_stack(part.cups(&example())).then(|| "crashes".to_string());
    }
    match answer(Some(slip), &example(), part) {
        Ok(answer) => (answer != right).then_some(answer),
        Err(reason) => reason.split(':').next().map(|reason| reason.replace("at move", "at")),
    }
}

/// An overflow kills the whole process, so it happens in one of its own.
fn overflows_the_stack(cups: u32) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program.exe");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/src/mistakes/programs/recursive_drop.rs");
    assert!(Command::new("rustc").arg(source).arg("-o").arg(&program).status().unwrap().success());
    let output = Command::new(program).arg(cups.to_string()).current_dir(&folder).output().unwrap();
    String::from_utf8_lossy(&output.stderr).contains("overflowed its stack")
}

#[test]
fn each_mistake_is_caught_by_some_test() {
    let mut table =
        "| mistake | ten-move trace | part 1 | twenty cups | part 2 | property test |\n\
        |---|---|---|---|---|---|\n"
            .to_string();
    for &Mistake { slip, name, .. } in CATALOGUE {
        let cells = [
            caught_in_trace(slip, &example(), 9, 10),
            caught_by_answer(slip, Part::One, "67384529"),
            caught_in_trace(slip, &example(), 20, 30),
            caught_by_answer(slip, Part::Two, "149245887792"),
            caught_by_property(slip).map(|_| "caught".to_string()),
        ];
        assert!(cells.iter().any(Option::is_some), "{name} changes no result");
        let cells = cells.map(|cell| cell.unwrap_or("·".to_string())).join(" | ");
        table += &format!("| [{name}](mistakes.md#{name}) | {cells} |\n");
    }
    snapshot("mistakes_caught_by", table);
}

#[test]
fn with_no_slip_the_game_is_the_worked_example() {
    assert_eq!(trace(None, &example(), 9, 10).unwrap(), worked_example());
}

#[rstest]
#[case("unsigned-overflow", Part::Two, "3216999728")]
#[case("signed-overflow", Part::Two, "-1077967568")]
#[case("hundred-moves", Part::Two, "12")]
#[case("million-moves", Part::Two, "126")]
#[case("one-hop-early", Part::Two, "934001")]
#[case("sum", Part::Two, "1093793")]
#[case("ten-moves", Part::One, "92658374")]
#[case("cup-one-left-in", Part::One, "167384529")]
#[case("wraps-to-9", Part::One, "67384529")]
fn gives_the_published_value(#[case] name: &str, #[case] part: Part, #[case] value: &str) {
    assert_eq!(answer(Some(Mistake::named(name).unwrap().slip), &example(), part).unwrap(), value);
}

#[rstest]
#[case("never-skips", "destination: 1\nstuck: cup 1 is held, so it is not in the circle\n")]
#[case("digit-byte", "destination: 50\nstuck: there is no cup 50\n")]
#[case("one-remainder", "destination: 0\nstuck: there is no cup 0\n")]
fn a_game_that_cannot_go_on_ends_with_the_reason(#[case] name: &str, #[case] ending: &str) {
    let trace = trace(Some(Mistake::named(name).unwrap().slip), &example(), 9, 10).unwrap();
    assert!(trace.ends_with(ending), "{trace}");
}
