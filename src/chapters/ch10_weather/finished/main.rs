//! Sums up each day's temperatures, from a folder with a log for each weather station.

mod days;
#[cfg(test)]
mod guards;
mod report;
mod station;

use std::fs::{self, File};
use std::process::ExitCode;
use std::sync::mpsc;
use std::{env, io, thread};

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
    let (sender, receiver) = mpsc::sync_channel(2);
    thread::scope(|scope| {
        scope.spawn(move || paths.iter().try_for_each(|path| sender.send(station::load(path))));
        report::write(receiver.into_iter(), io::stdout(), table)
    })
}
