//! The program as chapter 10 finds it, and as it leaves it.

// As modules, both are linted. The regression tests are in the chapter's steps, and `cargo record` runs them.
#[allow(dead_code)]
#[path = "../src/chapters/ch10_weather/finished/lib.rs"]
mod finished;
#[allow(dead_code)]
#[expect(clippy::unbuffered_bytes, reason = "the chapter says that clippy finds this bottleneck")]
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
    let built = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let compile = |source: &str, output: &Path, options: &[&str]| {
        let mut rustc = Command::new("rustc");
        rustc.arg(format!("src/chapters/ch10_weather/{source}")).arg("-o").arg(output);
        assert!(
            rustc
                .args(["--edition=2024", "-L"])
                .arg(built)
                .args(options)
                .status()
                .unwrap()
                .success()
        );
    };
    let library = ["--crate-type=lib", "--crate-name=weather"];
    compile("finished/lib.rs", &built.join("libweather.rlib"), &library);
    ["slow", "finished"].map(|version| {
        let program = built.join(format!("weather-{version}")).with_extension(EXE_EXTENSION);
        compile(&format!("{version}/main.rs"), &program, &["--extern", "weather"]);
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
        // A program that is killed by a signal, as when its stack overflows, has none.
        ran.status.code().map_or("none".into(), |code| code.to_string()),
        String::from_utf8(ran.stdout).unwrap(),
        String::from_utf8(ran.stderr).unwrap().replace("logs\\", "logs/"),
        fs::read_to_string(home.path().join("days.csv")).unwrap_or("(no file)".into()),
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

/// As under `| head`, which stops reading.
#[cfg(unix)]
#[rstest]
fn a_closed_pipe_is_no_longer_a_panic(programs: &[PathBuf; 2]) {
    let [slow, finished] = programs.each_ref().map(|program| {
        let home = TempDir::new().unwrap();
        let log = String::from_iter((0..50_000).step_by(10).map(|day| format!("{day} 0 1\n")));
        fs::write(home.path().join("a.log"), log).unwrap();
        let mut command = Command::new(program);
        command.arg(".").current_dir(&home).stdout(std::process::Stdio::piped());
        let mut running = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        drop(running.stdout.take());
        running.wait().unwrap().code()
    });
    assert_eq!([slow, finished], [Some(101), Some(2)]);
}
