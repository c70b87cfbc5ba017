//! Limits on the work that the program does.

use super::report;
use super::station::{self, Reading, Station, Time};
use std::io::{self, Read, Write};

/// Stands in for a file, and counts the calls that would have gone to the system.
struct Counted<T> {
    inner: T,
    calls: usize,
}

impl<T: Read> Read for Counted<T> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        self.inner.read(bytes)
    }
}

impl<T: Write> Write for Counted<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        self.inner.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

fn thousand_days() -> Vec<Reading> {
    let reading = |day| Reading { time: Time { date: format!("day{day}"), hour: 0 }, degrees: 4.5 };
    (0..1_000).map(reading).collect()
}

#[test]
fn a_log_is_read_in_large_pieces() {
    let log = "2024-03-01 6 4.5\n".repeat(1_000);
    let mut file = Counted { inner: log.as_bytes(), calls: 0 };
    assert_eq!(station::read_lines(&mut file).unwrap().len(), 1_000);
    assert!(file.calls < 100, "{} reads", file.calls);
}

#[test]
fn the_report_is_written_in_large_pieces() {
    let station = Station { readings: thousand_days(), ..Station::default() };
    let mut screen = Counted { inner: Vec::new(), calls: 0 };
    let mut table = Counted { inner: Vec::new(), calls: 0 };
    report::write([station].into_iter(), &mut screen, &mut table).unwrap();
    assert!(screen.calls + table.calls < 100, "{} and {} writes", screen.calls, table.calls);
}

thread_local! {
    static COMPARISONS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

impl PartialEq for Time {
    fn eq(&self, other: &Time) -> bool {
        COMPARISONS.set(COMPARISONS.get() + 1);
        self.date == other.date && self.hour == other.hour
    }
}

#[test]
fn repeats_are_found_without_a_search() {
    COMPARISONS.set(0);
    assert_eq!(station::without_repeats(thousand_days()).len(), 1_000);
    assert!(COMPARISONS.get() < 10_000, "{} comparisons", COMPARISONS.get());
}
