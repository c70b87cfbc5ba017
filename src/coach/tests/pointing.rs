//! A reviewer's line is taken however it is given, and is never guessed.

use super::assert_snapshot;
use super::samples::{changed_file, drill};
use crate::notes::Decision;
use crate::pointing::meant;
use rstest::rstest;

fn shows_fault(typed: &str) -> Result<bool, String> {
    let code = [" fn trace() {", "-for n in 1..=moves {", "+for n in 1..moves { !", " }", " }"];
    let snapshot = [" ---", " source", " ---", " cups: 1 2", " cups: 3 4", "--- move 10 -- !"];
    let change =
        [changed_file("src/trace.rs", false, &code), changed_file("trace.snap", true, &snapshot)];
    meant(&drill("drill5", Decision::SendBack, true), &change, typed)
}

#[rstest]
#[case::some_words("1..moves", true)]
#[case::other_spacing("for n in 1 .. moves", true)]
#[case::pasted_from_git("+for n in 1..moves {", true)]
#[case::pasted_from_insta("    3       │--- move 10 --", true)]
#[case::a_sign_that_the_line_lacks("+cups: 1 2", false)]
#[case::the_old_line("1..=moves", false)]
#[case::lines_that_are_all_alike("}", false)]
#[case::new_side("src/trace.rs:+2", true)]
#[case::old_side("src/trace.rs:-2", false)]
#[case::file_name_alone("trace.rs:1", false)]
#[case::windows_path("drills\\drill5\\src\\trace.rs +2", true)]
#[case::pending_file("trace.snap.new:-6", true)]
#[case::counted_in_the_longer_header("trace.snap:8", true)]
fn one_line_is_meant(#[case] typed: &str, #[case] is_the_fault: bool) {
    assert_eq!(shows_fault(typed), Ok(is_the_fault));
}

#[test]
fn otherwise_the_coach_asks() {
    let mut questions = String::new();
    for typed in ["", "nowhere", "src/trace.rs:99", "cups", "src/trace.rs:2", "trace.snap:3"] {
        questions += &format!("> {typed:?}\n{}\n\n", shows_fault(typed).unwrap_err());
    }
    assert_snapshot("pointing", &questions);
}
