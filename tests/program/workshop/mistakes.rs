//! In `ch06` the learner writes every test, and the coach tries the catalogue's mistakes on them.

use super::{Workshop, tasks};
use crate::mistakes::trace_of;

const TESTS: &str = "exercises/ch06/tests/main.rs";
const ARRAY: &str = "exercises/ch06/src/array.rs";

/// A learner's test that passes whatever happens, and keeps what the engine did under each mistake.
const WITNESS: &str = r#"
#[test]
fn witness() {
    let Ok(mistake) = std::env::var("COACH_MISTAKE") else { return };
    let mut game: SuccessorArray = example(20);
    std::fs::write(format!("{mistake}.txt"), trace(&mut game, 10)).unwrap();
}
"#;

#[test]
#[ignore = "compiles the workshop"]
fn are_played_as_the_catalogue_plays_them() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch06", "src");
    workshop.append(TESTS, WITNESS);
    workshop.expect("check ch06", "slips through is `never-skips`.\n    The destination is");

    for name in tasks("exercises")["ch06"]["mistakes"]["names"].as_array().unwrap() {
        let name = name.as_str().unwrap();
        let played = workshop.read(&format!("exercises/ch06/{name}.txt"));
        let catalogued = trace_of(name, 20, 10).unwrap();
        // From a move that the catalogue cannot make, an array plays on with a broken circle.
        let playable = match catalogued.rsplit_once("-- move") {
            Some((playable, last)) if last.contains("stuck: ") => playable,
            _ => &catalogued,
        };
        assert!(played.starts_with(playable), "{name} plays\n{played}and not\n{catalogued}");
    }
}

#[test]
#[ignore = "compiles the workshop"]
fn are_caught_wherever_the_tests_are_and_whatever_the_engine_has_gained() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch06", "src");
    workshop.edit(ARRAY, "    current: Cup,", "    pub highest: Cup,\n    current: Cup,");
    workshop.edit(ARRAY, "{ next, current }", "{ next, current, highest: cups }");
    let beside_the_code = "#[test] fn agrees() {
        use solutions::chapters::{ch01_rules::trace, ch04_deque::Deque};
        let labeling = \"289154673\".parse().unwrap();
        let mut array = SuccessorArray::start(&labeling, 12).unwrap();
        assert_eq!(array.highest, 12);
        assert_eq!(trace(&mut array, 99), trace(&mut Deque::start(&labeling, 12).unwrap(), 99));
    }";
    workshop.append(ARRAY, beside_the_code);
    let said = workshop.expect("check ch06", "your tests catch 9 of 10 mistakes");
    assert!(said.contains("`table-in-order`"), "{said}");

    let answer = "#[test] fn answer() {
        assert_eq!(labels_after_one(&example::<SuccessorArray>(9)), \"25467389\");
    }";
    workshop.append(TESTS, answer);
    workshop.expect("check ch06", "ch06: done.");

    // The code is still right, but no longer has the shape that the mistakes are written for.
    workshop
        .write(ARRAY, workshop.read(ARRAY).replace("next", "after").replace("after {", "next {"));
    workshop.expect("check ch06", "no verdict: the code is right, but the coach cannot put");
}
