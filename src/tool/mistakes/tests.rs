//! Every mistake really changes some result, and the appendix says which.

use super::{Bug, CATALOGUE, Mistake, Part, example, play, read_answer, trace_of};
use crab_cups::chapters::ch01_rules::{Engine, Labeling, trace};
use crab_cups::chapters::ch04_deque::Deque;
use insta::{assert_snapshot, with_settings};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};
use rstest::rstest;
use std::process::Command;

fn bug(name: &str) -> Option<Bug> {
    Some(Mistake::named(name).unwrap().bug())
}

/// The answer for the example, or why there is none.
fn answer(name: &str, part: u8) -> String {
    let part = if part == 1 { Part::One } else { Part::Two };
    let reading = if let Some(Bug::Reading(reading)) = bug(name) { Some(reading) } else { None };
    play(bug(name), &example(), part).map_or_else(|why| why, |it| read_answer(reading, &it, part))
}

/// The block of the trace in which a difference first shows.
fn caught_in_trace(name: &str, labeling: &Labeling, cups: u32, moves: u64) -> Option<String> {
    let right = trace(&mut Deque::start(labeling, cups).unwrap(), moves);
    let wrong = super::trace(bug(name), labeling, cups, moves).unwrap();
    let line = right.lines().zip(wrong.lines()).position(|(right, wrong)| right != wrong)?;
    Some(format!("move {}", line / 4 + 1))
}

/// A labeling of 5 to 12 cups, a circle that may be larger, and a number of moves.
fn any_game() -> impl Strategy<Value = (Labeling, u32, u64)> {
    let labels = (5..=12_u32).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let extra_cups = prop_oneof![Just(0), 0..40_u32];
    (labels, extra_cups, 0..200_u64).prop_map(|(labels, extra_cups, moves)| {
        let cups = labels.len() as u32 + extra_cups;
        (Labeling::new(labels).unwrap(), cups, moves)
    })
}

/// The runner that `proptest!` uses, with a seed, so that every mistake meets the same games.
fn caught_by_property(name: &str) -> Option<String> {
    let mut runner = TestRunner::new(Config {
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..Config::default()
    });
    let outcome = runner.run(&any_game(), |(labeling, cups, moves)| {
        caught_in_trace(name, &labeling, cups, moves)
            .map_or(Ok(()), |_| Err(TestCaseError::fail("differs")))
    });
    // The runner also turns a panic into a failure, and that is no catch.
    outcome.err().map(|failure| {
        assert!(
            matches!(&failure, TestError::Fail(why, _) if why.message() == "differs"),
            "{failure}"
        );
        "caught".to_string()
    })
}

fn caught_by_answer(name: &str, part: u8, cups: u32, right: &str) -> Option<String> {
    if name == "recursive-drop" {
        return overflows_the_stack(cups).then(|| "crashes".to_string());
    }
    let answer = answer(name, part);
    (answer != right).then(|| answer.split(':').next().unwrap().replace("at move", "at"))
}

/// An overflow kills the whole process, so it happens in one of its own.
fn overflows_the_stack(cups: u32) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("program.exe");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/recursive_drop.rs");
    assert!(Command::new("rustc").arg(source).arg("-o").arg(&program).status().unwrap().success());
    let output = Command::new(program).arg(cups.to_string()).current_dir(&folder).output().unwrap();
    String::from_utf8_lossy(&output.stderr).contains("overflowed its stack")
}

#[test]
#[ignore = "plays part 2 for each mistake; `cargo record` keeps its table"]
fn each_mistake_is_caught_by_some_test() {
    let mut table =
        "| mistake | ten-move trace | part 1 | twenty cups | part 2 | property test |\n\
        |---|---|---|---|---|---|\n"
            .to_string();
    let example = example();
    for Mistake { name, .. } in CATALOGUE.iter() {
        let cells = [
            caught_in_trace(name, &example, 9, 10),
            caught_by_answer(name, 1, 9, "67384529"),
            caught_in_trace(name, &example, 20, 30),
            caught_by_answer(name, 2, 1_000_000, "149245887792"),
            caught_by_property(name),
        ];
        assert!(cells.iter().any(Option::is_some), "{name} changes no result");
        let cells = cells.map(|cell| cell.unwrap_or("·".to_string())).join(" | ");
        table += &format!("| [{name}](mistakes.md#{name}) | {cells} |\n");
    }
    println!("\n{table}");
}

#[rstest]
#[case("unsigned-overflow", 2, "3216999728")]
#[case("signed-overflow", 2, "-1077967568")]
#[case("hundred-moves", 2, "12")]
#[case("million-moves", 2, "126")]
#[case("one-hop-early", 2, "934001")]
#[case("from-zero", 2, "149244794000")]
#[case("stale-index", 1, "73685942")]
#[case("sum", 2, "1093793")]
#[case("ten-moves", 1, "92658374")]
#[case("cup-one-left-in", 1, "167384529")]
#[case("cup-one-at-the-end", 1, "673845291")]
#[case("not-turned", 1, "291673845")]
#[case("cup-one-removed", 1, "29673845")]
#[case("wraps-to-9", 1, "67384529")]
fn gives_the_published_value(#[case] name: &str, #[case] part: u8, #[case] value: &str) {
    assert_eq!(answer(name, part), value);
}

#[test]
fn a_game_that_cannot_go_on_ends_with_the_reason() {
    let traces = ["never-skips", "digit-byte", "one-remainder"]
        .map(|name| format!("## {name}\n{}\n", trace_of(name, 9, 10).unwrap()));
    with_settings!({ snapshot_path => "../../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("mistakes_stuck", traces.concat());
    });
}
