//! Reads one station's log. A line is a date, an hour and a temperature: `2024-03-01 6 4.5`.

use std::collections::HashSet;
use std::fs::File;
use std::hash::Hash;
use std::io::{self, BufReader, Read};
use std::path::Path;

#[derive(Default)]
pub struct Station {
    pub name: String,
    pub readings: Vec<Reading>,
    pub complaints: Vec<String>,
}

pub struct Reading {
    pub time: Time,
    pub degrees: f64,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Time {
    pub date: String,
    pub hour: u8,
}

pub fn load(path: &Path) -> Station {
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut station = Station { name, ..Station::default() };
    match File::open(path).and_then(read_lines) {
        Ok(lines) => {
            for line in lines {
                match parse(&line) {
                    Some(reading) => station.readings.push(reading),
                    None => station.complaints.push(format!("{}: bad line {line}", path.display())),
                }
            }
        }
        Err(error) => station.complaints.push(format!("{}: {error}", path.display())),
    }
    station.readings = without_repeats(station.readings, |reading| reading.time.clone());
    station
}

/// Some stations end a line with `\r` alone, which `lines()` does not know.
pub fn read_lines(file: impl Read) -> io::Result<Vec<String>> {
    let (mut lines, mut line) = (Vec::new(), Vec::new());
    for byte in BufReader::new(file).bytes().chain([Ok(b'\n')]) {
        match byte? {
            b'\r' | b'\n' if line.is_empty() => {}
            b'\r' | b'\n' => {
                lines.push(String::from_utf8_lossy(&line).into_owned());
                line.clear();
            }
            byte => line.push(byte),
        }
    }
    Ok(lines)
}

fn parse(line: &str) -> Option<Reading> {
    let (date, rest) = line.split_once(' ')?;
    let (hour, degrees) = rest.split_once(' ')?;
    let time = Time { date: date.to_string(), hour: hour.parse().ok()? };
    Some(Reading { time, degrees: degrees.parse().ok()? })
}

/// A station sends a reading again if it hears no reply. The first one counts.
pub fn without_repeats<T, K: Eq + Hash>(readings: Vec<T>, time: impl Fn(&T) -> K) -> Vec<T> {
    let (mut kept, mut seen) = (readings, HashSet::new());
    kept.retain(|reading| seen.insert(time(reading)));
    kept
}
