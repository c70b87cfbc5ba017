//! Only what runs counts as the learner's test or case, or as their snapshot test.

use super::Workshop;

const TESTS: &str = "exercises/ch01/tests/main.rs";

#[test]
#[ignore = "compiles the workshop"]
fn count_only_if_they_run_and_are_new() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch01", "src");
    let given = workshop.read(TESTS);

    for (case, verdict) in [
        ("/* #[case(1, [20, 5, 6], 20, 19)] */", "needs a test of your own"),
        ("#[allow(unused)] // #[case(1, [20, 5, 6], 20, 19)]", "needs a test of your own"),
        ("#[ignore] #[case::mine(1, [20, 5, 6], 20, 19)]", "case_7_mine is ignored."),
        ("#[case::mine(1 + 2, [8, 9, 1,], 9_u32, 2)]", "case_7_mine has the same values as"),
        ("#[case(1, [20, 5, 6], 20, 19)]", "ch01: done."),
    ] {
        workshop
            .write(TESTS, given.replace("fn destination(", &format!("{case}\nfn destination(")));
        workshop.expect("check ch01", verdict);
    }

    let body = "{ assert_eq!(choose_destination(cup, [1, 2, 3], 9), 6); }";
    let mine = format!("#[rstest] #[case(7)] fn mine(#[case] cup: Cup) {body}");
    for (test, verdict) in [
        (format!("#[cfg(any())] {mine}"), "needs a test of your own"),
        (format!("#[test] fn quoted() {{ assert_ne!({mine:?}, \"\"); }}"), "quoted calls none of"),
        (format!("#[test] fn plain() {{ let cup = 7; {body} }}"), "ch01: done."),
        (format!("#[test] #[ignore] fn plain() {{ let cup = 7; {body} }}"), "plain is ignored."),
        (format!("mod é {{ use super::*; {mine} }}"), "ch01: done."),
        (format!("macro_rules! mine {{ () => {{ {mine} }} }} mine!();"), "ch01: done."),
        (
            format!(
                "struct NoDebug; #[rstest] #[case(NoDebug, (7, 0))]
                fn mine(#[case] _it: NoDebug, #[case] (cup, _): (Cup, u8)) {body}"
            ),
            "ch01: done.",
        ),
        (format!("#[rstest(cup, case(7))] fn mine(cup: Cup) {body}"), "ch01: done."),
        ("#[rstest(_cup, case(7))] fn mine(_cup: Cup) {}".into(), "cannot read mine::case_1"),
    ] {
        workshop.write(TESTS, format!("{given}{test}\n"));
        workshop.expect("check ch01", verdict);
    }

    // The coach adds code to its copy of such a test, which the learner must never be shown.
    workshop.write(TESTS, format!("{given}{}\n", mine.replace("(cup,", "(mistyped,")));
    let said = workshop.expect("check ch01", "it does not compile");
    assert!(said.contains("mistyped") && !said.contains("coach::"), "{said}");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_snapshot_test_must_run_too() {
    let workshop = Workshop::shared();
    let tests = "exercises/ch02/tests/main.rs";
    workshop.copy_from_solution("ch02", "src");
    workshop.edit(tests, "fn one_move(", "#[case(\"615243\", \"415236\")]\nfn one_move(");
    let trace = crate::every_engine::worked_example();
    let inline = format!("trace(&mut example::<StringRebuild>(9), 10), @r\"\n{trace}\"");
    workshop
        .append(tests, &format!("#[test] #[ignore] fn mine() {{ assert_snapshot!({inline}); }}"));
    workshop.expect("check ch02", "no test makes a snapshot like");
    workshop.edit(tests, "#[ignore]", "");
    workshop.expect("check ch02", "ch02: done.");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_test_of_your_own_has_chapter_1_in_scope_and_is_told_of_commas() {
    let workshop = Workshop::shared();
    let tests = "exercises/ch04/tests/main.rs";
    workshop.copy_from_solution("ch04", "src");
    let mine = "#[test] fn mine() {
        let labeling: Labeling = \"32415\".parse().unwrap();
        let played = Deque::start(&labeling, 5).unwrap().play_move();
        assert_eq!(played, Move { picked_up: [2, 4, 1], destination: 5 });
    }";
    workshop.append(tests, mine);
    workshop.expect("check ch04", "ch04: done.");
    workshop.edit(tests, "fn one_move(", "#[case(\"12345678910\", \"\")]\nfn one_move(");
    workshop.expect("check ch04", "put commas between the labels");
}
