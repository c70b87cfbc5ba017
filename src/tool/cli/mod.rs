//! The command line. Results go to standard output, and everything else to standard error.

mod args;
mod labeling;
mod play;
mod progress;
mod source;

use crate::tool::record::{self, Rewrite};
use crate::tool::review::{self, Revisions};
use crate::tool::{debugging, notebook, workshop};
use anyhow::{Context, Result};
use args::{Args, Command};
use clap::Parser;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

/// The work that `check` or `explain` was shown is wrong.
const WRONG: u8 = 1;
const UNUSABLE: u8 = 2;

pub fn run() -> ExitCode {
    let command = Args::parse().command;
    // anstream strips colour when output is not a terminal, or `NO_COLOR` is set.
    match dispatch(command, &mut anstream::stdout().lock()) {
        Ok(code) => code,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            tell("error", &format!("{error:#}"));
            ExitCode::from(UNUSABLE)
        }
    }
}

fn dispatch(command: Command, out: &mut dyn Write) -> Result<ExitCode> {
    match command {
        Command::Check { trace_file, labeling } => {
            let labeling = labeling.as_deref().map(source::labeling_in).transpose();
            let labeling = labeling.context("--labeling")?;
            let how = "give a trace, as in `crab-cups check my-trace.txt`, or pipe your program's output in";
            let text = source::text(trace_file.as_deref(), how)?;
            return verdict(out, |out| debugging::check(&text, labeling.as_ref(), out));
        }
        Command::Explain { input, part, answer } => {
            let labeling = source::labeling(&input)?;
            let bar = progress::bar;
            return verdict(out, |out| debugging::explain(&labeling, part, &answer, bar, out));
        }
        Command::Solve { input, part, game, json } => {
            play::solve(&source::labeling(&input)?, part, &game, json, out)?;
        }
        Command::Trace { input, game } => play::trace(&source::labeling(&input)?, &game, out)?,
        Command::Book { open, out: folder } => book(&folder, open, out)?,
        Command::Workshop { dir } => {
            workshop::write(&dir)?;
            writeln!(
                out,
                "Wrote the workshop to {}. Its README.md has the first command.",
                dir.display()
            )?;
        }
        Command::Review { repository, base, head, fixed, out: page } => {
            review::write(&repository, &Revisions { base, head, fixed }, &page, out)?;
        }
        Command::ExportMeasurements { out: file, add } => {
            let count = notebook::export(&file, add)?;
            writeln!(out, "Wrote {count} measurements to {}.", file.display())?;
        }
        Command::Preprocess { supports } if supports.is_empty() => {
            notebook::preprocess(io::stdin(), out)?
        }
        Command::Preprocess { .. } => {}
        Command::Record { scripts, check, all } => {
            let rewrite = match (check, all) {
                (true, _) => Rewrite::Nothing,
                (false, true) => Rewrite::Everything,
                (false, false) => Rewrite::WhatChanged,
            };
            record::record(&scripts, rewrite, out)?;
        }
        Command::Measure { names, check, profiles } => measure(names, check, profiles, out)?,
        Command::Task { names, check } => workshop::refresh_tasks(&names, check, out)?,
        Command::Relock => workshop::relock(out)?,
        Command::KeepResult { id, notes } => notebook::keep_result(&id, notes.as_deref(), out)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn book(folder: &Path, open: bool, out: &mut dyn Write) -> Result<()> {
    let front_page = notebook::build(folder)?;
    writeln!(out, "{}", front_page.display())?;
    if open && opener::open_browser(&front_page).is_err() {
        tell("note", "no browser could be started; open that file in one yourself");
    }
    Ok(())
}

fn measure(
    names: Vec<String>,
    check: bool,
    only_profiles: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let (scripts, groups): (Vec<_>, Vec<_>) =
        names.into_iter().partition(|name| record::is_script(name));
    if scripts.is_empty() || !groups.is_empty() {
        notebook::measure(&groups, check, out)?;
    }
    let machine = notebook::Machine::this().to_string();
    scripts.iter().try_for_each(|script| record::measure(script, only_profiles, &machine, out))
}

/// The exit code is wanted even when the pipe has been closed.
fn verdict(out: &mut dyn Write, judge: impl Fn(&mut Vec<u8>) -> Result<bool>) -> Result<ExitCode> {
    let mut report = Vec::new();
    let is_right = judge(&mut report);
    match out.write_all(&report) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if is_right? { ExitCode::SUCCESS } else { ExitCode::from(WRONG) }),
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
