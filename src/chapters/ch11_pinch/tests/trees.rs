use insta::{assert_compact_debug_snapshot, assert_debug_snapshot};
use pinch::syntax::parse;

#[test]
fn precedence() {
    assert_debug_snapshot!(parse("print 1 + 2 * 3 < 8"));
}

#[test]
fn from_the_left() {
    assert_debug_snapshot!(parse("let change = 10 - 4 - 3"));
}

#[test]
fn function() {
    assert_debug_snapshot!(parse("fn first(list) = if len(list) > 0 then list[0] else -1"));
}

#[test]
fn comment() {
    assert_compact_debug_snapshot!(parse("  # print 1"), @"Ok(Blank)");
}
