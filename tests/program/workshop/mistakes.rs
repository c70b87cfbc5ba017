//! In `ch06` the learner writes every test, and the coach tries the catalogue's mistakes on them.

use super::Workshop;
use crate::program::support::{crab_cups, piped, project, read};

const TESTS: &str = "exercises/ch06/tests/main.rs";
const ARRAY: &str = "exercises/ch06/src/array.rs";

/// A learner's test that passes whatever happens, and keeps what the engine did under each mistake.
const WITNESS: &str = r#"#[test] fn witness() {
    let Ok(mistake) = std::env::var("COACH_MISTAKE") else { return };
    let start = |cups| SuccessorArray::start(&"543219876".parse().unwrap(), cups).unwrap();
    std::fs::write(format!("{mistake}.trace"), trace(&mut start(20), 10)).unwrap();
    let mut game = start(9);
    game.play(100);
    std::fs::write(format!("{mistake}.answer"), labels_after_one(&game)).unwrap();
}"#;

#[test]
#[ignore = "compiles the workshop"]
fn are_the_catalogues_own() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch06", "src");
    workshop.append(TESTS, WITNESS);
    workshop.assert_verdict("ch06", "catches_nothing");

    let witnessed = |file: &str| workshop.read(&format!("exercises/ch06/{file}"));
    let right_trace = |cups| crab_cups(&format!("trace 543219876 --cups {cups}")).out;
    assert_eq!(witnessed("none.trace"), right_trace(20));
    assert_eq!(witnessed("short-fill.trace"), right_trace(19));

    let task = read(project("book/workshop/tasks/exercises/ch06/task.toml"));
    let task: toml::Table = task.parse().unwrap();
    let names = task["mistakes"].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    for name in names.filter(|&name| name != "short-fill") {
        // These two commands name the mistakes that give exactly what they are shown.
        let answer = witnessed(&format!("{name}.answer"));
        let said = piped(witnessed(&format!("{name}.trace")), "check --labeling 543219876").out
            + &crab_cups(&format!("explain 543219876 --part 1 --answer {answer}")).out;
        assert!(said.contains(name), "{name} is not played as the catalogue plays it:\n{said}");
    }
}

/// Our array, with a field that counts its moves, one that is renamed, and a helper of its own.
fn with_additions() -> Workshop {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch06", "src");
    workshop.edit(ARRAY, "    current: Cup,", "    pub moves: u64,\n    current: Cup,");
    workshop.edit(ARRAY, "{ next, current }", "{ next, current, moves: 0 }");
    workshop.edit(ARRAY, "// 4. Advance.", "self.moves += 1;");
    workshop.edit(ARRAY, "= choose_destination(", "= destination(");
    let renamed = workshop.read(ARRAY).replace("next", "after").replace("after {", "next {");
    workshop.write(ARRAY, renamed);
    let helper = "fn destination(current: Cup, held: [Cup; 3], highest: Cup) -> Cup {
            choose_destination(current, held, highest)
        }
        #[test] fn skips_three() { assert_eq!(destination(5, [4, 3, 2], 9), 1); }";
    workshop.append(ARRAY, helper);

    let one_move = "use ch06::SuccessorArray; use solutions::chapters::ch01_rules::Engine;
        fn start() -> SuccessorArray {
            let mut game = SuccessorArray::start(&\"32415\".parse().unwrap(), 5).unwrap();
            game.play_move();
            game
        }";
    let counts = "#[test] fn counts() { assert_eq!(start().moves, 1); }";
    let shows = r#"#[test] fn shows() { assert!(format!("{:?}", start()).contains("moves: 1")); }"#;
    workshop.write("exercises/ch06/tests/counts.rs", format!("{one_move} {counts}"));
    workshop.write("exercises/ch06/tests/shows.rs", format!("{one_move} {shows}"));
    workshop
}

#[test]
#[ignore = "compiles the workshop"]
fn tests_of_additions_catch_nothing_and_do_not_stop_the_others() {
    let workshop = with_additions();
    workshop.assert_verdict("ch06", "tests_only_its_additions");

    let agrees =
        "fn start<E: Engine>() -> E { E::start(&\"289154673\".parse().unwrap(), 12).unwrap() }
        #[test] fn agrees() {
            let right = trace(&mut start::<solutions::chapters::ch04_deque::Deque>(), 99);
            assert_eq!(trace(&mut start::<SuccessorArray>(), 99), right);
        }";
    workshop.append(TESTS, agrees);
    workshop.assert_verdict("ch06", "reads_no_answer");

    let answer = "#[test] fn answer() {
        assert_eq!(labels_after_one(&example::<SuccessorArray>(9)), \"25467389\");
    }";
    workshop.append(TESTS, answer);
    workshop.assert_done("ch06");
}
