//! Sums up each day's temperatures, from a folder with a log for each weather station.

use std::fs::{self, File};
use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    let Some(folder) = env::args().nth(1) else {
        eprintln!("usage: weather FOLDER");
        return ExitCode::from(2);
    };
    match run(&folder) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Gives the number of complaints about the logs.
fn run(folder: &str) -> io::Result<usize> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|kind| kind == "log") {
            paths.push(path);
        }
    }
    paths.sort();
    let table = File::create("days.csv")?;
    weather::report_on(&paths, io::stdout(), table)
}
