//! Blocks that come from `snapshots/`, which the tests keep true.

use super::directive::Directive;
use super::html;
use crate::embedded;
use anyhow::{Context, Result, bail, ensure};
use crab_cups::chapters::ENGINES;

pub fn snapshot(directive: &mut Directive) -> Result<String> {
    let range: Option<String> = directive.option("lines")?;
    let command: Option<String> = directive.option("command")?;
    let name = directive.word("a snapshot's name")?;
    let text = embedded::snapshot(&name)?;
    let text = match range {
        Some(range) => cut_to_lines(&text, &range)?,
        None => text,
    };
    Ok(match command {
        Some(command) => html::command(&command, "plaintext", &text),
        None => html::code(&format!("snapshots/{name}.snap"), "plaintext", &text),
    })
}

/// `range` is such as `5-8`, counted from 1.
fn cut_to_lines(text: &str, range: &str) -> Result<String> {
    let (first, last) = range.split_once('-').context("write lines=FIRST-LAST")?;
    let lines: Vec<&str> = text.lines().collect();
    let (first, last): (usize, usize) = (first.parse()?, last.parse()?);
    let chosen = (1..=last).contains(&first).then(|| lines.get(first - 1..last)).flatten();
    Ok(chosen.with_context(|| format!("there are no lines {range}"))?.join("\n"))
}

/// A snapshot that is Markdown: a result too slow to compute at every build.
pub fn table(directive: &mut Directive) -> Result<String> {
    embedded::snapshot(&directive.word("a snapshot's name")?)
}

/// `{{#compare A B}}`, where the prose says that two snapshots are the same.
pub fn compare(directive: &mut Directive) -> Result<String> {
    let (old, new) = (directive.word("a snapshot")?, directive.word("another snapshot")?);
    let text = embedded::snapshot(&old)?;
    if text != embedded::snapshot(&new)? {
        bail!("the snapshots {old} and {new} differ");
    }
    let lines = text.lines().count();
    Ok(format!(
        "<p class=\"claim\">All {lines} lines of <code>{old}.snap</code> and <code>{new}.snap</code> are the same.</p>\n"
    ))
}

/// The text under `=== TITLE` in a snapshot of several parts.
pub fn section<'a>(record: &'a str, title: &str) -> Result<&'a str> {
    let found = record.split_once(&format!("=== {title}\n"));
    let (_, rest) = found.with_context(|| format!("the snapshot has no section `{title}`"))?;
    Ok(rest.split("\n=== ").next().unwrap_or(rest).trim_end())
}

/// The names of the workshop's `drills` or `exercises`.
fn tasks(kind: &str) -> Result<Vec<String>> {
    let tables: toml::Table = embedded::text(&format!("src/workshop/{kind}.toml"))?.parse()?;
    let mut names: Vec<String> = tables.keys().cloned().collect();
    names.sort_by_key(String::len);
    Ok(names)
}

/// `{{#count drills}}`, in words.
pub fn count(directive: &mut Directive) -> Result<String> {
    let count = match directive.word("engines, exercises or drills")?.as_str() {
        "engines" => ENGINES.len(),
        kind => tasks(kind)?.len(),
    };
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    Ok(words.split(' ').nth(count).map_or(count.to_string(), String::from))
}

/// Every drill's decision, with the reason.
pub fn answers() -> Result<String> {
    let answer = |name: &String| {
        let record = embedded::snapshot(&format!("workshop_{name}"))?;
        let (decision, why) = (section(&record, "decision")?, section(&record, "why")?);
        Ok(format!("**{name}: {decision}.** {}\n\n", why.replace("\n\n", "\n")))
    };
    tasks("drills")?.iter().map(answer).collect()
}

/// A workshop drill as it really ran, for the reader to judge.
pub fn drill(directive: &mut Directive) -> Result<String> {
    let name = directive.word("a drill")?;
    let record = embedded::snapshot(&format!("workshop_{name}"))?;
    let section = |title| section(&record, title);
    let (decision, why) = (section("decision")?, section("why")?);

    let mut page = html::code(&format!("{name}: the commit message"), "text", section("message")?);
    page += "\n";
    page += &match (section("tests")?, section("snapshot")?) {
        ("pass", _) => "The tests pass, so insta has nothing to show.\n".to_string(),
        (_, lines) => {
            ensure!(!lines.is_empty(), "{name} fails, but not with a diff that the book can show");
            html::diff("The snapshots: − stored, + new", lines)
        }
    };
    page += &format!(
        "\n{}\n",
        html::fold("The commit itself", &html::diff("commit.diff", section("commit")?))
    );
    page += "<div class=\"choice\">\n";
    for (choice, label) in [("merge", "Merge it"), ("send-back", "Send it back")] {
        let verdict = if choice == decision { "Yes." } else { "No." };
        page += &format!(
            "<details name=\"{name}\"><summary>{label}</summary>\n\n**{verdict}** {why}\n\n</details>\n"
        );
    }
    Ok(page + "</div>\n")
}
