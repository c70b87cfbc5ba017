//! Hints, verdicts and resets for the workshop. It needs only `std`, so it builds in a moment.

/// Like `println!`, but a closed pipe is no reason to panic.
macro_rules! say {
    ($($words:tt)*) => {{
        use std::io::Write;
        let _ = writeln!(std::io::stdout(), $($words)*);
    }};
}

mod files;
mod set_up;
mod task;
mod trial;
mod verdict;

use std::process::ExitCode;
use task::Task;
use verdict::Verdict;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "use `cargo coach` with one of:
  ready | status | vendor
  check NAME | hint NAME [NUMBER] | solution NAME | reset NAME
  accept DRILL | reject DRILL";

fn main() -> ExitCode {
    // Inside a task's folder, `.` names that task.
    let here = std::env::current_dir().unwrap_or_default().display().to_string();
    let spell_out = |argument: String| if argument == "." { here.clone() } else { argument };
    let arguments: Vec<String> = std::env::args().skip(1).map(spell_out).collect();
    run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(arguments: &[&str]) -> Result<ExitCode> {
    // Cargo sets this at run time too, so the folder can be moved after it is built.
    let coach = std::env::var_os("CARGO_MANIFEST_DIR").ok_or(USAGE)?;
    std::env::set_current_dir(std::path::Path::new(&coach).parent().ok_or(USAGE)?)?;
    match *arguments {
        ["ready"] => set_up::ready()?,
        ["vendor"] => set_up::vendor()?,
        ["status"] => status()?,
        ["check", name] => return check(&Task::named(name)?),
        [decision @ ("accept" | "reject"), name] => {
            let task = Task::named(name)?;
            task.decide(decision)?;
            return check(&task);
        }
        ["hint", name] => Task::named(name)?.hint("1")?,
        ["hint", name, number] => Task::named(name)?.hint(number)?,
        ["solution", name] => Task::named(name)?.show_solution()?,
        ["reset", name] => Task::named(name)?.reset()?,
        [] | ["help" | "--help" | "-h"] => say!("{USAGE}"),
        _ => return Err(USAGE.into()),
    }
    Ok(ExitCode::SUCCESS)
}

fn check(task: &Task) -> Result<ExitCode> {
    let verdict = verdict::judge(task)?;
    say!("{}: {verdict}", task.name);
    if !matches!(verdict, Verdict::Done) {
        return Ok(ExitCode::FAILURE);
    }
    if let Some(why) = task.note("why") {
        say!("\n{why}");
    }
    Ok(ExitCode::SUCCESS)
}

fn status() -> Result<()> {
    let tasks = Task::all()?;
    let mut done = 0;
    for task in &tasks {
        let verdict = verdict::judge(task)?;
        done += usize::from(matches!(verdict, Verdict::Done));
        say!("{:<8}{verdict}", task.name);
    }
    say!("\n{done} of {} done.", tasks.len());
    Ok(())
}
