//! Hints, verdicts and resets for the workshop.
//!
//! `commands` reads the command line, and `verdict` decides which checks a task gets. A check that
//! finds something wrong returns an `Objection`, which `wording` puts into words.

/// Like `println!`, but a closed pipe is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        crate::progress::clear();
        let _ = writeln!(std::io::stdout(), $($words)*);
    }};
}

mod attic;
mod benchmarks;
mod cargo_test;
mod commands;
mod copy;
mod decisions;
mod files;
mod less_work;
mod mistakes;
mod notes;
mod objection;
mod own_test;
mod pointing;
mod program;
mod progress;
mod regression;
mod repository;
mod rules;
mod set_up;
mod snapshots;
mod status;
mod task;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod wording;
mod your_tests;

use std::env;
use std::path::Path;
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let ended = match env::var_os(copy::STANDING_IN) {
        Some(workshop) => copy::compile(workshop.as_ref()),
        None => run(),
    };
    ended.unwrap_or_else(|error| {
        progress::clear();
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run() -> Result<ExitCode> {
    let arguments = Vec::from_iter(env::args_os().skip(1));
    let arguments = Vec::from_iter(arguments.iter().map(|word| word.to_str().unwrap_or("?")));
    let here = env::current_dir()?;
    // Cargo sets this at run time too, so the folder can be moved after it is built.
    let coach = env::var_os("CARGO_MANIFEST_DIR").ok_or(commands::USAGE)?;
    env::set_current_dir(Path::new(&coach).parent().ok_or(commands::USAGE)?)?;

    let reply = commands::run(&arguments, &here)?;
    if !reply.text.is_empty() {
        say!("{}", reply.text);
    }
    Ok(if reply.is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
