//! `cargo measure`: brings the book's measurements up to date, a group at a time.

use super::data::{self, Results};
use super::machine::Machine;
use super::source::group_of;
use super::units::Unit;
use super::{export, local};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, UNIX_EPOCH};

/// Many Intel processors slow a loop down when one of its jumps crosses a 32-byte boundary. Without
/// this, two copies of one loop can differ by a third, according to where the linker put them.
const ALIGN_JUMPS: [&str; 2] = ["-C", "llvm-args=-x86-branches-within-32B-boundaries"];

const BENCHES: [&str; 5] = ["--bench", "speed", "--bench", "memory", "--"];
const HALF_AN_HOUR: Duration = Duration::from_secs(30 * 60);

/// Each run is saved as it ends, so the same command carries on after an interruption.
pub fn measure(named: &[String], check: bool, out: &mut dyn Write) -> Result<()> {
    let path = Path::new("book/measurements.json");
    let (mut book, ids) = (data::read(path)?, benchmarks()?);
    let mut machine = Machine::this();
    machine.flags.extend(ALIGN_JUMPS.map(String::from));

    let mut stale = stale_groups(&book, &ids, &machine);
    for name in named {
        ensure!(
            ids.iter().any(|id| group_of(id) == name),
            "there is no group or script `{name}` to measure"
        );
        stale.insert(name.clone());
    }
    ensure!(!check || stale.is_empty(), "{stale:?} must be measured again; run `cargo measure`");
    book.retain(|id, _| !stale.contains(group_of(id)));

    while let Some(start) = ids.iter().filter_map(|id| next_run(&book, id)).max() {
        let wanted = Vec::from_iter(ids.iter().filter(|id| next_run(&book, id).is_some()).cloned());
        let groups = BTreeSet::from_iter(wanted.iter().map(|id| group_of(id)));
        ensure!(!check, "{groups:?} must have more runs; run `cargo measure`");
        let wait = start.saturating_sub(UNIX_EPOCH.elapsed()?);
        let minutes = wait.as_secs().div_ceil(60);
        writeln!(out, "A run of {groups:?} starts in {minutes} minutes. Leave the machine idle.")?;
        thread::sleep(wait);
        export::add_runs(&mut book, run(&wanted, &machine.flags)?)?;
        data::write(path, &book)?;
    }
    if !stale.is_empty() {
        // A group that is gone needed no run.
        data::write(path, &book)?;
    }
    Ok(writeln!(out, "Every measurement is up to date.")?)
}

/// Those that have gained or lost a benchmark, whose code or flags have changed, or whose runs were
/// begun on another machine.
fn stale_groups(book: &Results, ids: &BTreeSet<String>, machine: &Machine) -> BTreeSet<String> {
    let is_stale = |id: &&String| {
        let Some(result) = book.get(*id).filter(|_| ids.contains(*id)) else { return true };
        let is_stranded = next_run(book, id).is_some() && result.machine != *machine;
        !result.is_current(id) || result.machine.flags != machine.flags || is_stranded
    };
    ids.iter().chain(book.keys()).filter(is_stale).map(|id| group_of(id).into()).collect()
}

fn run(ids: &[String], flags: &[String]) -> Result<Results> {
    let (home, filter) = (tempfile::tempdir()?, format!("^({})$", ids.join("|")));
    let mut bench = Command::new("cargo");
    bench.args(["bench", "--target-dir=target/measure"]).args(BENCHES).arg(filter);
    bench.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).env("CRITERION_HOME", home.path());
    ensure!(bench.status()?.success(), "the benchmarks failed");
    let results = local::read(home.path())?;
    ensure!(results.keys().eq(ids), "some benchmarks left no result");
    Ok(results)
}

/// The ids, from the listing that is meant for other programs.
fn benchmarks() -> Result<BTreeSet<String>> {
    let mut list = Command::new("cargo");
    list.args(["test", "--quiet"]).args(BENCHES).args(["--list", "--format=terse"]);
    let listed = list.stderr(Stdio::inherit()).output()?;
    ensure!(listed.status.success(), "the benchmarks could not be listed");
    let lines = str::from_utf8(&listed.stdout)?.lines();
    Ok(lines.filter_map(|line| line.strip_suffix(": benchmark")).map(String::from).collect())
}

/// When a result is due another run, counted from 1970. A time needs three over an hour, and a count one.
fn next_run(book: &Results, id: &str) -> Option<Duration> {
    let Some(result) = book.get(id) else { return Some(Duration::ZERO) };
    let starts = result.runs.iter().map(|run| Duration::from_millis(run.started.unwrap_or(0)));
    let (first, last, runs) = (starts.clone().min()?, starts.max()?, result.runs.len() as u32);
    let is_enough =
        Unit::of(id) != Unit::Nanoseconds || runs >= 3 && last - first >= 2 * HALF_AN_HOUR;
    (!is_enough).then_some(first + runs.min(2) * HALF_AN_HOUR)
}
