use insta::assert_snapshot;
use pinch::Event;

fn errors(source: &str) -> String {
    let events = pinch::run(source).into_iter();
    let failures = events.filter(|event| matches!(event, Event::Failed { .. }));
    failures.map(|failure| format!("{failure}\n")).collect()
}

#[test]
fn mistakes() {
    assert_snapshot!(errors(include_str!("mistakes.pinch")));
}

#[test]
fn blank_lines_and_comments_are_counted() {
    assert_snapshot!(errors("# Cups\n\nprint cups"), @"error on line 3: there is no `cups`");
}

#[test]
fn a_parameter_ends_with_its_call() {
    let source = "fn half(n) = n / 0\nprint half(4)\nprint n";
    assert_snapshot!(errors(source), @"
    error on line 2: cannot divide by zero
    error on line 3: there is no `n`
    ");
}
