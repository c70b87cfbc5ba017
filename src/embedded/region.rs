//! Finds a region of rustfmt's output by how its first line starts, so the source needs no markers.

use anyhow::{Result, bail};
use std::ops::Range;

/// A name such as `fn start` gives that item, with its comments and attributes. A name that starts
/// with `//` gives that comment and the code below it, down to a blank line or the end of the block.
pub fn region(lines: &[&str], name: &str) -> Result<Range<usize>> {
    let is_named = |line: &str| {
        let line = line.trim_start().trim_start_matches("pub ").trim_start_matches("pub(super) ");
        line.strip_prefix(name)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    let found: Vec<usize> = (0..lines.len()).filter(|&at| is_named(lines[at])).collect();
    let [first] = found[..] else {
        bail!("{} lines start with `{name}`, and a region needs exactly one", found.len());
    };
    let indent = |at: usize| lines[at].len() - lines[at].trim_start().len();
    let mut below = first..lines.len();

    if name.starts_with("//") {
        let end = below.find(|&at| lines[at].is_empty() || indent(at) < indent(first));
        return Ok(first..end.unwrap_or(lines.len()));
    }
    let is_preamble =
        |at: &usize| ["//", "#["].iter().any(|mark| lines[*at].trim_start().starts_with(mark));
    let start = (0..first).rev().take_while(is_preamble).last().unwrap_or(first);
    // A value that rustfmt has put on a line of its own ends one level in.
    let is_last_level = |at: usize| indent(at) == indent(first) || lines[first].ends_with('=');
    let ends_item = |at: usize| is_last_level(at) && lines[at].ends_with(['}', ';']);
    let mut below = below.take_while(|&at| lines[at].is_empty() || indent(at) >= indent(first));
    match below.find(|&at| ends_item(at)) {
        Some(last) => Ok(start..last + 1),
        None => bail!("`{name}` never ends"),
    }
}
