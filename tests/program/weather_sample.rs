//! The logs that chapter 10 is timed on.

use super::support::{files, project, read, run};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// The program that a step writes to make them.
fn generator() -> String {
    let steps: toml::Table = read(project("book/steps/ch10.toml")).parse().unwrap();
    steps["sample"]["write"]["examples/sample.rs"].as_str().unwrap().to_string()
}

#[test]
fn the_large_logs_come_to_less_than_three_million_bytes() {
    let home = TempDir::new().unwrap();
    let [source, large] = ["sample.rs", "large"].map(|name| home.path().join(name));
    let program = source.with_extension(EXE_EXTENSION);
    fs::write(&source, generator()).unwrap();
    let built =
        run(Command::new("rustc").arg("--edition=2024").arg(&source).arg("-o").arg(&program));
    assert_eq!(built.code, 0, "{built:?}");

    assert!(read(project("book/steps/ch10.toml")).contains("sample large 1000\n"));
    assert_eq!(run(Command::new(program).arg(&large).arg("1000")).code, 0);
    let bytes: u64 = files(&large).iter().map(|log| log.metadata().unwrap().len()).sum();
    assert!((2_000_000..3_000_000).contains(&bytes), "{bytes}");
}
