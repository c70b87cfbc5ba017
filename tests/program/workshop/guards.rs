//! A lab needs a test of the learner's own that fails on the original.

use super::Workshop;
use rstest::rstest;

const GUARD: &str = "exercises/trails/tests/guard.rs";

fn solved() -> Workshop {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("trails", "");
    workshop.append("exercises/trails/src/lib.rs", "pub fn mine() {}\n");
    workshop
}

#[rstest]
#[case("guard_is_not_a_test", "#[test]", "")]
#[case("guard_too_loose", "5 * lines", "5_000 * lines")]
#[case("guard_too_tight", "5 * lines", "lines")]
#[case("guard_uses_a_new_name", "    survey(", "trails::mine(); survey(")]
#[ignore = "compiles the workshop"]
fn a_guard_is_judged(#[case] situation: &str, #[case] old: &str, #[case] new: &str) {
    let workshop = solved();
    workshop.edit(GUARD, old, new);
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
