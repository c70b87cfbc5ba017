//! A page that has the reader make a mistake must describe the same one as the catalogue.

use super::terminal::Terminal;
use crate::tool::embedded;
use crate::tool::mistakes::{example, trace, trace_of};
use anyhow::{Context, Result, ensure};
use regex::Regex;
use std::fs;
use std::path::Path;

/// `file` holds the engine, and is directly in an exercise's `src`.
pub fn must_play_like(mistake: &str, file: &Path, terminal: &mut Terminal) -> Result<()> {
    let needs_more_cups = trace_of(mistake, 9, 10)? == trace(None, &example(), 9, 10)?;
    let cups = if needs_more_cups { 20 } else { 9 };
    let (acted, real) = (trace_of(mistake, cups, 10)?, trace_of_engine(file, cups, terminal)?);
    let agrees = match acted.rsplit_once("-- move").filter(|_| acted.contains("stuck: ")) {
        // From the move that cannot be made, real code panics, or plays on with a cup 0.
        Some((playable, _)) => (real.strip_prefix(playable))
            .is_some_and(|rest| rest.starts_with("\nthread") || rest.contains(" 0")),
        None => real == acted,
    };
    ensure!(agrees, "the catalogue's {mistake} plays\n{acted}but the edit plays\n{real}");
    Ok(())
}

fn trace_of_engine(file: &Path, cups: u32, terminal: &mut Terminal) -> Result<String> {
    let package = file.ancestors().nth(2).context("the engine is in no package")?;
    let task = package.file_name().unwrap_or_default().display();
    let source = fs::read_to_string(file)?;
    let engine = &Regex::new(r"impl Engine for (\w+)")?.captures(&source).context("no engine")?[1];

    let examples = package.join("examples");
    fs::create_dir(&examples)?;
    let program = embedded::text("book/steps/print_trace.rs")?;
    fs::write(examples.join("trace.rs"), format!("{program}use {task}::{engine} as Game;\n"))?;
    let command = format!("cargo run -q -p {task} --example trace {cups}");
    let (_, printed) = terminal.run(&command, None)?;
    fs::remove_dir_all(examples)?;
    let (_warnings, trace) = printed.split_once("started\n").with_context(|| printed.clone())?;
    Ok(trace.into())
}
