//! The directives that put a drill on a page, for the reader to judge.

pub mod markup;

use super::directive::Directive;
use super::{Page, html};
use crate::tool::workshop::notes::{ChangedFile, Drill};
use crate::tool::workshop::{self, Kind, Package, Pull};
use anyhow::{Context, Result, bail, ensure};
use markup::FileDiff;

/// `{{#drill NAME}}`: all of it, or with `part=message` or `part=why` just that. In place of a name,
/// `pulls` gives every pull request under its title, and `answers` gives every decision.
pub fn drill(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let part: Option<String> = directive.option("part")?;
    match directive.word("a drill, `pulls` or `answers`")?.as_str() {
        "pulls" => every_pull_request(page),
        "answers" => Ok(every_answer(page)),
        name => one_drill(name, part.as_deref(), page),
    }
}

fn every_pull_request(page: &mut Page) -> Result<String> {
    let mut sections = Vec::new();
    for (number, folder) in (1..).zip(Kind::Pulls.folders()?) {
        let (title, review) = (folder.table::<Pull>()?.title, one_drill(&folder.name, None, page)?);
        sections.push(format!("## {number}. {title}\n\n{review}"));
    }
    Ok(sections.join("\n\n"))
}

fn every_answer(page: &mut Page) -> String {
    let mut answers = String::new();
    for Package { task, .. } in page.or_note(workshop::packages()).unwrap_or_default() {
        if let Some(Drill { decision, why, .. }) = &task.drill {
            answers += &format!("**{}: {decision}.** {why}\n\n", task.name);
        }
    }
    answers
}

fn one_drill(name: &str, part: Option<&str>, page: &mut Page) -> Result<String> {
    let Some((package, drill)) = named(name, page)? else { return Ok(String::new()) };
    let message = html::code(&format!("{name}: the commit message"), "text", &drill.message);
    match part {
        Some("message") => return Ok(message),
        Some("why") => return Ok(drill.why.replace('\n', " ")),
        Some(part) => bail!("a drill has no part `{part}`"),
        None => {}
    }
    let tests = if package.change.iter().any(|file| file.is_pending) {
        "The tests fail, and insta offers each snapshot that is marked <em>pending</em>."
    } else {
        "The tests pass."
    };
    let files = Vec::from_iter(package.change.iter().map(with_notes));
    Ok(markup::review(&format!("{message}<p>{tests}</p>"), &files, drill.decision, &drill.why))
}

/// `{{#excerpt NAME FILE "words" 6}}`: that many lines of a drill's diff, from the first that has
/// those words. With `mark=true`, the lines that show the bug are marked.
pub fn excerpt(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let is_marked = directive.option("mark")?.unwrap_or(false);
    let (name, path) = (directive.word("a drill")?, directive.word("a file")?);
    let (words, count) = (directive.word("a line's words")?, directive.word("a count")?.parse()?);
    let Some((package, _)) = named(&name, page)? else { return Ok(String::new()) };
    let file = package.change.iter().find(|file| file.path.ends_with(&path));
    let file = file.with_context(|| format!("{name} does not change {path}"))?;
    let lines = file.lines.iter().skip_while(|line| !line.text().contains(&words)).take(count);
    let lines = Vec::from_iter(lines);
    ensure!(lines.len() == count, "{path} has not {count} lines from {words:?}");
    let shows_bug = lines.iter().any(|line| line.shows_bug && !line.is_beside_gap);
    ensure!(shows_bug || !is_marked, "none of these lines shows a bug, so there's nothing to mark");

    let rows: String = lines.into_iter().map(markup::line).collect();
    let marked = if is_marked { " marked" } else { "" };
    Ok(html::captioned(&file.path, &format!("<div class=\"lines{marked}\">{rows}</div>")))
}

/// `None` if the workshop cannot be made, which earns the page a note.
fn named(name: &str, page: &mut Page) -> Result<Option<(&'static Package, &'static Drill)>> {
    let Some(packages) = page.or_note(workshop::packages()) else { return Ok(None) };
    let package = packages.iter().find(|package| package.task.name == name);
    let found = package.and_then(|it| Some((it, it.task.drill.as_ref()?)));
    let (package, drill) = found.with_context(|| format!("there is no drill `{name}`"))?;
    let varies =
        |file: &ChangedFile| file.is_pending && file.lines.iter().all(|it| it.sign() != '+');
    ensure!(!package.change.iter().any(varies), "{name} has no diff that the book can show");
    Ok(Some((package, drill)))
}

fn with_notes(changed: &ChangedFile) -> FileDiff {
    let every_line_is = |sign| changed.lines.iter().all(|line| line.sign() == sign);
    let mut notes = Vec::new();
    if every_line_is('+') {
        notes.push("new".into());
    } else if every_line_is('-') {
        notes.push("deleted".into());
    }
    FileDiff { changed: changed.clone(), notes }
}
