//! Gives every file a text that can be diffed, whatever it holds. A file that can't be shown is
//! described in one line, which changes when the file does.

use super::git::{Entry, Repository};
use super::limits;
use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use std::collections::{BTreeMap, BTreeSet};

/// Texts by the hashes of their objects.
pub struct Contents(BTreeMap<String, String>);

impl Contents {
    pub fn read<'a>(
        repository: &Repository,
        entries: impl Iterator<Item = &'a Entry>,
    ) -> Result<Contents> {
        let (mut texts, mut files) = (BTreeMap::new(), BTreeSet::new());
        for entry in entries {
            if entry.is_submodule() {
                texts.insert(entry.object.clone(), format!("[submodule at {}]\n", entry.object));
            } else {
                files.insert(entry.object.as_str());
            }
        }

        let files = Vec::from_iter(files);
        let (mut to_read, mut total) = (Vec::new(), 0);
        for (&object, size) in files.iter().zip(repository.sizes(&files)?) {
            if size > limits::BYTES_OF_ONE_FILE {
                texts.insert(object.into(), described("file too large to show", size, object));
            } else {
                to_read.push(object);
                total += size;
            }
        }
        limits::check_bytes(total)?;

        for (&object, bytes) in to_read.iter().zip(repository.contents(&to_read)?) {
            let text = as_text(&bytes);
            let text = text.unwrap_or_else(|| described("binary file", bytes.len(), object));
            texts.insert(object.into(), text);
        }
        Ok(Contents(texts))
    }

    /// A file that doesn't exist is empty.
    pub fn of(&self, entry: Option<&Entry>) -> &str {
        entry.and_then(|entry| self.0.get(&entry.object)).map_or("", String::as_str)
    }
}

fn described(what: &str, size: usize, object: &str) -> String {
    format!("[{what}, {size} bytes, hash {object:.12}]\n")
}

/// `None` for a binary file, which git too recognises by a zero byte.
fn as_text(bytes: &[u8]) -> Option<String> {
    if let Some((encoding, mark_length)) = Encoding::for_bom(bytes)
        && encoding != UTF_8
    {
        let utf_16 = &bytes[mark_length..];
        return Some(encoding.decode_without_bom_handling_and_without_replacement(utf_16)?.into());
    }
    (!bytes.contains(&0)).then(|| decoded(bytes))
}

/// A byte that isn't UTF-8 becomes, say, `<E9>`. The usual `�` would make all such bytes look alike.
pub fn decoded(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("<{byte:02X}>")));
    }
    text
}
