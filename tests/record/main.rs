//! `cargo record`: takes the steps of each script whose inputs have changed, and keeps the output.

// Of the three files that it shares with the program and its tests, this needs only a part.
#[allow(dead_code)]
#[path = "../../src/workshop/edits.rs"]
mod edits;
mod reader;
#[allow(dead_code)]
#[path = "../../src/notebook/script.rs"]
mod script;
mod steady;
#[allow(dead_code)]
#[path = "../program/support.rs"]
mod support;
mod terminal;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use script::{Record, Script};
use similar::TextDiff;
use std::fs;
use std::process::ExitCode;
use support::{crab_cups, files, project};

#[derive(Parser)]
#[command(bin_name = "cargo record")]
struct Args {
    /// Take the steps of every script, changed or not
    #[arg(long)]
    all: bool,
    /// Write nothing, and fail if a record is out of date
    #[arg(long)]
    check: bool,
}

fn main() -> ExitCode {
    let Err(error) = record(Args::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn record(Args { all, check }: Args) -> Result<()> {
    for file in files(&project("book/steps")) {
        let Some(name) = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"))
        else {
            continue;
        };
        let script = Script::read(&project("book"), name)?;
        let inputs = crab_cups(&format!("inputs {name}"));
        ensure!(inputs.code == 0, "{}", inputs.err);
        let (path, is_stale) =
            (format!("book/records/{name}.toml"), inputs.out != script.record.inputs);
        ensure!(!(check && is_stale), "{path} is out of date; run `cargo record`");
        if !is_stale && !all {
            continue;
        }
        println!("Recording {path}");
        let fresh = Record {
            inputs: inputs.out,
            output: reader::follow(&script, is_stale).context(file.display().to_string())?,
        };
        let [old, new] = [&script.record, &fresh].map(|record| -> String {
            let steps = record.output.iter();
            steps.map(|(name, text)| format!("[{name}]\n{}\n", steady::steady(text))).collect()
        });
        if is_stale || old != new {
            print!("{}", TextDiff::from_lines(&old, &new).unified_diff());
            ensure!(!check, "{path} is not what its steps give; run `cargo record --all`");
            fs::write(project(&path), toml::to_string(&fresh)?).context(path)?;
        }
    }
    println!("Every record is up to date.");
    Ok(())
}
