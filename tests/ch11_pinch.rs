//! Pinch, the interpreter of the workshop's pull requests. Their repository has its snapshots.

#[path = "../src/chapters/ch11_pinch/slow/lib.rs"]
mod slow;

use rstest::rstest;

#[rstest]
#[case::precedence("print 2 + 3 * 4", "14")]
#[case::from_the_left("print 10 - 4 - 3", "3")]
#[case::a_list("print rest([3, 8, 9]) + [1]", "[8,9,1]")]
#[case::recursion("fn f(n) = if n < 2 then 1 else n * f(n - 1)\nprint f(5)", "120")]
#[case::overflow("print -9223372036854775807 - 2", "error on line 1: that number is too large")]
#[case::endless("fn f(n) = f(n)\nprint f(1)", "error on line 2: the calls go too deep")]
#[case::deep(&format!("print {}", "(".repeat(9_999)), "error on line 1: a line may have only 200 tokens")]
fn prints(#[case] source: &str, #[case] expected: &str) {
    assert_eq!(Vec::from_iter(slow::run(source).iter().map(ToString::to_string)), [expected]);
}
