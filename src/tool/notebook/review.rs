//! Drills for the reader to judge on the page. `book/review/review.js` takes the decision.

use super::Page;
use super::directive::Directive;
use super::html::{self, escape};
use crate::tool::workshop::notes::{ChangedFile, Decision, Drill, Line};
use crate::tool::workshop::{self, Kind, Package, Pull};
use anyhow::{Context, Result, bail, ensure};

/// With more files than this, they start as a list of names.
const FEW_FILES: usize = 8;
/// How many lines that have not changed are shown on each side of one that has.
const CONTEXT: usize = 3;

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
    let open = if package.change.len() <= FEW_FILES { " open" } else { "" };
    let files: String = package.change.iter().map(|it| file(it, open)).collect();
    let answer = if drill.decision == Decision::Merge { "Merge it." } else { "Send it back." };
    Ok(format!(
        "<div class=\"review\" data-decision=\"{}\">\n{message}<p>{tests}</p><div class=\"files\">{files}</div>\
         <details class=\"answer\"><summary>The answer</summary>\n\n**{answer}** {}\n\n</details></div>\n",
        drill.decision, drill.why
    ))
}

/// `{{#excerpt NAME FILE "words" 6}}`: that many lines of a drill's diff, from the first that has those words.
pub fn excerpt(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let (name, path) = (directive.word("a drill")?, directive.word("a file")?);
    let (words, count) = (directive.word("a line's words")?, directive.word("a count")?.parse()?);
    let Some((package, _)) = named(&name, page)? else { return Ok(String::new()) };
    let file = package.change.iter().find(|file| file.path.ends_with(&path));
    let file = file.with_context(|| format!("{name} does not change {path}"))?;
    let lines = file.lines.iter().skip_while(|line| !line.text().contains(&words)).take(count);
    let lines = Vec::from_iter(lines.map(line));
    ensure!(lines.len() == count, "{path} has not {count} lines from {words:?}");
    Ok(html::captioned(&file.path, &format!("<div class=\"lines\">{}</div>", lines.concat())))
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

fn file(ChangedFile { path, is_pending, lines }: &ChangedFile, open: &str) -> String {
    let count = |sign| lines.iter().filter(|line| line.sign() == sign).count();
    let is_shown = |at: usize| {
        let near = lines.iter().take(at + CONTEXT + 1).skip(at.saturating_sub(CONTEXT));
        near.map(Line::sign).any(|sign| sign != ' ')
    };
    let mut rows = String::new();
    for at in (0..lines.len()).filter(|&at| is_shown(at)) {
        if at > 0 && !is_shown(at - 1) {
            rows += "<div class=\"gap\"></div>";
        }
        rows += &line(&lines[at]);
    }
    let state = if *is_pending {
        "pending, "
    } else if count('+') == lines.len() {
        "new, "
    } else {
        ""
    };
    format!(
        "<details class=\"file\"{open}><summary>{} <small>{state}+{} −{}</small></summary>\
         <div class=\"lines\">{rows}</div></details>",
        escape(path),
        count('+'),
        count('-')
    )
}

fn line(line: &Line) -> String {
    let tag = html::diff_tag(line.sign());
    let marked = |(has_changed, piece): &(bool, String)| match has_changed {
        true => format!("<b>{}</b>", escape(piece)),
        false => escape(piece),
    };
    let text: String = line.pieces.iter().map(marked).collect();
    let number = line.new.or(line.old).unwrap_or_default();
    let spacing = if line.is_same_but_for_spacing { " spacing" } else { "" };
    let fault = if line.shows_fault { " data-fault" } else { "" };
    format!(
        "<div class=\"line{spacing}\" data-number=\"{number}\"{fault}><{tag}>{text}&#10;</{tag}></div>"
    )
}
