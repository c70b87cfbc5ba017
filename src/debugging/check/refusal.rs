//! Says what `check` could not read, and how to print a game so that it can.

use super::verdict::{Doubt, Outcome};

const LONGEST_QUOTE: usize = 100;
pub const ADVICE: &str = r#"This always works: print the whole circle, from the current cup, before each move and after the last.
  Rust:    println!("move {number}, cups: {cups:?}");
  Python:  print(f"move {number}, cups: {cups}")"#;

pub fn unsure(text: &str, outcome: &Outcome, doubt: Doubt) -> String {
    let how = outcome.how.as_deref().unwrap_or_default();
    if let Doubt::Line(line, why) = doubt {
        return format!("no verdict, because {}, {why}.\n{how}{ADVICE}", quote(text, line));
    }
    let number = outcome.first_number.saturating_add(outcome.moves as u64);
    let last_line = quote(text, text.trim_end().lines().count());
    let rest = match outcome.how {
        None => format!("Everything up to there is right.{}", crashes(outcome)),
        Some(_) => format!("{how}{ADVICE}"),
    };
    format!(
        "no verdict, because the trace stops in the middle of move {number}, at {last_line}.\n{rest}"
    )
}

/// The known mistakes that print all of an exact trace, and then cannot go on.
pub fn crashes(outcome: &Outcome) -> String {
    if outcome.how.is_some() {
        return String::new();
    }
    let known = outcome.mistakes(outcome.moves, |it| it.after.is_none());
    let names = Vec::from_iter(known.iter().map(|mistake| mistake.name)).join(", ");
    let hint = format!(" These known mistakes would crash there: {names}.");
    if known.is_empty() { String::new() } else { hint }
}

pub fn quote(text: &str, line: usize) -> String {
    format!("line {line}, \"{}\"", excerpt(text, line))
}

/// The start of a line, without anything that a terminal would act on.
pub fn excerpt(text: &str, line: usize) -> String {
    let whole = text.lines().nth(line - 1).unwrap_or_default().trim();
    let shown = String::from_iter(whole.chars().take(LONGEST_QUOTE));
    let more = if shown.len() < whole.len() { " ..." } else { "" };
    shown.replace(char::is_control, " ") + more
}
