//! What the page will say and accept, for whoever made it to check before they send it round.

use super::Exercise;
use crate::tool::notebook::markup::{FileDiff, visible};
use crate::tool::workshop::notes::{Decision, Line};
use std::io::{Result, Write};

/// In characters. The line's number is enough to find the rest.
const LONGEST_QUOTE: usize = 100;
const MOST_FILES_NAMED: usize = 10;

pub fn write(exercise: &Exercise, out: &mut dyn Write) -> Result<()> {
    writeln!(out, "\nThe description is made of these commits' messages:")?;
    for message in &exercise.messages {
        writeln!(out, "  {}", quoted(message.lines().next().unwrap_or_default()))?;
    }
    if exercise.decision() == Decision::Merge {
        return writeln!(out, "\nWithout --fixed, the right answer is to merge it.");
    }

    writeln!(out, "\nThe right answer is to send it back, with any of these lines:")?;
    for file in &exercise.files {
        let lines = accepted_lines(file);
        if !lines.is_empty() {
            writeln!(out, "  {}", visible(&file.changed.path))?;
        }
        for line in lines {
            let number = line.new.or(line.old).unwrap_or_default();
            let aside = if line.is_beside_gap { "  (next to a missing line)" } else { "" };
            writeln!(out, "  {number:5} {} {}{aside}", line.sign(), quoted(&line.text()))?;
        }
    }

    let elsewhere = &exercise.fixed_elsewhere;
    if !elsewhere.is_empty() {
        writeln!(out, "\nThe fix also changes these files, which aren't on the page:")?;
        for path in elsewhere.iter().take(MOST_FILES_NAMED) {
            writeln!(out, "  {}", visible(path))?;
        }
        if elsewhere.len() > MOST_FILES_NAMED {
            writeln!(out, "  and {} more", elsewhere.len() - MOST_FILES_NAMED)?;
        }
    }
    Ok(())
}

/// A line that is far from any change isn't on the page, so nobody could choose it.
pub fn accepted_lines(file: &FileDiff) -> Vec<&Line> {
    file.hunks().into_iter().flatten().filter(|line| line.shows_bug).collect()
}

fn quoted(line: &str) -> String {
    match line.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => visible(&line[..end]) + "…",
        None => visible(line),
    }
}
