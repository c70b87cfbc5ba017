//! What the book needs to know and criterion does not record: which code a run measured, and how.

use crab_cups::chapters::EngineInfo;
use regex::Regex;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;
use std::{env, fs};

/// Where this run keeps its notes, among criterion's files.
pub static RUN: LazyLock<String> = LazyLock::new(|| {
    let now = UNIX_EPOCH.elapsed().expect("the clock is past 1970").as_millis();
    format!("crab-cups-runs/{now}")
});

/// `ch04-deque`, so that `cargo bench ch04` finds a chapter's benchmarks.
pub fn name_of(engine: &EngineInfo) -> String {
    format!("{}-{}", &engine.source[..4], engine.name)
}

/// Whether the filter in `cargo bench FILTER` lets a benchmark through. Criterion does not say.
pub fn is_wanted(id: &str) -> bool {
    let filter = env::args().nth(1).filter(|argument| !argument.starts_with('-'));
    filter.and_then(|filter| Regex::new(&filter).ok()).is_none_or(|filter| filter.is_match(id))
}

/// Notes the compiler and the code's fingerprints. A result belongs to the last run that began before it.
pub fn start_run() {
    write(&format!("{}.json", *RUN), include_str!(concat!(env!("OUT_DIR"), "/code.json")));
}

/// Writes a file among criterion's, in the folder that `.cargo/config.toml` names.
pub fn write(path: &str, text: &str) -> PathBuf {
    let home = env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into());
    let path = PathBuf::from(home).join(path);
    fs::create_dir_all(path.parent().unwrap()).expect("the results folder can be made");
    fs::write(&path, text).expect("the results folder can be written");
    path
}
