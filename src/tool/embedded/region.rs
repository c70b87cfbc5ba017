//! Finds a region of rustfmt's output by how its first line starts, so the source needs no markers.

use anyhow::{Result, bail};
use std::ops::Range;

/// A name such as `fn start` gives that item, with its comments and attributes. A name that starts
/// with `//` gives that comment and the code below it, down to the next comment that opens a
/// paragraph at the same depth, or the end of the block.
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
        let opens_paragraph = |at: usize| {
            let is_comment = lines[at].trim_start().starts_with("//");
            at > first && is_comment && indent(at) == indent(first) && lines[at - 1].is_empty()
        };
        let leaves_block = |at: usize| !lines[at].is_empty() && indent(at) < indent(first);
        let end = below.find(|&at| opens_paragraph(at) || leaves_block(at)).unwrap_or(lines.len());
        return Ok(first..end - usize::from(lines[end - 1].is_empty()));
    }
    // A long attribute has its values one level in, and closes on a line of its own.
    let is_preamble = |&at: &usize| {
        let is_marked =
            ["//", "#[", ")]"].iter().any(|mark| lines[at].trim_start().starts_with(mark));
        is_marked || indent(at) > indent(first)
    };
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
