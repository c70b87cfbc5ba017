//! Takes a script's steps as a reader would, starting in a new workshop outside the project.

use super::script::{Measure, Script, Step};
use super::terminal::Terminal;
use super::{catalogue, outer_repository, timed_code};
use crate::tool::embedded;
use crate::tool::workshop::{self, edits};
use anyhow::{Context, Result, ensure};
use regex::Regex;
use std::collections::BTreeMap;
use std::fs;

/// These only change how a flame graph is drawn: as wide as a page, without the slivers, and
/// without the rows that lead up to `main`.
const FIT_THE_PAGE: &str = "--deterministic --image-width 800 --min-width 0.5 \
    --skip-after std::sys::backtrace::__rust_begin_short_backtrace";

/// What the steps are taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Replay,
    Measurements,
    Profiles,
}

impl Pass {
    pub fn measures(self, step: &Step) -> bool {
        match self {
            Pass::Replay => false,
            Pass::Measurements => step.measure.is_some(),
            Pass::Profiles => step.measure == Some(Measure::Profile),
        }
    }

    fn keeps_output_of(self, name: &str, step: &Step) -> bool {
        let is_shown = step.has_output() && !name.starts_with('_');
        self.measures(step) || self == Pass::Replay && step.measure.is_none() && is_shown
    }
}

/// Both are by the name of the step.
#[derive(Default)]
pub struct Taken {
    pub output: BTreeMap<String, String>,
    /// The fingerprint of the code that each measurement found, whether or not it was then taken.
    pub timed_code: BTreeMap<String, String>,
}

pub fn follow(script: &Script, pass: Pass) -> Result<Taken> {
    let mut terminal = Terminal::open(pass == Pass::Replay)?;
    let outer = outer_repository::make(&terminal)?;
    terminal.folder.push("crab-cups-workshop");
    workshop::write(&terminal.folder)?;

    let last_measured = script.steps.iter().rposition(|(_, step)| pass.measures(step));
    let steps = &script.steps[..last_measured.map_or(script.steps.len(), |last| last + 1)];
    let mut taken = Taken::default();
    for (name, step) in steps {
        let context = || format!("step `{name}`");
        change_files(step, &mut terminal).with_context(context)?;
        if step.measure.is_some() {
            let code = timed_code::fingerprint(step, &terminal.folder).with_context(context)?;
            taken.timed_code.insert(name.clone(), code);
        }
        let output = carry_out(step, pass, &mut terminal).with_context(context)?;
        if pass.keeps_output_of(name, step) {
            taken.output.insert(name.clone(), output);
        }
    }
    outer.must_be_untouched(&terminal)?;
    Ok(taken)
}

fn change_files(step: &Step, terminal: &mut Terminal) -> Result<()> {
    let folder = terminal.folder.clone();
    let write = |path: &str, text: &str| {
        fs::create_dir_all(folder.join(path).with_file_name(""))?;
        fs::write(folder.join(path), text)
    };
    if let Some(path) = &step.ours {
        let (task, file) = path.split_once('/').context("`ours` starts with a task's name")?;
        let solution = folder.join(format!("coach/tasks/{task}/solution/{file}"));
        write(&format!("exercises/{path}"), &fs::read_to_string(solution)?)?;
    }
    for (path, source) in &step.copy {
        write(path, &embedded::text(source)?)?;
    }
    for (path, text) in &step.write {
        write(path, text)?;
    }
    for (path, diff) in &step.edit {
        let file = folder.join(path);
        let old = if file.exists() { fs::read_to_string(&file)? } else { String::new() };
        write(path, &edits::patched(&old, diff).with_context(|| path.clone())?)?;
        if let Some(mistake) = &step.mistake {
            catalogue::must_play_like(mistake, &file, terminal)?;
        }
    }
    Ok(())
}

/// Gives the part of the output that the page shows.
fn carry_out(step: &Step, pass: Pass, terminal: &mut Terminal) -> Result<String> {
    let commands = Vec::from_iter(step.run.lines());
    let mut output = String::new();
    for command in &commands[..commands.len().saturating_sub(1)] {
        output += &run(command, 0, step, terminal)?;
    }
    if step.measure.is_some() && !pass.measures(step) {
        return Ok(String::new());
    }
    if let Some(command) = commands.last() {
        output += &run(command, step.exit, step, terminal)?;
    }

    let file =
        |path: &str| fs::read_to_string(terminal.folder.join(path)).context(path.to_string());
    if let Some(name) = &step.flame_graph {
        super::save(&format!("src/profiles/{name}.svg"), &file("flamegraph.svg")?)?;
    }
    for (path, source) in &step.equals {
        let (ours, typed) = (embedded::text(source)?, file(path)?);
        ensure!(ours == typed, "{path} should be as {source} is:\n{}", edits::diff(&ours, &typed));
    }
    if let Some(path) = &step.show {
        output = file(path)?;
    }
    if let Some(pattern) = &step.only {
        let regex = Regex::new(pattern)?;
        output = Vec::from_iter(output.lines().filter(|line| regex.is_match(line))).join("\n");
    }
    let output = excerpt(&output, step.lines.as_deref().unwrap_or_default())?;
    ensure!(output.contains(&step.says), "it should say {:?}, but said:\n{output}", step.says);
    Ok(if step.has_output() { output } else { String::new() })
}

fn run(command: &str, exit: i32, step: &Step, terminal: &mut Terminal) -> Result<String> {
    let command = match step.flame_graph {
        Some(_) => command.replace("cargo flamegraph", &format!("cargo flamegraph {FIT_THE_PAGE}")),
        None => command.to_string(),
    };
    let ran = terminal.run(&command, step.keys.as_deref());
    let (code, printed) = ran.with_context(|| format!("cannot run `{command}`"))?;
    ensure!(code == exit, "`{command}` should exit with {exit}, not {code}. It said:\n{printed}");
    if let Some(package) = command.strip_prefix("cargo new").and(command.rsplit(' ').next()) {
        // The workshop's versions, so that another crate's release cannot change the output.
        let lock = &workshop::workspace()?["Cargo.lock"];
        fs::write(terminal.folder.join(package).join("Cargo.lock"), lock)?;
    }
    Ok(printed)
}

/// From the first line that matches the first pattern, down to the next that matches the second.
fn excerpt(output: &str, patterns: &[String]) -> Result<String> {
    // On a terminal, criterion writes each of its progress lines over the one before.
    let lines = output.lines().filter(|line| !line.starts_with("Benchmarking "));
    let mut lines = Vec::from_iter(lines.map(str::trim_end));
    for (number, pattern) in patterns.iter().enumerate() {
        let regex = Regex::new(pattern)?;
        let found = lines.iter().position(|line| regex.is_match(line));
        let at = found.with_context(|| format!("there is no `{pattern}` in:\n{output}"))?;
        lines = if number == 0 { &lines[at..] } else { &lines[..=at] }.to_vec();
    }
    Ok(lines.join("\n").trim_end().to_string())
}
