//! From bytes to text with `\n` line endings.

use anyhow::{Result, ensure};
use std::io::Read;

const MAX_BYTES: u64 = 16 << 20;

pub fn decode(reader: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is over the limit of 16 MiB");

    let text = match bytes.as_slice() {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // Digits are the same in every legacy code page, so a title in one does no harm.
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    // Terminals leave escapes and backspaces in a log, and DOS ends a file with Ctrl-Z.
    let is_binary = |c: char| c.is_ascii_control() && !"\x07\x08\t\n\x0b\x0c\r\x1a\x1b".contains(c);
    ensure!(
        !text.contains(is_binary),
        "it is binary data, not text; save it as UTF-8, or as UTF-16 with a byte-order mark"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{feff}', '\u{200b}', '\x1a'], ""))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, odd) = bytes.as_chunks();
    ensure!(odd.is_empty(), "it is UTF-16 that has been cut short");
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units))
}
