use insta::assert_json_snapshot;

#[test]
fn printing() {
    assert_json_snapshot!(pinch::run("print \"cups\"\nprint [3, 8, 9]"));
}

#[test]
fn failing() {
    assert_json_snapshot!(pinch::run("fn share(n) = 12 / n\nprint share(0)\nprint share(4)"));
}
