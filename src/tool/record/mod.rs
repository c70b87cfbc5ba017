//! Takes the steps that the pages give a reader, and keeps what they print.
//!
//! Most steps print the same on any machine. `cargo record` replays those, and keeps their output in
//! `book/records`. A timing or a profile is a measurement, which `cargo measure NAME` keeps in `book/timings`.

mod catalogue;
mod outer_repository;
mod reader;
mod review_screen;
mod script;
mod steady;
mod terminal;
mod timed_code;

pub use script::Script;

use anyhow::{Context, Result, ensure};
use reader::Pass;
use script::{Record, Timing};
use similar::TextDiff;
use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Instant;
use steady::steady;

const BOOK: &str = "book";

#[derive(Clone, Copy, PartialEq)]
pub enum Rewrite {
    Nothing,
    /// A step's output, if it has changed in more than what varies from run to run.
    WhatChanged,
    Everything,
}

/// `cargo record`: replays the scripts that are named, or all of them.
pub fn record(names: &[String], rewrite: Rewrite, out: &mut dyn Write) -> Result<()> {
    let names = if names.is_empty() { Script::names(BOOK.as_ref())? } else { names.to_vec() };
    let mut left_to_do = Vec::new();
    for name in &names {
        let script = Script::read(BOOK.as_ref(), name)?;
        writeln!(out, "Replaying {name}")?;
        let started = Instant::now();
        let replay = reader::follow(&script, Pass::Replay).with_context(|| script.path())?;
        writeln!(out, "  in {} s", started.elapsed().as_secs())?;

        let old = &script.record.output;
        let output = match rewrite {
            Rewrite::Everything => replay.output,
            _ => with_changes(old, replay.output),
        };
        if output != *old {
            write!(out, "{}", difference(old, &output))?;
            if rewrite == Rewrite::Nothing {
                left_to_do
                    .push(format!("the output of {name} has changed; run `cargo record {name}`"));
            } else {
                save(&format!("records/{name}.toml"), &toml::to_string(&Record { output })?)?;
            }
        }
        if let Some(step) = first_outdated(&script.timings, &replay.timed_code) {
            left_to_do.push(format!(
                "the code that {name} measures in `{step}` has changed; run `cargo measure {name}`"
            ));
        }
    }
    ensure!(left_to_do.is_empty(), "{}", left_to_do.join("\n"));
    Ok(writeln!(out, "Up to date: {}.", names.join(", "))?)
}

pub fn is_script(name: &str) -> bool {
    Script::names(BOOK.as_ref()).is_ok_and(|names| names.iter().any(|known| known == name))
}

/// `cargo measure NAME`: takes a script's timings and profiles, and stamps each with `machine`.
pub fn measure(name: &str, only_profiles: bool, machine: &str, out: &mut dyn Write) -> Result<()> {
    let script = Script::read(BOOK.as_ref(), name)?;
    let pass = if only_profiles { Pass::Profiles } else { Pass::Measurements };
    ensure!(
        script.steps.iter().any(|(_, step)| pass.measures(step)),
        "{name} has nothing to measure"
    );
    writeln!(out, "Measuring {name}. Leave the machine idle.")?;
    let mut taken = reader::follow(&script, pass).with_context(|| script.path())?;

    let mut timings = BTreeMap::new();
    for (step_name, _) in script.steps.iter().filter(|(_, step)| step.measure.is_some()) {
        let timing = match taken.output.remove(step_name) {
            Some(output) => {
                let code = taken.timed_code[step_name].clone();
                Some(Timing { machine: machine.into(), code, output })
            }
            None => script.timings.get(step_name).cloned(),
        };
        timings.extend(timing.map(|timing| (step_name, timing)));
    }
    save(&format!("timings/{name}.toml"), &toml::to_string(&timings)?)?;
    Ok(writeln!(out, "Build the book, to see whether its claims still hold.")?)
}

fn save(path: &str, text: &str) -> Result<()> {
    let path = Path::new(BOOK).join(path);
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// The new output, but with the old text of each step whose meaning is the same.
fn with_changes(
    old: &BTreeMap<String, String>,
    mut new: BTreeMap<String, String>,
) -> BTreeMap<String, String> {
    for (step, text) in &mut new {
        if let Some(old) = old.get(step).filter(|old| steady(old) == steady(text)) {
            text.clone_from(old);
        }
    }
    new
}

fn difference(old: &BTreeMap<String, String>, new: &BTreeMap<String, String>) -> String {
    let [old, new]: [String; 2] = [old, new]
        .map(|steps| steps.iter().map(|(name, text)| format!("[{name}]\n{text}\n")).collect());
    TextDiff::from_lines(&old, &new).unified_diff().to_string()
}

/// A step that has never been measured, or that was measured on other code.
fn first_outdated<'a>(
    timings: &BTreeMap<String, Timing>,
    timed_code: &'a BTreeMap<String, String>,
) -> Option<&'a String> {
    let is_current = |step, code| timings.get(step).is_some_and(|timing| timing.code == code);
    timed_code.iter().find(|(step, code)| !is_current(*step, code.as_str())).map(|(step, _)| step)
}

#[cfg(test)]
mod tests;
