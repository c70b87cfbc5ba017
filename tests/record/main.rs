//! `cargo record`: takes the steps of each script whose inputs have changed, and keeps the output.

// Of the files that it shares with the program and its tests, this needs only a part.
#[allow(dead_code)]
#[path = "../../src/tool/workshop/edits.rs"]
mod edits;
#[path = "../../src/tool/embedded/fingerprint.rs"]
mod fingerprint;
#[allow(dead_code, unused_imports)]
#[path = "../../src/tool/mistakes/mod.rs"]
mod mistakes;
mod reader;
mod relock;
#[allow(dead_code)]
#[path = "../../src/tool/notebook/script.rs"]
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
use std::collections::BTreeMap;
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
    /// Record nothing, and bring the workshop's lock files up to date, as `cargo relock` does
    #[arg(long, conflicts_with_all = ["all", "check"])]
    relock: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let ended = if args.relock { relock::relock() } else { record(args) };
    let Err(error) = ended else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn record(Args { all, check, .. }: Args) -> Result<()> {
    for file in files(&project("book/steps")) {
        let Some(name) = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".toml"))
        else {
            continue;
        };
        let script = Script::read(&project("book"), name)?;
        let inputs = crab_cups(&format!("inputs {name}"));
        ensure!(inputs.code == 0, "{}", inputs.err);
        let path = format!("book/records/{name}.toml");
        let is_edited = script.record.seal != seal(&script.record.output);
        let is_stale = is_edited || inputs.out != script.record.inputs;
        let cause = if is_edited { "is not as it was recorded" } else { "is out of date" };
        ensure!(!(check && is_stale), "{path} {cause}; run `cargo record`");
        if !is_stale && !all {
            continue;
        }
        println!("Recording {path}");
        let output = reader::follow(&script, is_stale).context(file.display().to_string())?;
        let fresh = Record { inputs: inputs.out, seal: seal(&output), output };
        let [old, new] = [&script.record, &fresh].map(|record| -> String {
            let steps = record.output.iter();
            steps.map(|(name, text)| format!("[{name}]\n{}\n", steady::steady(text))).collect()
        });
        if is_stale || old != new {
            print!("{}", TextDiff::from_lines(&old, &new).unified_diff());
            ensure!(!check, "{path} is not what its steps give; run `cargo record --all`");
            fs::write(project(&path), toml::to_string(&fresh)?).context(path)?;
            let again = "the pull requests are made from that record, so run `cargo record` again";
            ensure!(name != "pinch", "{again}");
        }
    }
    println!("Every record is up to date.");
    Ok(())
}

fn seal(output: &BTreeMap<String, String>) -> String {
    let steps = output.iter().map(|(name, text)| format!("[{name}]\n{text}\n"));
    fingerprint::fingerprint(&String::from_iter(steps))
}
