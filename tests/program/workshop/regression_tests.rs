//! A lab needs a test of the learner's own that fails on the original.

use super::Workshop;
use rstest::rstest;

const REGRESSION_TEST: &str = "exercises/trails/tests/regression.rs";

fn solved() -> Workshop {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("trails", "");
    workshop.append("exercises/trails/src/lib.rs", "pub fn mine() {}\n");
    workshop
}

#[rstest]
#[case("limit_too_loose", "5 * lines", "5_000 * lines")]
#[case("test_uses_a_new_name", "    survey(", "trails::mine(); survey(")]
#[ignore = "compiles the workshop"]
fn a_regression_test_must_fail_on_the_original(
    #[case] situation: &str,
    #[case] old: &str,
    #[case] new: &str,
) {
    let workshop = solved();
    workshop.edit(REGRESSION_TEST, old, new);
    workshop.assert_verdict("trails", situation);
}

#[test]
#[ignore = "compiles the workshop"]
fn another_file_of_tests_may_use_a_new_name() {
    let workshop = solved();
    workshop.write("exercises/trails/tests/mine.rs", "#[test] fn mine() { trails::mine() }");
    workshop.assert_verdict("trails", "done");
}

#[test]
#[ignore = "compiles the workshop"]
fn two_dhat_tests_in_one_file_fail_under_cargo() {
    let workshop = solved();
    // Forgetting the profiler makes them overlap, whichever runs when.
    let body = "{ std::mem::forget(dhat::Profiler::builder().testing().build()) }";
    let tests = format!("#[test] fn first() {body} #[test] fn second() {body}");
    workshop.write("exercises/trails/tests/allocations.rs", tests);
    workshop.assert_verdict("trails", "two_dhat_tests");
}
