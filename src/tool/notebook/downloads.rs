//! The two zip files that the pages link to. They have no dates in them, and so are the same at every build.

use crate::tool::disk::File;
use crate::tool::{embedded, workshop};
use anyhow::{Context, Result};
use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub const WORKSHOP: &str = "crab-cups-workshop.zip";
const SOURCE: &str = "crab-cups-source.zip";

/// Writes those that `pages` mention. mdBook copies whatever lies beside the pages, however it is run.
pub fn write(folder: &Path, pages: &str) -> Result<()> {
    if pages.contains(WORKSHOP) && workshop::packages().is_ok() {
        let files = workshop::workspace()?;
        let files = files.iter().map(|(path, text)| (path.as_str(), text.as_bytes()));
        write_zip(&folder.join(WORKSHOP), "crab-cups-workshop", files)?;
    }
    if pages.contains(SOURCE) {
        write_zip(&folder.join(SOURCE), "crab-cups", embedded::FILES.iter().copied())?;
    }
    Ok(())
}

fn write_zip<'a>(
    path: &Path,
    folder: &str,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (file, bytes) in files {
        let quickly = SimpleFileOptions::default().compression_level(Some(1));
        zip.start_file(format!("{folder}/{file}"), quickly)?;
        zip.write_all(bytes)?;
    }
    let zip = zip.finish()?.into_inner();
    // An unchanged file is left alone, or `mdbook serve` would rebuild for ever.
    if fs::read(path).ok().as_ref() != Some(&zip) {
        let written = File::at(path).and_then(|file| file.write(zip));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
