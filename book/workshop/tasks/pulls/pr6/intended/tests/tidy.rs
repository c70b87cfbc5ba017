use insta::assert_snapshot;
use pinch::syntax::parse;

const UNTIDY: &str = include_str!("untidy.pinch");

#[test]
fn untidy() {
    let lines = UNTIDY.lines().map(|line| format!("{}\n", parse(line).unwrap()));
    assert_snapshot!(String::from_iter(lines));
}
