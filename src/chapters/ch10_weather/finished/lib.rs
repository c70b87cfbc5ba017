//! All of the program but its `main`, so that tests can call it.

mod days;
pub mod report;
pub mod station;

use std::io::{self, Write};
use std::path::PathBuf;

/// Gives the number of complaints about the logs.
pub fn report_on(paths: &[PathBuf], screen: impl Write, table: impl Write) -> io::Result<usize> {
    let stations = paths.iter().map(|path| station::load(path));
    report::write(stations, screen, table)
}
