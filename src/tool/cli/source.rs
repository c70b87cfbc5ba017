//! Where input comes from: an argument, a file or a pipe.

use super::args::LabelingSource;
use super::labeling::find_labeling;
use anyhow::{Context, Result, bail, ensure};
use crab_cups::chapters::ch01_rules::Labeling;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

const MAX_BYTES: u64 = 16 << 20;

pub fn labeling(source: &LabelingSource) -> Result<Labeling> {
    let argument = source.labeling.join(" ");
    if source.labeling.is_empty() {
        let how =
            "give a labeling, as in `crab-cups solve 389125467`, or use --file PATH or a pipe";
        let found = labeling_in(&text(source.file.as_deref(), how)?);
        return match &source.file {
            Some(path) => found.with_context(|| path.display().to_string()),
            None => found,
        };
    }
    if argument.parse::<Labeling>().is_err() && Path::new(&argument).is_file() {
        bail!("{argument} is a file; to read it, use --file {argument}");
    }
    let is_like_a_path = Path::new(&argument)
        .extension()
        .is_some_and(|it| it.to_string_lossy().starts_with(char::is_alphabetic))
        || argument.contains(['/', '\\']);
    match labeling_in(&argument) {
        Err(error) if is_like_a_path => bail!("{error}; to read a file, use --file {argument}"),
        found => found,
    }
}

pub fn labeling_in(text: &str) -> Result<Labeling> {
    let found = find_labeling(text)?;
    if let Some(note) = found.note {
        super::tell("note", &note);
    }
    Ok(found.labeling)
}

/// The text of a file, or of standard input. On a terminal, `how` is said in place of waiting.
pub fn text(file: Option<&Path>, how: &str) -> Result<String> {
    match file.filter(|path| *path != "-") {
        Some(path) if path.is_dir() => bail!("{} is a folder, not a file", path.display()),
        Some(path) => File::open(path)
            .map_err(anyhow::Error::from)
            .and_then(decode)
            .with_context(|| format!("cannot read {}", path.display())),
        None if io::stdin().is_terminal() => bail!("{how}"),
        None => decode(io::stdin()).context("cannot read the piped input"),
    }
}

/// From bytes to text with `\n` line endings.
fn decode(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is over the limit of 16 MiB");

    // This obeys a byte-order mark. Digits are the same in every legacy code page.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], ""))
}
