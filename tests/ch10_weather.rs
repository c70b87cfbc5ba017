//! The program as chapter 10 finds it, and as it leaves it.

// As modules, both are formatted and linted, and the finished program's guards run.
#[allow(dead_code)]
#[path = "../src/chapters/ch10_weather/finished/main.rs"]
mod finished;
#[allow(dead_code)]
#[expect(clippy::unbuffered_bytes, reason = "the chapter says that clippy finds this fault")]
#[path = "../src/chapters/ch10_weather/slow/main.rs"]
mod slow;

use insta::{assert_snapshot, with_settings};
use rstest::{fixture, rstest};
use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

/// They are not binaries of this crate, or `cargo install` would install them too.
#[fixture]
#[once]
fn programs() -> [PathBuf; 2] {
    ["slow", "finished"].map(|version| {
        let source = format!("src/chapters/ch10_weather/{version}/main.rs");
        let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("weather-{version}"));
        let program = program.with_extension(EXE_EXTENSION);
        let mut rustc = Command::new("rustc");
        assert!(
            rustc.args(["--edition=2024", &source, "-o"]).arg(&program).status().unwrap().success()
        );
        program
    })
}

/// All that a user can see of one run, on a folder with these logs in it.
fn outcome(program: &Path, logs: &[&str]) -> String {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("logs")).unwrap();
    for (name, log) in ('a'..).zip(logs) {
        fs::write(home.path().join(format!("logs/{name}.log")), log).unwrap();
    }
    let ran = Command::new(program).arg("logs").current_dir(home.path()).output().unwrap();
    format!(
        "exit code {}\n[stdout]\n{}[stderr]\n{}[days.csv]\n{}",
        ran.status.code().unwrap(),
        String::from_utf8(ran.stdout).unwrap(),
        String::from_utf8(ran.stderr).unwrap().replace("logs\\", "logs/"),
        fs::read_to_string(home.path().join("days.csv")).unwrap(),
    )
}

/// The slow program's days and stations come in any order.
fn sorted(outcome: &str) -> Vec<&str> {
    let mut lines = Vec::from_iter(outcome.lines());
    lines.sort();
    lines
}

#[rstest]
#[case::two_stations("two_stations", &["tue 0 2\ntue 8 3\nmon 0 1.5\nmon 8 4", "mon 0 -1\rmon 8 1\r"])]
#[case::repeated("repeated", &["mon 0 1\nmon 8 2\nmon 0 30"])]
#[case::hours_out_of_order("last_digit", &["mon 16 0.1\nmon 8 0.2\nmon 0 0.3"])]
#[case::damaged("damaged", &["mon 0 4.5\nmon 8 mild"])]
#[case::no_logs("no_logs", &[])]
fn both_report(programs: &[PathBuf; 2], #[case] name: &str, #[case] logs: &[&str]) {
    let [slow, finished] = programs.each_ref().map(|program| outcome(program, logs));
    assert_eq!(sorted(&slow), sorted(&finished));
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("ch10_weather_{name}"), finished);
    });
}

#[rstest]
fn both_panic_on_nan(programs: &[PathBuf; 2]) {
    for program in programs {
        assert!(outcome(program, &["mon 0 NaN\nmon 8 1"]).starts_with("exit code 101"));
    }
}
