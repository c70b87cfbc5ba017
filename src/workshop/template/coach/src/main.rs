//! Hints, verdicts and resets for the workshop.

/// Like `println!`, but a closed pipe is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($words)*);
    }};
}

mod benchmarks;
mod cases;
mod decisions;
mod files;
mod guard;
mod less_work;
mod notes;
mod objection;
mod program;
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
  ready | status | vendor
  check NAME | hint NAME [NUMBER] | solution NAME | reset NAME
  merge DRILL | send-back DRILL
  replay NAME ENGINE LABELING CUPS";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).unwrap_or_else(|error| {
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
        ["status"] => status()?,
        ["check", name] => return check(&named(name)?),
        ["merge" | "accept", name] => return decide(&named(name)?, Decision::Merge),
        ["send-back" | "reject", name] => return decide(&named(name)?, Decision::SendBack),
        ["hint", name] => named(name)?.hint("1")?,
        ["hint", name, number] => named(name)?.hint(number)?,
        ["solution", name] => named(name)?.show_solution()?,
        ["reset", name] => named(name)?.reset(&here)?,
        ["replay", name, engine, labeling, cups] => {
            return rules::replay(&named(name)?, engine, labeling, cups);
        }
        [] | ["help" | "--help" | "-h"] => say!("{USAGE}"),
        _ => return Err(USAGE.into()),
    }
    Ok(ExitCode::SUCCESS)
}

fn decide(task: &Task, mut decision: Decision) -> Result<ExitCode> {
    let drill = task.drill.as_ref();
    let drill =
        drill.ok_or(format!("{0} is an exercise; use `cargo coach check {0}`", task.name))?;
    if decision != drill.decision && decision == Decision::Merge && verdict::is_mended(task)? {
        say!("You have mended this commit, which counts as sending it back.");
        decision = Decision::SendBack;
    }
    decisions::record(task, decision)?;
    check(task)
}

fn check(task: &Task) -> Result<ExitCode> {
    let verdict = verdict::judge(task)?;
    say!("{}: {verdict}", task.name);
    match (verdict, &task.drill) {
        (Verdict::Done, drill) => {
            if let Some(drill) = drill {
                say!("\n{}", drill.why);
            }
            // insta has removed all those that a test accounts for. The rest are not ours to delete.
            for path in files::read(&task.folder)?.keys().filter(|it| it.ends_with(".snap.new")) {
                say!("\nNo test that ran makes {}/{path}, so you can delete it.", task.folder);
            }
        }
        (Verdict::NotStarted, _) => {
            say!("\n{}/README.md says what to do.", task.folder);
            return Ok(ExitCode::FAILURE);
        }
        (Verdict::NotDone(objection), _) => {
            say!("\n{}", objection.details());
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn status() -> Result<()> {
    let tasks = Task::all()?;
    let mut done = 0;
    for task in &tasks {
        let verdict = verdict::judge(task)?;
        done += usize::from(matches!(verdict, Verdict::Done));
        say!("{:<11}{verdict}", task.name);
    }
    say!("\n{done} of {} done. `cargo coach check NAME` says more.", tasks.len());
    decisions::report(&tasks);
    Ok(())
}
