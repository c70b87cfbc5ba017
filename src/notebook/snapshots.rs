//! Blocks that come from `snapshots/`, which the tests keep true.

use super::directive::Directive;
use super::html;
use crate::embedded;
use anyhow::{Context, Result, bail};

pub fn snapshot(directive: &mut Directive) -> Result<String> {
    let range: Option<String> = directive.option("lines")?;
    let caption = directive.option("caption")?;
    let with_header = directive.option("header")?.unwrap_or(false);
    let name = directive.word("a snapshot's name")?;
    let path = format!("snapshots/{name}.snap");
    let text = if with_header { embedded::text(&path)? } else { embedded::snapshot(&name)? };
    let text = match range {
        Some(range) => cut_to_lines(&text, &range)?,
        None => text,
    };
    Ok(html::code(&caption.unwrap_or(path), "plaintext", &text))
}

/// `range` is such as `5-8`, counted from 1.
fn cut_to_lines(text: &str, range: &str) -> Result<String> {
    let (first, last) = range.split_once('-').context("write lines=FIRST-LAST")?;
    let lines: Vec<&str> = text.lines().collect();
    let chosen = lines.get(first.parse::<usize>()?.saturating_sub(1)..last.parse()?);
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

/// A workshop drill as it really ran, for the reader to judge. `part=answer` gives the answer alone.
pub fn drill(directive: &mut Directive) -> Result<String> {
    let only_answer = directive.option::<String>("part")?.is_some_and(|part| part == "answer");
    let name = directive.word("a drill")?;
    let record = embedded::snapshot(&format!("workshop_{name}"))?;
    let section = |title: &str| {
        let (_, rest) = record
            .split_once(&format!("=== {title}\n"))
            .with_context(|| format!("{name} has no {title}"))?;
        anyhow::Ok(rest.split("\n=== ").next().unwrap_or(rest).trim_end())
    };
    let (decision, why) = (section("decision")?, section("why")?);
    if only_answer {
        return Ok(format!("**{name}: {decision}.** {}", why.replace("\n\n", "\n")));
    }

    let mut page = html::code(&format!("{name}: the commit message"), "text", section("message")?);
    page += "\n";
    page += &match section("snapshot")? {
        "" => "The tests pass, so insta has nothing to show.\n".to_string(),
        lines => html::diff("The snapshot: − stored, + new", lines),
    };
    page += &format!(
        "\n{}\n",
        html::fold("The commit itself", &html::diff("commit.diff", section("commit")?))
    );
    page += "<div class=\"choice\">\n";
    for (choice, label) in [("accept", "Accept"), ("reject", "Reject")] {
        let verdict =
            if choice == decision { "Yes.".to_string() } else { format!("No, {decision} it.") };
        page += &format!(
            "<details name=\"{name}\"><summary>{label}</summary>\n\n**{verdict}** {why}\n\n</details>\n"
        );
    }
    Ok(page + "</div>\n")
}
