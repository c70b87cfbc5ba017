//! The project's own files as they were when this program was compiled, so that a listing and
//! its output always come from the same code, and an installed program needs no checkout.

mod fingerprint;
mod region;

pub use fingerprint::fingerprint;
pub use region::region;

use anyhow::{Context, Result};
use std::collections::BTreeMap;

pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The file at `path`, or every file in that folder, with paths from the project's root.
pub fn under(path: &str) -> impl Iterator<Item = (&'static str, &'static [u8])> {
    FILES.iter().copied().filter(move |(file, _)| {
        file.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    })
}

/// A text file, with `\n` line endings however it was checked out.
pub fn text(path: &str) -> Result<String> {
    let file = FILES.iter().find(|(file, _)| *file == path);
    let (_, bytes) = file.with_context(|| format!("there is no file {path}"))?;
    Ok(str::from_utf8(bytes)?.replace("\r\n", "\n"))
}

/// The text that `snapshots/<name>.snap` holds below insta's header.
pub fn snapshot(name: &str) -> Result<String> {
    let file = text(&format!("snapshots/{name}.snap"))?;
    Ok(file.split_once("\n---\n").with_context(|| format!("{name} has no header"))?.1.into())
}

/// The text files in a folder, by their paths within it.
pub fn folder(path: &str) -> Result<BTreeMap<String, String>> {
    under(path).map(|(file, _)| Ok((file[path.len() + 1..].to_string(), text(file)?))).collect()
}
