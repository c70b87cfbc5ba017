//! The command line. Results go to standard output, and everything else to standard error.

mod args;
mod input;
mod play;
mod progress;
mod source;

use crate::{debugging, notebook, workshop};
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
            return debugging::check(&text, labeling.as_ref(), &mut Verdict(out)).map(exit_code);
        }
        Command::Explain { input, part, answer } => {
            let (labeling, out) = (source::labeling(&input)?, &mut Verdict(out));
            return debugging::explain(&labeling, part, &answer, progress::bar, out).map(exit_code);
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
        Command::ExportMeasurements { out: file, add } => {
            let count = notebook::export(&file, add)?;
            writeln!(out, "Wrote {count} measurements to {}.", file.display())?;
        }
        Command::Preprocess { supports } if supports.is_empty() => {
            notebook::preprocess(io::stdin(), out)?
        }
        Command::Preprocess { .. } => {}
        Command::Inputs { script } => write!(out, "{}", notebook::inputs_of(&script)?)?,
        Command::Measure { groups, check } => notebook::measure(&groups, check, out)?,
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

fn exit_code(is_right: bool) -> ExitCode {
    if is_right { ExitCode::SUCCESS } else { ExitCode::from(WRONG) }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn tell(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Carries on when the pipe is closed, since the exit code is still wanted.
struct Verdict<'a>(&'a mut dyn Write);

impl Write for Verdict<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
