//! Leaves a note beside each result, saying what was measured and from which code.

#[expect(dead_code, unused_imports, reason = "the benchmarks need only its fingerprints")]
#[path = "../src/embedded/mod.rs"]
mod embedded;

use crab_cups::chapters::EngineInfo;
use serde_json::{Value, json};
use std::path::PathBuf;
use std::{env, fs};

/// `ch04-deque`, so that `cargo bench ch04` finds a chapter's benchmarks.
pub fn name_of(engine: &EngineInfo) -> String {
    format!("{}-{}", &engine.source[..4], engine.name)
}

pub fn source_of(engine: &EngineInfo) -> String {
    format!("src/chapters/{}", engine.source)
}

/// Criterion saves nothing in these modes, and an old result must keep its old note.
pub fn is_measuring() -> bool {
    let has = |flag: &str| env::args().any(|argument| argument.split('=').next() == Some(flag));
    let idle = ["--test", "--list", "--profile-time", "--load-baseline", "--discard-baseline"];
    has("--bench") && !idle.into_iter().any(has)
}

/// Where results go: criterion's own default, unless `CRITERION_HOME` says otherwise.
pub fn home() -> PathBuf {
    let beside_tmp = || PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("criterion");
    env::var_os("CRITERION_HOME").map_or_else(beside_tmp, PathBuf::from)
}

pub fn write(id: &str, source: &str, mut note: Value) {
    if !is_measuring() {
        return;
    }
    note["id"] = json!(id);
    note["source"] = json!(source);
    note["fingerprint"] = json!(embedded::fingerprint(source));
    note["compiler"] = json!(env!("CRAB_CUPS_COMPILER"));
    let folder = home().join(id);
    fs::create_dir_all(&folder).expect("the results folder can be made");
    fs::write(folder.join("crab-cups.json"), note.to_string()).expect("the note can be written");
}
