//! What the book needs to know and criterion does not record: which code a run measured.

use crab_cups::chapters::EngineInfo;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;
use std::{env, fs};

/// `ch04-deque`, so that `cargo bench ch04` finds a chapter's benchmarks.
pub fn name_of(engine: &EngineInfo) -> String {
    format!("{}-{}", &engine.source[..4], engine.name)
}

/// Notes the compiler and the code's fingerprints. A result belongs to the last run that began before it.
pub fn start_run() {
    let now = UNIX_EPOCH.elapsed().expect("the clock is past 1970").as_millis();
    let code = include_str!(concat!(env!("OUT_DIR"), "/code.json"));
    write(&format!("crab-cups-runs/{now}.json"), code);
}

/// Writes a file among criterion's, in the folder that `.cargo/config.toml` names.
pub fn write(path: &str, text: &str) {
    let home = env::var_os("CRITERION_HOME").unwrap_or("target/criterion".into());
    let path = PathBuf::from(home).join(path);
    fs::create_dir_all(path.parent().unwrap()).expect("the results folder can be made");
    fs::write(path, text).expect("the results folder can be written");
}
