//! How large a change may be. Each limit is checked before the work that it would make slow.

use anyhow::{Result, ensure};

const MIB: usize = 1 << 20;

/// A larger file is described in one line, and is never read.
pub const BYTES_OF_ONE_FILE: usize = 4 * MIB;
const BYTES: usize = 32 * MIB;
const FILES: usize = 1000;
const CHANGED_LINES: usize = 50_000;

const ADVICE: &str = "choose a --base that is closer to --head";

pub fn check_files(count: usize) -> Result<()> {
    ensure!(count <= FILES, "{count} files have changed, and the limit is {FILES}; {ADVICE}");
    Ok(())
}

pub fn check_bytes(count: usize) -> Result<()> {
    ensure!(
        count <= BYTES,
        "the changed files' versions come to {} MiB, and the limit is {} MiB; {ADVICE}",
        count.div_ceil(MIB),
        BYTES / MIB
    );
    Ok(())
}

pub fn check_changed_lines(count: usize) -> Result<()> {
    ensure!(
        count <= CHANGED_LINES,
        "at least {count} lines have changed, and the limit is {CHANGED_LINES}; {ADVICE}"
    );
    Ok(())
}
