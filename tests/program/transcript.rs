//! What the program said, in a form that is the same on every system, for snapshots.

use super::support::Ran;
use regex::{Captures, Regex};
use std::io;

/// The command, its exit code, and each stream that it wrote to.
pub fn transcript(command: &str, ran: &Ran) -> String {
    let mut text = format!("## {command}: exit {}\n", ran.code);
    for (stream, said) in [("stdout", &ran.out), ("stderr", &ran.err)] {
        if !said.is_empty() {
            text += &format!("-- {stream}\n{}", portable(said));
        }
    }
    text + "\n"
}

/// Without the system's own words for an error, its own slashes, or a temporary folder's name.
pub fn portable(message: &str) -> String {
    let from_the_system = Regex::new(r"[^:\n]* \(os error (\d+)\)").unwrap();
    let message = from_the_system.replace_all(message, |found: &Captures| {
        format!(" [{:?}]", io::Error::from_raw_os_error(found[1].parse().unwrap()).kind())
    });
    let random_name = Regex::new(r"\.tmp[0-9A-Za-z]{6}").unwrap();
    // On Windows, a canonical path has this prefix.
    let message = message.replace(r"\\?\", "");
    random_name.replace_all(&message, "[random]").replace('\\', "/")
}
