//! Blocks that show the project's own files.

use super::directive::Directive;
use super::html;
use super::readers_file::as_the_reader_has_it;
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use std::num::NonZeroUsize;

/// `{{#listing FILE "fn name" "// A comment"}}`: regions of a source file, or all of it.
pub fn listing(directive: &mut Directive) -> Result<String> {
    let path = directive.word("a file")?;
    let source = embedded::text(&path)?;
    let lines: Vec<&str> = source.lines().collect();
    let mut regions = Vec::new();
    for name in directive.rest() {
        let region =
            embedded::region(&lines, &name).map_err(|error| error.context(path.clone()))?;
        let indent = lines[region.start].len() - lines[region.start].trim_start().len();
        let unindented: Vec<&str> =
            lines[region].iter().map(|line| line.get(indent..).unwrap_or("")).collect();
        regions.push(unindented.join("\n"));
    }
    let text = if regions.is_empty() { source.clone() } else { regions.join("\n\n") };
    Ok(captioned(&path, &text))
}

fn captioned(path: &str, text: &str) -> String {
    let (caption, text) = as_the_reader_has_it(path, text);
    html::file(&caption, &text)
}

/// `{{#snapshot NAME first=5}}`, or with `same-as=NAME` a box that says so.
pub fn snapshot(directive: &mut Directive) -> Result<String> {
    let (first, twin) = (directive.option("first")?, directive.option::<String>("same-as")?);
    let name = directive.word("a snapshot's name")?;
    let text = embedded::snapshot(&name)?;
    let lines = Vec::from_iter(text.lines());
    let count = first.map_or(lines.len(), NonZeroUsize::get);
    let Some(twin) = twin else {
        let shown = lines.get(..count).with_context(|| format!("it has no line {count}"))?;
        return Ok(captioned(&format!("snapshots/{name}.snap"), &shown.join("\n")));
    };
    ensure!(text == embedded::snapshot(&twin)?, "the snapshots {name} and {twin} differ");
    Ok(format!(
        "<p class=\"claim\">All {} lines of <code>{name}.snap</code> and <code>{twin}.snap</code> are the same.</p>\n",
        lines.len()
    ))
}
