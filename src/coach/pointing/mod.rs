//! Which line does a reviewer mean? When that's in doubt the coach asks, and records nothing.

mod by_number;
mod by_words;

use crate::notes::{ChangedFile, Line, Task};
use crate::{Result, files};
use serde::{Deserialize, Serialize};
use std::io::{IsTerminal, stdin};

const HOW: &str = "Paste the line, or give its file and number, as in src/lib.rs:12.";
const IF_MISSING: &str = "If a line is missing, name its old version, or a line next to the gap.";
const MOST_LISTED: usize = 12;

/// The lines at the top of a drill's snapshot file, which insta's diff neither shows nor counts.
const SNAPSHOT_HEADER: usize = 3;

/// What the reviewer has been reading.
pub struct Commit {
    /// The task's folder.
    pub folder: String,
    pub files: Vec<ChangedFile>,
    /// The text of `commit.diff`, which only a drill has.
    pub diff: Option<String>,
}

/// The line that a reviewer named.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct NamedLine {
    pub path: String,
    /// With its sign, as in a diff.
    pub text: String,
    pub shows_bug: bool,
    pub is_beside_gap: bool,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    file: &'a ChangedFile,
    line: &'a Line,
}

/// The error is a question for the reviewer.
type Answer = std::result::Result<NamedLine, String>;

/// On a terminal it keeps asking. Anywhere else, a question is an error.
pub fn named_line(task: &Task, mut typed: String) -> Result<NamedLine> {
    let kept = format!("coach/tasks/{}", task.name);
    let commit = Commit {
        folder: task.folder.clone(),
        files: serde_json::from_str(&files::text(format!("{kept}/change.json"))?)?,
        diff: files::text(format!("{kept}/starter/commit.diff")).ok(),
    };
    loop {
        let question = match commit.line_meant_by(typed.trim()) {
            Ok(line) => return Ok(line),
            Err(question) => question,
        };
        typed.clear();
        if stdin().is_terminal() {
            say!("{question}");
            stdin().read_line(&mut typed)?;
        }
        if typed.trim().is_empty() {
            let again = format!("cargo coach send-back {} 'LINE'", task.name);
            return Err(format!("{question}\nNothing has been recorded. Run: {again}").into());
        }
    }
}

impl Commit {
    pub fn line_meant_by(&self, typed: &str) -> Answer {
        if typed.is_empty() {
            return Err(format!("Which line shows the bug? {HOW}"));
        }
        let whole_lines = by_words::whole_lines(self, typed);
        if by_words::is_pasted(typed, &whole_lines) {
            return the_only_line(typed, &whole_lines);
        }
        if let Some(readings) = by_number::readings(self, typed) {
            return the_likeliest_line(typed, &readings);
        }
        if by_number::lacks_a_file(typed) {
            return Err(format!("{typed:?} doesn't say which file. {HOW}\n{IF_MISSING}"));
        }
        if let Some(readings) = by_words::from_word_diff(self, typed) {
            return the_likeliest_line(typed, &readings);
        }
        the_only_line(typed, &by_words::lines_containing(self, typed))
    }

    /// Every line that a reviewer could have seen.
    fn places(&self) -> Vec<Place<'_>> {
        let mut places = Vec::new();
        for file in &self.files {
            let lines = file.lines.iter().skip(uncounted_lines(file));
            places.extend(lines.map(|line| Place { file, line }));
        }
        places
    }
}

/// A reviewer reads a pending snapshot in insta's diff, and anything else in git's.
fn uncounted_lines(file: &ChangedFile) -> usize {
    if file.is_pending { SNAPSHOT_HEADER } else { 0 }
}

/// Lines that read differently always get the question, so that being asked gives nothing away.
fn the_only_line(typed: &str, places: &[Place]) -> Answer {
    let Some(best) = places.iter().min_by_key(|place| place.line.is_beside_gap) else {
        return Err(not_found(typed));
    };
    let is_alike = |place: &Place| {
        by_words::read_alike(place.line, best.line) && place.line.shows_bug == best.line.shows_bug
    };
    if places.iter().all(is_alike) { Ok(best.named()) } else { Err(which_of(places)) }
}

/// The first reading is the one on the reviewer's screen. It's held against them only if no other
/// reading would have made them right.
fn the_likeliest_line(typed: &str, readings: &[Place]) -> Answer {
    let Some(first) = readings.first() else { return Err(not_found(typed)) };
    if readings.iter().any(|place| place.file.path != first.file.path) {
        return Err(which_of(readings));
    }
    if first.line.shows_bug || readings.iter().all(|place| !place.line.shows_bug) {
        return Ok(first.named());
    }
    Err(which_of(readings))
}

fn not_found(typed: &str) -> String {
    format!(
        "The coach can't find {typed:?} in the files that this commit changes.\n{HOW}\n{IF_MISSING}"
    )
}

fn which_of(places: &[Place]) -> String {
    let mut question = format!("That could mean {} lines:\n", places.len());
    for place in places.iter().take(MOST_LISTED) {
        question += &format!("    {}  {}\n", place.address(), place.named().text);
    }
    if places.len() > MOST_LISTED {
        question += &format!("    and {} more\n", places.len() - MOST_LISTED);
    }
    question + "Which one? Copy its file and number from this list, with the + or -."
}

impl Place<'_> {
    fn named(&self) -> NamedLine {
        NamedLine {
            path: self.file.path.clone(),
            text: format!("{}{}", self.line.sign(), self.line.text()),
            shows_bug: self.line.shows_bug,
            is_beside_gap: self.line.is_beside_gap,
        }
    }

    /// This names no other line.
    fn address(&self) -> String {
        let (side, number) = match self.line.new {
            Some(number) => ('+', number),
            None => ('-', self.line.old.unwrap_or_default()),
        };
        format!("{}:{side}{}", self.file.path, number - uncounted_lines(self.file))
    }
}
