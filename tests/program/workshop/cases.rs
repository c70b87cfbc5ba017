//! Only what runs counts as the learner's test or case, or as their snapshot test.

use super::Workshop;
use crate::every_engine::worked_example;

#[test]
#[ignore = "compiles the workshop"]
fn one_more_passing_test_is_enough_and_doctests_must_pass() {
    let workshop = Workshop::shared();
    let tests = "exercises/ch01/tests/main.rs";
    workshop.copy_from_solution("ch01", "src");
    let none_runs = "// #[case(1, [20, 5, 6], 20, 19)]
        #[ignore] #[case::mine(3, [8, 9, 1], 9, 2)] fn destination(";
    workshop.edit(tests, "fn destination(", none_runs);
    workshop.append(tests, "#[cfg(any())] #[test] fn left_out() {}\n");
    workshop.append(tests, "#[test] #[ignore] fn plain() {}\n");
    workshop.assert_verdict("ch01", "no_new_test_runs");

    // It has the values of a case that was given.
    workshop.edit(tests, "#[ignore] #[case::mine", "#[case::mine");
    workshop.assert_done("ch01");

    workshop.write("exercises/ch01/src/mine.rs", "//! ```\n//! panic!(\"no\");\n//! ```\n");
    workshop.append("exercises/ch01/src/lib.rs", "pub mod mine;\n");
    workshop.assert_verdict("ch01", "failing_doctest");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_snapshot_test_may_have_any_shape_but_must_run_and_match() {
    let workshop = Workshop::shared();
    let tests = "exercises/ch02/tests/main.rs";
    workshop.copy_from_solution("ch02", "src");
    let trace = "trace(&mut example::<StringRebuild>(9), 10)";
    let inline = format!("assert_snapshot!({trace}, @r\"\n{}\");", worked_example());
    workshop.append(tests, &format!("#[test] #[ignore] fn mine() {{ {inline} }}\n"));
    workshop.assert_verdict("ch02", "snapshot_test_is_ignored");

    workshop.edit(tests, "#[ignore]", "");
    workshop.assert_done("ch02");

    workshop.edit(tests, &inline, &format!("assert_snapshot!({trace});"));
    workshop.assert_verdict("ch02", "snapshot_not_accepted");
    workshop.accept_snapshots("ch02");
    workshop.assert_done("ch02");

    workshop.append(tests, "#[test] fn inline() { assert_snapshot!(1 + 1, @\"3\"); }\n");
    workshop.assert_verdict("ch02", "wrong_inline_snapshot");

    workshop.edit(tests, "@\"3\"", "@\"2\"");
    let sharing =
        "#[rstest] #[case(1)] #[case(2)] fn shares(#[case] n: u32) { assert_snapshot!(n); }";
    workshop.append(tests, sharing);
    workshop.assert_verdict("ch02", "shared_snapshot");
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
    workshop.edit(tests, "fn one_move(", "#[case(\"12345678910\", \"\")]\nfn one_move(");
    workshop.assert_verdict("ch04", "case_without_commas");
}
