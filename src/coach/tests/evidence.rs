//! Which of a program's output a verdict shows.

use crate::objection::Objection;
use crate::program::{Ending, Run};
use crate::snapshots::{Difference, body};
use crate::{cargo_test, less_work};
use rstest::rstest;

fn run(ending: Ending, code: Option<i32>, out: &str, err: &str) -> Run {
    Run { ending, code, out: out.into(), err: err.into() }
}

const TEN_LINES: &str = "1\n2\n3\n4\n\n5\n6\n7\n8\n9\n10\n";

#[test]
fn a_failure_shows_the_end_of_standard_error() {
    let evidence = run(Ending::Failed, Some(101), "printed", TEN_LINES).evidence();
    assert_eq!(evidence, ["3", "4", "5", "6", "7", "8", "9", "10"]);
}

#[rstest]
#[case::on_standard_output(TEN_LINES, "warning")]
#[case::on_standard_error("running", TEN_LINES)]
fn a_flood_shows_its_start(#[case] out: &str, #[case] err: &str) {
    let evidence = run(Ending::Flooded, None, out, err).evidence();
    assert_eq!(evidence, ["1", "2", "3", "4", "5", "6", "7", "8"]);
}

#[test]
fn a_long_line_is_cut_between_characters() {
    let evidence = run(Ending::Failed, Some(1), "", &"é".repeat(999)).evidence();
    assert_eq!(evidence, ["é".repeat(200)]);
}

#[rstest]
#[case::one_failure(
    "test a ... FAILED\n\nfailures:\n\n---- a stdout ----\n\nboom\n\nfailures:\n    a\n"
)]
#[case::two("failures:\n---- a stdout ----\nboom\n---- b stdout ----\nbang\n")]
fn cargo_test_shows_its_first_failure(#[case] out: &str) {
    assert_eq!(cargo_test::evidence(out, "error: test failed"), ["---- a stdout ----", "boom"]);
}

#[test]
fn cargo_test_shows_its_first_error_if_no_test_failed() {
    let err = "   Compiling ch04\nwarning: unused\nerror[E0425]: cannot find\n --> examples/a.rs\n";
    assert_eq!(cargo_test::evidence("", err), ["error[E0425]: cannot find", " --> examples/a.rs"]);
}

#[rstest]
#[case::changed("a\nb\nc", "a\nx\ny", (2, "b", "x"))]
#[case::missing("a\nb", "a", (2, "b", "(nothing)"))]
#[case::extra("", "a", (1, "(nothing)", "a"))]
fn the_first_line_that_differs(
    #[case] right: &str,
    #[case] found: &str,
    #[case] expected: (usize, &str, &str),
) {
    let difference = Difference::between(right, found);
    assert_eq!((difference.line, &*difference.right, &*difference.found), expected);
}

#[test]
fn a_snapshot_may_have_dashes_below_its_header() {
    assert_eq!(body("---\nsource: a.rs\n---\none\n---\ntwo\n\n"), "one\n---\ntwo");
}

#[test]
fn a_labs_check_speaks_by_its_exit_code() {
    use Objection::*;
    let objection = |ending, code| less_work::objection("work", &run(ending, code, "", ""));
    assert!(matches!(objection(Ending::Failed, Some(10)), BehaviourChanged { .. }));
    assert!(matches!(objection(Ending::Failed, Some(11)), TooMuchWork { .. }));
    assert!(matches!(objection(Ending::Failed, Some(12)), GrowsTooFast { .. }));
    assert!(matches!(objection(Ending::Failed, Some(101)), FailsLabCheck { .. }));
    assert!(matches!(objection(Ending::Hung, None), FailsLabCheck { .. }));
    assert!(matches!(objection(Ending::Passed, Some(0)), LabCheckEndedEarly { .. }));
}
