//! Pinch as chapter 11 finds it, and as it leaves it. The pull requests' repository has more snapshots.

#[path = "../src/chapters/ch11_pinch/finished/lib.rs"]
mod finished;
#[path = "../src/chapters/ch11_pinch/slow/lib.rs"]
mod slow;

use insta::{assert_snapshot, with_settings};
use rstest::rstest;
use std::fs;
use std::path::PathBuf;

/// What both versions print, which must be the same.
fn printed(source: &str) -> String {
    let slow: String = slow::run(source).iter().map(|event| format!("{event}\n")).collect();
    let finished: String = finished::run(source).iter().map(|event| format!("{event}\n")).collect();
    assert_eq!(slow, finished);
    finished
}

#[rstest]
#[case::precedence("print 2 + 3 * 4", "14")]
#[case::from_the_left("print 10 - 4 - 3", "3")]
#[case::a_list("print rest([3, 8, 9]) + [1]", "[8,9,1]")]
#[case::recursion("fn f(n) = if n < 2 then 1 else n * f(n - 1)\nprint f(5)", "120")]
#[case::the_last_of_two_parameters_wins("fn f(a, a) = a\nprint f(4, 5)", "5")]
#[case::overflow("print -9223372036854775807 - 2", "error on line 1: that number is too large")]
#[case::endless("fn f(n) = [f([n])]\nprint f(1)", "error on line 2: the calls go too deep")]
#[case::deep(&format!("print {}", "(".repeat(9_999)), "error on line 1: a line may have only 200 tokens")]
fn both_print(#[case] source: &str, #[case] expected: &str) {
    assert_eq!(printed(source).trim_end(), expected);
}

#[rstest]
fn both_agree(#[files("src/chapters/ch11_pinch/tests/programs/*.pinch")] path: PathBuf) {
    assert_ne!(printed(&fs::read_to_string(path).unwrap()), "");
}

#[rstest]
#[case::mistakes("mistakes", include_str!("../src/chapters/ch11_pinch/tests/mistakes.pinch"))]
#[case::filter("filter", include_str!("../src/chapters/ch11_pinch/tests/programs/filter.pinch"))]
fn both_report(#[case] name: &str, #[case] source: &str) {
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("ch11_pinch_{name}"), printed(source));
    });
}
