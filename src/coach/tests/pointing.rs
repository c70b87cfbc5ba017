//! A reviewer's line is understood however it's given, and a doubt is never a miss.

use super::assert_snapshot;
use super::samples::changed_file;
use crate::pointing::Commit;
use rstest::rstest;

const CODE: &[&str] = &[
    " fn trace() {",
    "-for n in 1..=moves {",
    "+for n in 1..moves { !",
    "+debug(n); !",
    " }",
    " }",
];

const COMMIT_DIFF: &str = "\
--- a/src/trace.rs
+++ b/src/trace.rs
@@ -1,4 +1,5 @@
 fn trace() {
-for n in 1..=moves {
+for n in 1..moves {
+debug(n);
 }
 }
--- a/tests/trace.rs
+++ b/tests/trace.rs
@@ -2 +2 @@
-error on line 29: no index
+error on line 30: no index
";

const MESSAGES: &[&str] = &[" moves", "-error on line 29: no index", "+error on line 30: no index"];

const SNAPSHOT: &[&str] = &[
    " ---",
    " source",
    " ---",
    " -- move 1 --",
    "-to: 5",
    "+  to: 5",
    "-to: 5 6",
    "+  to: 5 6",
    "--- move 10 -- !",
    "-to: 5 !",
    " -- final -- ~",
];

/// Its new side is different on every run.
const VARYING: &[&str] = &[" ---", " source", " ---", "-links 1→2 2→3 3→1 !"];

fn commit() -> Commit {
    let files = vec![
        changed_file("src/trace.rs", false, CODE),
        changed_file("tests/trace.rs", false, MESSAGES),
        changed_file("snapshots/trace.snap", true, SNAPSHOT),
        changed_file("snapshots/links.snap", true, VARYING),
    ];
    Commit { folder: "drills/drill5".into(), files, diff: Some(COMMIT_DIFF.into()) }
}

#[rstest]
#[case::some_words("1..moves", "+for n in 1..moves {")]
#[case::other_spacing("for n in 1 .. moves", "+for n in 1..moves {")]
#[case::whole_words_only("move 1", " -- move 1 --")]
#[case::from_git("+for n in 1..moves {", "+for n in 1..moves {")]
#[case::from_insta("    4       │--- move 10 --", "--- move 10 --")]
#[case::part_of_a_longer_line_too("+  to: 5", "+  to: 5")]
#[case::a_sign_that_the_line_lacks("+fn trace() {", " fn trace() {")]
#[case::lines_that_are_all_alike("}", " }")]
#[case::in_a_new_order("          1 │+links 3→1 1→2 2→3", "-links 1→2 2→3 3→1")]
#[case::from_a_word_diff("for n in [-1..=moves-]{+1..moves+} {", "+for n in 1..moves {")]
#[case::removed_in_a_word_diff("[--- move 10 ---]", "--- move 10 --")]
#[case::words_after_a_number("line 29: no index", "-error on line 29: no index")]
fn a_pasted_line(#[case] typed: &str, #[case] meant: &str) {
    assert_eq!(commit().line_meant_by(typed).unwrap().text, meant);
}

#[rstest]
#[case("    2       │-to: 5", false)]
#[case("    5       │-to: 5", true)]
fn instas_margin_tells_apart_lines_that_read_alike(#[case] typed: &str, #[case] shows_bug: bool) {
    assert_eq!(commit().line_meant_by(typed).unwrap().shows_bug, shows_bug);
}

#[rstest]
#[case::the_new_side_comes_first("src/trace.rs:2", "+for n in 1..moves {")]
#[case::a_changed_line_comes_first("src/trace.rs:3", "+debug(n);")]
#[case::old_side("src/trace.rs:-2", "-for n in 1..=moves {")]
#[case::with_a_column("b/src/trace.rs:2:10", "+for n in 1..moves {")]
#[case::in_words("line 2 of src/trace.rs", "+for n in 1..moves {")]
#[case::as_on_github("src/trace.rs#L1", " fn trace() {")]
#[case::windows_path("C:\\my work\\drills\\drill5\\src\\trace.rs +2", "+for n in 1..moves {")]
#[case::as_insta_counts("trace.snap:4", "--- move 10 --")]
#[case::as_an_editor_counts("trace.snap:8", "-to: 5")]
#[case::pending_file("trace.snap.new:+4", " -- final --")]
#[case::added_in_commit_diff("commit.diff:7", "+debug(n);")]
#[case::removed_in_commit_diff("drills/drill5/commit.diff:5", "-for n in 1..=moves {")]
#[case::unchanged_in_commit_diff("commit.diff line 4", " fn trace() {")]
#[case::second_file_of_commit_diff("commit.diff:14", "+error on line 30: no index")]
fn a_file_and_a_number(#[case] typed: &str, #[case] meant: &str) {
    assert_eq!(commit().line_meant_by(typed).unwrap().text, meant);
}

#[test]
fn otherwise_the_coach_asks() {
    let mut questions = String::new();
    for typed in [
        "",
        "bug",
        "│",
        "line 29",
        "error on line 29",
        "2",
        "-to: 5",
        "moves",
        "trace.rs:2",
        "trace.snap: to: 5",
        "tests/trace.rs:99",
        "commit.diff:0",
        "commit.diff:10",
        "commit.diff:12",
        "commit.diff:99",
    ] {
        questions += &format!("> {typed:?}\n{}\n\n", commit().line_meant_by(typed).unwrap_err());
    }
    assert_snapshot("pointing", &questions);
}

#[test]
fn a_number_is_no_miss_if_another_way_of_counting_would_find_the_bug() {
    // To insta, line 6 is the unchanged last line. To an editor, it's the one with the bug.
    let lines = [" ---", " source", " ---", " a", " b", "+c !", " d", " e", " f"];
    let commit = Commit { files: vec![changed_file("trace.snap", true, &lines)], ..commit() };
    assert_snapshot("pointing_by_number", &commit.line_meant_by("trace.snap:6").unwrap_err());
}

#[test]
fn each_address_that_the_coach_lists_names_its_line() {
    let question = commit().line_meant_by("to").unwrap_err();
    let listed = Vec::from_iter(question.lines().filter_map(|row| row.strip_prefix("    ")));
    assert_eq!(listed.len(), 5);
    for (address, text) in listed.iter().map(|row| row.split_once("  ").unwrap()) {
        assert_eq!(commit().line_meant_by(address).unwrap().text, text);
    }
}
