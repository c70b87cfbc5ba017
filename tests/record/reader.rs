//! Takes a script's steps as a reader would, starting in a new workshop outside the project.

use crate::edits;
use crate::script::{Script, Step};
use crate::support::{PROGRAM, crab_cups, files, project, read, run};
use crate::terminal::Terminal;
use anyhow::{Context, Result, ensure};
use regex::Regex;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// These only change how a flame graph is drawn: as wide as a page, without the slivers, and
/// without the rows that lead up to `main`.
const FIT_THE_PAGE: &str = "--deterministic --image-width 800 --min-width 0.5 \
    --skip-after std::sys::backtrace::__rust_begin_short_backtrace";

/// The output of each step that has any to show. A profiler needs permissions, and so is optional.
pub fn follow(script: &Script, with_profiles: bool) -> Result<BTreeMap<String, String>> {
    let mut terminal = Terminal::open("crab-cups-workshop")?;
    let written = run(Command::new(PROGRAM).arg("workshop").arg(&terminal.folder));
    ensure!(written.code == 0, "{}", written.err);
    let mut record = BTreeMap::new();
    for (name, step) in &script.steps {
        if step.run.contains("cargo flamegraph") && !with_profiles {
            record.extend(script.record.output.get(name).map(|kept| (name.clone(), kept.clone())));
            continue;
        }
        let output = take(step, &mut terminal).with_context(|| format!("step `{name}`"))?;
        if step.has_output() && !name.starts_with('_') {
            record.insert(name.clone(), output);
        }
        if let Some(folder) = &step.keep {
            record.extend(kept(name, &terminal.folder.join(folder), &record));
        }
    }
    Ok(record)
}

fn take(step: &Step, terminal: &mut Terminal) -> Result<String> {
    let folder = terminal.folder.clone();
    if let Some(path) = &step.ours {
        let (task, file) = path.split_once('/').context("`ours` starts with a task's name")?;
        let solution = fs::read(folder.join(format!("coach/tasks/{task}/solution/{file}")))?;
        fs::write(folder.join("exercises").join(path), solution)?;
    }
    for (path, source) in &step.copy {
        fs::write(folder.join(path), read(project(source)))?;
    }
    for (path, text) in &step.write {
        fs::create_dir_all(folder.join(path).with_file_name(""))?;
        fs::write(folder.join(path), text)?;
    }
    for (path, diff) in &step.edit {
        let text = edits::patched(&fs::read_to_string(folder.join(path))?, diff)?;
        fs::write(folder.join(path), text)?;
        if let Some(name) = &step.mistake {
            compare_with_catalogue(name, &folder.join(path), terminal)?;
        }
    }
    let mut output = String::new();
    let run = match step.profile {
        Some(_) => step.run.replace("flamegraph", &format!("flamegraph {FIT_THE_PAGE}")),
        None => step.run.clone(),
    };
    let mut commands = run.lines().peekable();
    while let Some(command) = commands.next() {
        let exit = if commands.peek().is_some() { 0 } else { step.exit };
        let (code, printed) =
            terminal.run(command, step.keys.as_deref()).context(command.to_string())?;
        ensure!(
            code == exit,
            "`{command}` should exit with {exit}, not {code}. It said:\n{printed}"
        );
        output += &printed;
        if let Some(package) = command.strip_prefix("cargo new").and(command.rsplit(' ').next()) {
            // The workshop's versions, so that another crate's release cannot change the output.
            let lock = project("book/workshop/template/Cargo.lock.in");
            fs::copy(lock, terminal.folder.join(package).join("Cargo.lock"))?;
        }
    }
    if let Some(name) = &step.profile {
        fs::copy(folder.join("flamegraph.svg"), project(&format!("book/src/profiles/{name}.svg")))?;
    }
    for (path, source) in &step.equals {
        let (ours, typed) = (read(project(source)), read(folder.join(path)));
        ensure!(ours == typed, "{path} should be as {source} is:\n{}", edits::diff(&ours, &typed));
    }
    if let Some(path) = step.show.as_ref().map(|path| terminal.folder.join(path)) {
        output = fs::read_to_string(path)?;
    }
    let output = excerpt(&output, step.lines.as_deref().unwrap_or_default())?;
    ensure!(output.contains(&step.says), "it should say {:?}, but said:\n{output}", step.says);
    Ok(output)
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

/// The snapshots in the folder that a step keeps, by `STEP/FILE`. It leaves out those that a drill
/// came with, and those that an earlier step called `main` has.
fn kept(step: &str, folder: &Path, record: &BTreeMap<String, String>) -> Vec<(String, String)> {
    let name = |file: &PathBuf| file.file_name().unwrap().display().to_string();
    let mut found = Vec::from_iter(files(folder).iter().map(|file| (name(file), read(file))));
    if found.iter().any(|(name, _)| name.ends_with(".new")) {
        found.retain(|(name, _)| name.ends_with(".new"));
    }
    found.retain(|(name, text)| record.get(&format!("main/{name}")) != Some(text));
    found.into_iter().map(|(name, text)| (format!("{step}/{name}"), text)).collect()
}

/// The engine in `file` must play as the catalogue says that this mistake does.
fn compare_with_catalogue(name: &str, file: &Path, terminal: &mut Terminal) -> Result<()> {
    let act = |cups| crate::mistakes::trace_of(name, cups, 10).unwrap();
    let cups = if act(9) == crab_cups("trace 389125467").out { 20 } else { 9 };

    let package = file.ancestors().nth(2).unwrap();
    let (task, source) = (package.file_name().unwrap().display(), read(file));
    let engine = &Regex::new(r"impl Engine for (\w+)")?.captures(&source).context("no engine")?[1];
    let probe = include_str!("print-trace.rs.in").replace("{{cups}}", &cups.to_string());
    let examples = package.join("examples");
    fs::create_dir(&examples)?;
    fs::write(
        examples.join("trace.rs"),
        probe.replace("{{engine}}", &format!("{task}::{engine}")),
    )?;
    let (_, printed) = terminal.run(&format!("cargo run -q -p {task} --example trace"), None)?;
    fs::remove_dir_all(examples)?;

    let (acted, (_, real)) = (act(cups), printed.split_once("started\n").context(printed.clone())?);
    let agrees = match acted.rsplit_once("-- move").filter(|_| acted.contains("stuck: ")) {
        // From the move that cannot be made, real code panics, or plays on with a cup 0.
        Some((playable, _)) => (real.strip_prefix(playable))
            .is_some_and(|rest| rest.starts_with("\nthread") || rest.contains(" 0")),
        None => real == acted,
    };
    ensure!(agrees, "the catalogue's {name} plays\n{acted}but the edit plays\n{real}");
    Ok(())
}
