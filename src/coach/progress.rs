//! Says what the coach is doing, on standard error. On a terminal, each line replaces the last.

use std::io::{IsTerminal, Write, stderr};

pub fn doing(words: &str) {
    clear();
    let end = if stderr().is_terminal() { "" } else { "\n" };
    let _ = write!(stderr(), "{words}...{end}");
}

/// Uses spaces, because not every Windows console knows the code that clears a line.
pub fn clear() {
    if stderr().is_terminal() {
        let _ = write!(stderr(), "\r{:60}\r", "");
    }
}
