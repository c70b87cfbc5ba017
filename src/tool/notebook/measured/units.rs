//! Numbers as the book prints them.

use crate::tool::notebook::rounding::{grouped, rounded};
use anyhow::{Result, ensure};

/// Three significant digits: the intervals do not justify more.
pub fn figure(value: f64) -> String {
    match value {
        ..9.995 => format!("{value:.2}"),
        ..99.95 => format!("{value:.1}"),
        _ => {
            let step = 10_f64.powf((value.log10().floor() - 2.0).max(0.0));
            grouped(((value / step).round() * step) as u64)
        }
    }
}

/// The largest unit that leaves a number worth reading, and its size in nanoseconds.
pub fn unit_for(nanoseconds: f64) -> (&'static str, f64) {
    match nanoseconds {
        ..1e3 => ("ns", 1.0),
        ..1e6 => ("µs", 1e3),
        ..1e9 => ("ms", 1e6),
        ..120e9 => ("s", 1e9),
        ..7200e9 => ("minutes", 60e9),
        _ => ("hours", 3600e9),
    }
}

fn time(nanoseconds: f64) -> String {
    let (unit, size) = unit_for(nanoseconds);
    format!("{}\u{a0}{unit}", figure(nanoseconds / size))
}

/// A result for a sentence. A count is exact, and stays so.
pub fn about(id: &str, value: f64) -> String {
    let (unit, size) = unit_for(value);
    match Unit::of(id) {
        Unit::Nanoseconds => format!("about {}\u{a0}{unit}", rounded(value / size)),
        _ => quantity(id, value),
    }
}

/// What a benchmark's figures count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Nanoseconds,
    Bytes,
    Allocations,
}

impl Unit {
    pub fn of(id: &str) -> Unit {
        match id.split('/').next() {
            Some("bytes") => Unit::Bytes,
            Some("allocations") => Unit::Allocations,
            _ => Unit::Nanoseconds,
        }
    }

    pub fn require(self, id: &str) -> Result<()> {
        let unit = Unit::of(id);
        ensure!(unit == self, "`{id}` is in {unit:?}, and {self:?} are needed here");
        Ok(())
    }
}

/// A result in the unit of its benchmark.
pub fn quantity(id: &str, value: f64) -> String {
    let count = format!("{value:.1}");
    let count = count.trim_end_matches(".0");
    let plural = if count == "1" { "" } else { "s" };
    match Unit::of(id) {
        Unit::Nanoseconds => time(value),
        Unit::Bytes => format!("{count}\u{a0}byte{plural}"),
        Unit::Allocations => format!("{count}\u{a0}allocation{plural}"),
    }
}

pub fn size(bytes: u64) -> String {
    match bytes {
        ..1_048_576 => format!("{}\u{a0}KiB", bytes / 1024),
        _ => format!("{}\u{a0}MiB", bytes as f64 / 1_048_576.0),
    }
}
