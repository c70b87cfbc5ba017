use insta::{assert_snapshot, glob};
use pinch::Event;
use std::fs;

/// Each line of a program, and under it whatever that line printed.
fn transcript(source: &str) -> String {
    let events = pinch::run(source);
    let mut transcript = String::new();
    for (number, code) in (1..).zip(source.lines()) {
        transcript += &format!("{code}\n");
        for event @ (Event::Printed { line, .. } | Event::Failed { line, .. }) in &events {
            if *line == number {
                transcript += &format!("=> {event}\n");
            }
        }
    }
    transcript
}

#[test]
fn run() {
    glob!("programs/*.pinch", |path| {
        let source = fs::read_to_string(path).unwrap();
        assert_snapshot!(transcript(&source));
    });
}
