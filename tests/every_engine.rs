//! What holds for each engine in the list, with no snapshot that anyone could accept.

use crab_cups::chapters::ch01_rules::*;
use crab_cups::chapters::ch04_deque::Deque;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use crab_cups::chapters::{ENGINES, EngineInfo};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The puzzle's own ten-move trace.
pub fn worked_example() -> String {
    include_str!("data/ten-moves.txt").replace("\r\n", "\n")
}

#[test]
fn traces_the_worked_example() {
    for engine in ENGINES {
        let mut game = engine.start(&"389125467".parse().unwrap(), 9).unwrap();
        assert_eq!(trace(game.as_mut(), 10), worked_example(), "{}", engine.name);
    }
}

#[test]
fn gives_the_known_answers() {
    let mut checked = 0;
    for row in include_str!("data/known-answers.tsv").lines().skip(1) {
        let [labeling, cups, moves, kind, value] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("a row has five columns: {row}");
        };
        let (cups, moves): (u32, u64) = (cups.parse().unwrap(), moves.parse().unwrap());
        for engine in ENGINES {
            let too_slow = match engine.name {
                "successor-map" => moves > 2_000_000,
                _ => !engine.constant_work && u64::from(cups) * moves > 100_000_000,
            };
            let mut game = match engine.start(&labeling.parse().unwrap(), cups) {
                Err(SizeError::NotOneDigit(_)) => continue,
                _ if too_slow => continue,
                started => started.unwrap(),
            };
            game.play(moves);
            let answer = match kind {
                "labels" => labels_after_one(game.as_ref()),
                "product" => product_after_one(game.as_ref()).to_string(),
                _ => join(&game.after_cup_one(2), ","),
            };
            assert_eq!(answer, value, "{} on {row}", engine.name);
            checked += 1;
        }
    }
    assert!(checked >= 92, "only {checked} answers were checked");
}

#[test]
fn lists_no_cup_twice_after_cup_one() {
    for engine in ENGINES {
        let game = engine.start(&"32415".parse().unwrap(), 5).unwrap();
        assert_eq!(game.after_cup_one(100), [5, 3, 2, 4], "{}", engine.name);
    }
}

#[test]
fn has_constant_work_from_the_indexed_list_on() {
    let first = ENGINES.iter().find(|engine| engine.constant_work);
    assert_eq!(first.unwrap().name, "indexed-list");
}

#[test]
fn is_found_by_its_name() {
    for engine in ENGINES {
        assert_eq!(EngineInfo::named(engine.name).unwrap().source, engine.source);
    }
    assert!(EngineInfo::named("abacus").is_none());
}

/// The same cases on every run, and no file of past failures written into the project.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(23), failure_persistence: None, ..Config::default() }
}

/// A labeling of 5 to 12 cups, a circle that may be larger, and a number of moves.
pub fn any_game() -> impl Strategy<Value = (Labeling, u32, u64)> {
    let labels = (5..=12_u32).prop_flat_map(|n| Just(Vec::from_iter(1..=n)).prop_shuffle());
    let extra_cups = prop_oneof![Just(0), 0..40_u32];
    (labels, extra_cups, 0..200_u64).prop_map(|(labels, extra_cups, moves)| {
        let cups = labels.len() as u32 + extra_cups;
        (Labeling::new(labels).unwrap(), cups, moves)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_with_the_deque((labeling, cups, moves) in any_game()) {
        let expected = trace(&mut Deque::start(&labeling, cups)?, moves);
        for engine in ENGINES {
            match engine.start(&labeling, cups) {
                Err(SizeError::NotOneDigit(_)) => prop_assert!(cups > 9),
                game => prop_assert_eq!(&trace(game?.as_mut(), moves), &expected),
            }
        }
    }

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
