//! The HTML of a review. `book/review/review.js` adds the controls, and takes the decision.

use crate::tool::embedded::fingerprint;
use crate::tool::notebook::html::{diff_tag, escape};
use crate::tool::workshop::notes::{ChangedFile, Decision, Line};

/// With more files than this, they start as a list of names.
const FEW_FILES: usize = 8;
/// How many unchanged lines are shown on each side of a changed one.
const CONTEXT: usize = 3;
/// A line with more bytes than this gets a scroll bar of its own.
const LONG_LINE: usize = 2000;

/// One file of a review.
pub struct FileDiff {
    pub changed: ChangedFile,
    /// What has happened to it that its lines don't show, such as "deleted" or "renamed from a.txt".
    pub notes: Vec<String>,
}

impl FileDiff {
    /// Each run of changed lines, with the unchanged lines around it.
    pub fn hunks(&self) -> Vec<&[Line]> {
        let lines = &self.changed.lines;
        let mut ranges: Vec<std::ops::Range<usize>> = Vec::new();
        for at in (0..lines.len()).filter(|&at| lines[at].sign() != ' ') {
            let (start, end) = (at.saturating_sub(CONTEXT), lines.len().min(at + CONTEXT + 1));
            match ranges.last_mut() {
                Some(last) if start <= last.end => last.end = end,
                _ => ranges.push(start..end),
            }
        }
        ranges.into_iter().map(|range| &lines[range]).collect()
    }

    fn changes_only_whitespace(&self) -> bool {
        self.notes.is_empty() && self.changed.lines.iter().all(|it| it.is_same_but_for_spacing)
    }
}

/// `description` and `why` are HTML, or in the book Markdown.
pub fn review(description: &str, files: &[FileDiff], decision: Decision, why: &str) -> String {
    let is_open = files.len() <= FEW_FILES;
    let files: String = files.iter().map(|it| file(it, is_open)).collect();
    let answer = if decision == Decision::Merge { "Merge it." } else { "Send it back." };
    // The browser saves a decision under this, so it's forgotten if the review changes.
    let key = fingerprint(&format!("{decision}{description}{files}"));
    format!(
        "<div class=\"review\" data-key=\"{key}\" data-decision=\"{decision}\">\n\
         {description}<div class=\"files\">{files}</div>\
         <details class=\"answer\"><summary>The answer</summary>\n\n\
         <strong>{answer}</strong> {why}\n\n</details></div>\n"
    )
}

fn file(diff: &FileDiff, is_open: bool) -> String {
    let ChangedFile { path, is_pending, lines } = &diff.changed;
    let count = |sign| lines.iter().filter(|line| line.sign() == sign).count();
    let mut facts = diff.notes.clone();
    if *is_pending {
        facts.push("pending".into());
    }
    facts.push(format!("+{}\u{a0}−{}", count('+'), count('-')));

    let mut rows = String::new();
    for hunk in diff.hunks() {
        if hunk[0].old > Some(1) {
            rows += "<div class=\"gap\"></div>";
        }
        rows.extend(hunk.iter().map(line));
    }
    let spacing = if diff.changes_only_whitespace() { " spacing" } else { "" };
    let open = if is_open { " open" } else { "" };
    let digits = lines.len().to_string().len().max(3);
    format!(
        "<details class=\"file{spacing}\"{open}><summary>{} <small>{}</small></summary>\
         <div class=\"lines\" style=\"--digits: {digits}\">{rows}</div></details>",
        text(path),
        text(&facts.join(", ")),
    )
}

pub fn line(line: &Line) -> String {
    let tag = diff_tag(line.sign());
    let marked = |(has_changed, piece): &(bool, String)| match has_changed {
        true => format!("<b>{}</b>", text(piece)),
        false => text(piece),
    };
    let words: String = line.pieces.iter().map(marked).collect();
    let number = line.new.or(line.old).unwrap_or_default();
    let is_long = words.len() > LONG_LINE;
    // A long line scrolls, so the keyboard must be able to reach it.
    let focus = if is_long { " tabindex=\"0\"" } else { "" };
    let classes = [
        (line.sign() == '+', " added"),
        (line.sign() == '-', " removed"),
        (line.is_same_but_for_spacing, " spacing"),
        (is_long, " long"),
        (line.shows_bug && !line.is_beside_gap, " bug"),
        (line.is_beside_gap, " beside-gap"),
    ];
    let classes: String = classes.iter().filter(|(has, _)| *has).map(|(_, it)| *it).collect();
    format!(
        "<div class=\"line{classes}\" data-number=\"{number}\"><{tag}{focus}>{words}&#10;</{tag}></div>"
    )
}

/// One line of anybody's text, as HTML.
pub fn text(line: &str) -> String {
    escape(&visible(line))
}

/// Spells out each character that a browser or a terminal would hide, or would obey.
pub fn visible(line: &str) -> String {
    let mut shown = String::with_capacity(line.len());
    for character in line.chars() {
        let changes_direction = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let has_no_width = matches!(character, '\u{200b}' | '\u{2028}' | '\u{2029}' | '\u{feff}');
        match character {
            '\t' => shown.push('\t'),
            '\r' => shown += "<CR>",
            '\n' => shown += "<LF>",
            '\u{1b}' => shown += "<ESC>",
            _ if character.is_control() || changes_direction || has_no_width => {
                shown += &format!("<U+{:04X}>", u32::from(character));
            }
            _ => shown.push(character),
        }
    }
    shown
}
