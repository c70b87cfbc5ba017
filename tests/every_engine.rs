//! What holds for each engine in the list, with no snapshot that anyone could accept.

use crate::any_game::{any_game, seeded};
use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch04_deque::Deque;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use crab_cups::chapters::{ENGINES, EngineInfo};
use proptest::prelude::*;
use rstest::rstest;
use rstest_reuse::{apply, template};
use std::process::Command;

/// The puzzle's own ten-move trace.
pub fn worked_example() -> String {
    include_str!("data/ten-moves.txt").replace("\r\n", "\n")
}

// rstest makes its tests while it compiles, and cannot read `ENGINES` then.
// So the names stand here too, and the test below keeps the two in step.
#[template]
#[rstest]
fn each_engine(
    #[values(
        "string-rebuild",
        "string-slices",
        "deque",
        "linked-list",
        "rc-list",
        "indexed-list",
        "successor-map",
        "successor-array",
        "plain-scouts",
        "scouts"
    )]
    name: &str,
) {
}

/// Asks this very program which tests rstest has made.
#[test]
fn is_named_in_the_template() {
    let mut program = Command::new(std::env::current_exe().unwrap());
    let list = program.args(["--list", "--format=terse", "every_engine::frees_all"]).output();
    let tests = String::from_utf8(list.unwrap().stdout).unwrap();
    for EngineInfo { name, .. } in ENGINES {
        let case = format!("___{}__: test", name.replace('-', "_"));
        assert!(tests.contains(&case), "add {name:?} to `each_engine`");
    }
}

/// Gives `None` where a string engine rightly refuses the circle, and panics on any other refusal.
fn start(name: &str, labeling: &Labeling, cups: u32) -> Option<Box<dyn Engine>> {
    let engine = EngineInfo::named(name).unwrap();
    if cups > engine.most_cups {
        assert_eq!(engine.start(labeling, cups).err(), Some(SizeError::NotOneDigit(cups)));
        return None;
    }
    Some(engine.start(labeling, cups).unwrap())
}

#[apply(each_engine)]
fn traces_the_worked_example(name: &str) {
    let mut game = start(name, &"389125467".parse().unwrap(), 9).unwrap();
    assert_eq!(trace(game.as_mut(), 10), worked_example());
}

#[apply(each_engine)]
#[case::no_moves("389125467", 0, "25467389")]
#[case::one_move("389125467", 1, "54673289")]
#[case::ten_moves("389125467", 10, "92658374")]
#[case::thirty_moves("389125467", 30, "35298467")]
#[case::part_1("389125467", 100, "67384529")]
#[case::five_cups("32415", 100, "5324")]
fn gives_the_known_labels(
    name: &str,
    #[case] labeling: Labeling,
    #[case] moves: u64,
    #[case] labels: &str,
) {
    let mut game = start(name, &labeling, labeling.highest()).unwrap();
    game.play(moves);
    assert_eq!(labels_after_one(game.as_ref()), labels);
}

#[apply(each_engine)]
#[case(20, 30, 136)]
#[case(20, 100, 54)]
#[case(20, 1_000, 42)]
#[case(20, 10_000, 285)]
#[case(1_000_000, 100, 12)]
fn gives_the_known_product_or_refuses_the_circle(
    name: &str,
    #[case] cups: u32,
    #[case] moves: u64,
    #[case] product: u64,
) {
    if let Some(mut game) = start(name, &"389125467".parse().unwrap(), cups) {
        game.play(moves);
        assert_eq!(product_after_one(game.as_ref()), product);
    }
}

#[apply(each_engine)]
fn lists_no_cup_twice_after_cup_one(name: &str) {
    let game = start(name, &"32415".parse().unwrap(), 5).unwrap();
    assert_eq!(game.after_cup_one(100), [5, 3, 2, 4]);
}

#[apply(each_engine)]
fn frees_all_its_memory(name: &str) {
    let labeling = "389125467".parse().unwrap();
    let memory = allocation_counter::measure(|| start(name, &labeling, 9).unwrap().play(10));
    assert!(memory.bytes_total > 0);
    assert_eq!(memory.bytes_current, 0);
}

#[apply(each_engine)]
fn agrees_with_the_deque(name: &str) {
    proptest!(seeded(), |((labeling, cups, moves) in any_game())| {
        if let Some(mut game) = start(name, &labeling, cups) {
            let mut deque = Deque::start(&labeling, cups)?;
            for _ in 0..=moves {
                prop_assert_eq!(game.circle(), deque.circle());
                prop_assert_eq!(game.play_move(), deque.play_move());
            }
        }
    });
}

#[test]
fn has_constant_work_from_the_rc_list_on() {
    let first = ENGINES.iter().find(|engine| engine.constant_work);
    assert_eq!(first.unwrap().name, "rc-list");
}

#[test]
fn an_unknown_name_is_no_engine() {
    assert!(EngineInfo::named("abacus").is_none());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_under_any_plan_for_scouts(
        (labeling, cups, moves) in any_game(),
        scouts in 1..4_u8,
        moves_per_crumb in 1..6_u16,
    ) {
        let plan = Plan { scouts, moves_per_crumb, follow_route: true, only_when_needed: false };
        let mut scouted = Scouts::with_plan(&labeling, cups, plan)?;
        let mut deque = Deque::start(&labeling, cups)?;
        scouted.play(moves);
        deque.play(moves);
        prop_assert_eq!(trace(&mut scouted, 20), trace(&mut deque, 20));
    }
}
