//! What the verdicts of all three readers say alike.

use crate::tool::debugging::describe;
use crate::tool::mistakes::Mistake;
use clap::builder::styling::AnsiColor;
use crab_cups::chapters::ch01_rules::Labeling;
use std::fmt::Display;

/// The largest circle that is shown whole, here and in the book's simulator.
pub const WIDEST: usize = 40;
const LONGEST_SIMULATED: usize = 10_000;
const LONGEST_QUOTE: usize = 100;

pub fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

pub fn labeling(labeling: &Labeling) -> String {
    if labeling.cups().len() <= WIDEST {
        return labeling.to_string();
    }
    format!("{} ({} cups)", circle(labeling.cups(), false, 0), labeling.highest())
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

/// At most [`WIDEST`] cups, starting at position `from`.
pub fn circle(cups: &[impl Display], is_marked: bool, from: usize) -> String {
    let shown = cups.iter().enumerate().skip(from).take(WIDEST);
    let words: Vec<String> = shown
        .map(|(at, cup)| if at == 0 && is_marked { format!("({cup})") } else { cup.to_string() })
        .collect();
    let before = if from > 0 { "... " } else { "" };
    let after = if from + WIDEST < cups.len() { " ..." } else { "" };
    format!("{before}{}{after}", words.join(" "))
}

/// Where to start showing two circles, so that their first difference is in view.
pub fn first_shown<T: PartialEq>(right: &[T], found: &[T]) -> usize {
    let alike = right.iter().zip(found).take_while(|(right, found)| right == found).count();
    if right.len() > WIDEST { alike.saturating_sub(5) } else { 0 }
}

pub fn changed_line(right: &str, found: &str) -> String {
    let (red, green) = (AnsiColor::Red.on_default(), AnsiColor::Green.on_default());
    format!("{red}-{right}{red:#}\n{green}+{found}{green:#}\n")
}

/// `what` is the part of the trace that the mistakes were held to.
pub fn causes(known: &[&Mistake], what: &str) -> String {
    let heading = match known.len() {
        0 => format!("No single known mistake reproduces {what}."),
        1 => format!("This mistake reproduces {what}:"),
        _ => format!("Each of these mistakes reproduces {what}:"),
    };
    format!("\n{heading}\n{}", String::from_iter(known.iter().copied().map(describe)))
}

/// For the game's `nth` move, which the program calls move `number`. Empty for a game that the
/// simulator cannot show.
pub fn simulator_link(labeling: &Labeling, nth: usize, number: u64) -> String {
    if labeling.cups().len() > WIDEST || nth > LONGEST_SIMULATED {
        return String::new();
    }
    let link =
        format!("\nWatch the move in the book: simulator.html#labeling={labeling}&move={nth}\n");
    if number == nth as u64 {
        return link;
    }
    format!("{link}The simulator counts your first move as 1, so it calls this move {nth}.\n")
}
