//! `{{#listing FILE "fn name" "// A comment"}}`: regions of a source file, or all of it.

use super::directive::Directive;
use super::html;
use crate::embedded;
use anyhow::Result;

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
    Ok(html::code(&path, "rust,noplayground", &text))
}
