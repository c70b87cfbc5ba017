//! Which line does a reviewer mean? Where that is in doubt, the coach asks.

use crate::notes::{ChangedFile, Line, Task};
use crate::{Result, files};
use std::io::{IsTerminal, stdin};
use std::path::Path;

const HOW: &str = "Give some of its words, or its file and number, as in src/lib.rs:12.";
const MOST_LISTED: usize = 12;

/// What to add to a number that a reviewer has read, to get the line of the stored snapshot. insta's
/// screen does not count the header, and the files that it writes have a longer one.
const PENDING_SHIFTS: [isize; 4] = [3, 0, -1, -2];

type Place<'a> = (&'a ChangedFile, &'a Line);

/// Whether the line that the reviewer points at shows a fault. It is an error to point at none.
pub fn shows_fault(task: &Task, mut typed: String) -> Result<bool> {
    let change = files::text(format!("coach/tasks/{}/change.json", task.name))?;
    let change: Vec<ChangedFile> = serde_json::from_str(&change)?;
    loop {
        let question = match meant(task, &change, typed.trim()) {
            Ok(shows_fault) => return Ok(shows_fault),
            Err(question) => question,
        };
        typed.clear();
        if stdin().is_terminal() {
            say!("{question}");
            stdin().read_line(&mut typed)?;
        }
        if typed.trim().is_empty() {
            let again = format!("cargo coach send-back {} \"LINE\"", task.name);
            return Err(format!("{question}\nNothing is decided until you run: {again}").into());
        }
    }
}

/// The error is a question for the reviewer.
pub fn meant(
    task: &Task,
    change: &[ChangedFile],
    typed: &str,
) -> std::result::Result<bool, String> {
    if typed.is_empty() {
        return Err(format!("Which line shows the fault? {HOW}"));
    }
    let all =
        Vec::from_iter(change.iter().flat_map(|it| it.lines.iter().map(move |line| (it, line))));
    let numbered = by_number(task, &all, typed);
    let places = numbered.clone().unwrap_or_else(|| by_words(&all, typed));
    let Some((_, first)) = places.first() else {
        return Err(format!("No file that the commit changes has a line like {typed:?}. {HOW}"));
    };
    // Words that fit unlike lines always get the question, so that being asked gives nothing away.
    let is_one_line = numbered.is_some() || places.iter().all(|it| it.1.text() == first.text());
    if is_one_line && places.iter().all(|(_, line)| line.shows_fault == first.shows_fault) {
        return Ok(first.shows_fault);
    }
    let listed = places.iter().take(MOST_LISTED).map(|(file, line)| {
        let number = line.new.map_or(format!("-{}", line.old.unwrap_or(0)), |it| format!("+{it}"));
        format!("    {}:{number}  {}{}\n", file.path, line.sign(), line.text())
    });
    Err(format!(
        "That could mean {} lines, since words repeat, and insta, git and an editor number lines \
        differently.\n{}Give more of its words, or copy its place from this list, with the + or -.",
        places.len(),
        String::from_iter(listed)
    ))
}

/// `FILE:12` may be from either side of a diff, `FILE:-12` is from the old, and `FILE:+12` the new.
fn by_number<'a>(task: &Task, all: &[Place<'a>], typed: &str) -> Option<Vec<Place<'a>>> {
    let (path, number) = typed.rsplit_once([':', ' '])?;
    let path = path.replace('\\', "/");
    let is_named = |file: &ChangedFile| {
        Path::new(&task.folder).join(&file.path).ends_with(path.trim_end_matches(".new"))
    };
    all.iter().find(|(file, _)| !path.is_empty() && is_named(file))?;
    let wanted = number.parse::<isize>().ok()?.unsigned_abs();
    let fits = |(file, line): &&Place| match number.chars().next() {
        Some('+') => line.new == Some(wanted),
        Some('-') => line.old == Some(wanted),
        _ => (if file.is_pending { &PENDING_SHIFTS[..] } else { &[0] }).iter().any(|&shift| {
            [line.old, line.new].contains(&Some(wanted.saturating_add_signed(shift)))
        }),
    };
    Some(all.iter().filter(|(file, _)| is_named(file)).filter(fits).copied().collect())
}

/// A line that is pasted from insta or git may bring its margin and its sign with it.
fn by_words<'a>(all: &[Place<'a>], typed: &str) -> Vec<Place<'a>> {
    let bare = |text: &str| text.split_whitespace().collect::<String>();
    let having = |words: &str| {
        let has =
            |(_, line): &&Place| bare(&format!("{}{}", line.sign(), line.text())).contains(words);
        Vec::from_iter(all.iter().filter(has).copied())
    };
    let words = bare(typed.rsplit('│').next().unwrap_or(typed));
    let places = having(&words);
    if places.is_empty() {
        having(words.strip_prefix(['+', '-']).unwrap_or(&words))
    } else {
        places
    }
}
