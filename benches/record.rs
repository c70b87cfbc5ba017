//! Hands each result to the `crab-cups` program, which keeps it for the book.

use crab_cups::chapters::EngineInfo;
use regex::Regex;
use serde_json::{Value, json};
use std::env;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

/// Results with the same start belong to one run.
static STARTED: LazyLock<u128> =
    LazyLock::new(|| UNIX_EPOCH.elapsed().expect("the clock is past 1970").as_millis());

/// `ch04-deque`, so that `cargo bench ch04` finds a chapter's benchmarks.
pub fn name_of(engine: &EngineInfo) -> String {
    format!("{}-{}", &engine.source[..4], engine.name)
}

/// Whether the filter in `cargo bench FILTER` lets a benchmark through. Criterion does not say.
pub fn is_wanted(id: &str) -> bool {
    static FILTER: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(&env::args().nth(1).filter(|argument| !argument.starts_with('-'))?).ok()
    });
    FILTER.as_ref().is_none_or(|filter| filter.is_match(id))
}

/// Runs a benchmark, and keeps its result unless it panics. It may give `turns`, or a `count`.
pub fn keep(id: &str, benchmark: impl FnOnce() -> Value) {
    let (started, before) = (*STARTED, keep_result(&[id]));
    let mut notes = benchmark();
    (notes["started"], notes["before"]) = (json!(started), json!(before));
    print!("{}", keep_result(&[id, &notes.to_string()]));
}

fn keep_result(arguments: &[&str]) -> String {
    // Without the `cli` feature there is no program, and no book.
    if !cfg!(feature = "cli") || !is_wanted(arguments[0]) {
        return String::new();
    }
    let mut program = Command::new(option_env!("CARGO_BIN_EXE_crab-cups").unwrap_or_default());
    let ran = program.arg("keep-result").args(arguments).stderr(Stdio::inherit()).output().unwrap();
    assert!(ran.status.success(), "the result could not be kept");
    String::from_utf8(ran.stdout).unwrap()
}
