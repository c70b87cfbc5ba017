//! From bytes to text with `\n` line endings.

use anyhow::{Result, ensure};
use std::io::Read;

const MAX_BYTES: u64 = 16 << 20;

pub fn decode(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is over the limit of 16 MiB");

    // This obeys a byte-order mark. Digits are the same in every legacy code page.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}'], ""))
}
