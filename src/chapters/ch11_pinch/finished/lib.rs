//! Pinch, a little language. Each line is a statement, and a line that fails does not stop the next.

mod builtins;
mod interpreter;
pub mod syntax;
mod tokens;
mod value;

use interpreter::Interpreter;
use serde::Serialize;
use std::fmt;

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Printed { line: usize, text: String },
    Failed { line: usize, message: String },
}

pub fn run(source: &str) -> Vec<Event> {
    let mut interpreter = Interpreter::default();
    let mut events = Vec::new();
    for (line, code) in (1..).zip(source.lines()) {
        match syntax::parse(code).and_then(|statement| interpreter.execute(statement)) {
            Ok(Some(text)) => events.push(Event::Printed { line, text }),
            Ok(None) => {}
            Err(message) => events.push(Event::Failed { line, message }),
        }
    }
    events
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Event::Printed { text, .. } => write!(f, "{text}"),
            Event::Failed { line, message } => write!(f, "error on line {line}: {message}"),
        }
    }
}
