//! Hints, verdicts and resets for the workshop.

/// Like `println!`, but a closed pipe is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        crate::progress::clear();
        let _ = writeln!(std::io::stdout(), $($words)*);
    }};
}

mod benchmarks;
mod copy;
mod decisions;
mod files;
mod guard;
mod less_work;
mod mistakes;
mod notes;
mod objection;
mod own_test;
mod pointing;
mod program;
mod progress;
mod repository;
mod rules;
mod set_up;
mod snapshots;
mod source;
mod task;
mod trial;
mod verdict;
mod your_tests;

use notes::{Decision, Task};
use std::process::ExitCode;
use verdict::Verdict;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "use `cargo coach` with one of:
  ready | status | vendor | pull-requests
  check NAME | hint NAME [NUMBER] | solution NAME | take NAME FILE | reset NAME
  merge DRILL | send-back DRILL [LINE]
  replay NAME ENGINE LABELING CUPS";

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let ended = match std::env::var_os(copy::STANDING_IN) {
        Some(workshop) => copy::compile(workshop.as_ref()),
        None => run(&Vec::from_iter(arguments.iter().map(|word| word.to_str().unwrap_or("?")))),
    };
    ended.unwrap_or_else(|error| {
        progress::clear();
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(arguments: &[&str]) -> Result<ExitCode> {
    let here = std::env::current_dir()?;
    let named = |name| Task::named(name, &here);
    // Cargo sets this at run time too, so the folder can be moved after it is built.
    let coach = std::env::var_os("CARGO_MANIFEST_DIR").ok_or(USAGE)?;
    std::env::set_current_dir(std::path::Path::new(&coach).parent().ok_or(USAGE)?)?;
    match *arguments {
        ["ready"] => set_up::ready()?,
        ["vendor"] => set_up::vendor()?,
        ["pull-requests"] => repository::make()?,
        ["status"] => status()?,
        ["check", name] => return check(&named(name)?),
        ["merge", name] => return decisions::decide(&named(name)?, Decision::Merge, &[]),
        ["send-back", name, ref line @ ..] => {
            return decisions::decide(&named(name)?, Decision::SendBack, line);
        }
        ["hint", name] => named(name)?.hint("1")?,
        ["hint", name, number] => named(name)?.hint(number)?,
        ["solution", name] => named(name)?.show_solution()?,
        ["take", name, part] => named(name)?.take(part)?,
        ["reset", name] => named(name)?.reset(&here)?,
        ["replay", name, engine, labeling, cups] => {
            return rules::replay(&named(name)?, engine, labeling, cups);
        }
        [] | ["help" | "--help" | "-h"] => say!("{USAGE}"),
        _ => return Err(USAGE.into()),
    }
    Ok(ExitCode::SUCCESS)
}

fn check(task: &Task) -> Result<ExitCode> {
    let verdict = verdict::judge(task)?;
    say!("{}: {verdict}", task.name);
    match verdict {
        Verdict::NotStarted => say!("\n{}/README.md says what to do.", task.folder),
        Verdict::Reviewed(_, next_step) => say!("\n{}", next_step.trim_start()),
        Verdict::NotDone(objection) => say!("\n{}", objection.details()),
        Verdict::Done(counts) => {
            let remark = task.drill.as_ref().map_or(counts.trim_end(), |drill| &drill.why);
            if !remark.is_empty() {
                say!("\n{remark}");
            }
            for path in task.skipped()?.keys() {
                say!("\n{path} is optional. It still has a `todo!()`, so the coach left it out.");
            }
            // insta has removed all those that a test accounts for. The rest are not ours to delete.
            let paths = files::list(task.folder.as_ref(), &[]);
            for path in paths.iter().filter(|path| path.ends_with(".snap.new")) {
                say!("\nNo test that ran makes {}/{path}, so you can delete it.", task.folder);
            }
            return Ok(ExitCode::SUCCESS);
        }
    }
    Ok(ExitCode::FAILURE)
}

fn status() -> Result<()> {
    let tasks = Task::all()?;
    let mut done = 0;
    for task in &tasks {
        let verdict = verdict::judge(task)?;
        done += usize::from(matches!(verdict, Verdict::Done(_)));
        say!("{:<11}{verdict}", task.name);
    }
    say!("\n{done} of {} done. `cargo coach check NAME` says more.", tasks.len());
    decisions::report(&tasks);
    Ok(())
}
