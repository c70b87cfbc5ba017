//! The three subcommands that write files never harm one of the user's.

#[cfg(unix)]
mod unix;

use super::scratch::Scratch;
use super::support::{Ran, contents, run};
use rstest::{fixture, rstest};
use std::fs;
use std::process::Command;

/// A folder with some of the user's files, and benchmark results to export.
#[fixture]
fn home() -> Scratch {
    let home = Scratch::with_measurements("");
    home.write("README.md", "mine");
    home.write("mine/index.html", "mine");
    home.run_benchmarks(1, 300.0, 100.0);
    assert_eq!(home.export(&["--out", "earlier.json"]).code, 0);
    home.run_benchmarks(2, 310.0, 110.0);
    home
}

fn typed(home: &Scratch, arguments: &str) -> Command {
    let mut program = home.program();
    program.args(arguments.split(' '));
    program
}

/// Gives the reason.
#[track_caller]
fn is_refused_and_changes_nothing(home: &Scratch, mut command: Command) -> String {
    let before = contents(&home.path(""));
    let Ran { code, err, .. } = run(&mut command);
    assert!(code == 2 && contents(&home.path("")) == before, "{command:?}: {err}");
    err
}

fn every_command_refuses(home: &Scratch, path: &str, as_folder: &str, as_file: &str) {
    for (command, cause) in [
        ("workshop", as_folder),
        ("book --out", as_folder),
        ("export-measurements --out", as_file),
        ("export-measurements --add --out", as_file),
    ] {
        let reason =
            is_refused_and_changes_nothing(home, typed(home, &format!("{command} {path}")));
        assert!(reason.contains(cause), "{command}: {reason}");
    }
}

/// Each path comes with the cause if a folder is wanted, and the cause if a file is.
#[rstest]
#[case("README.md", "is a file", "only an earlier export")]
#[case("README.md/", "is a file", "name of a folder")]
#[case("README.md/.", "is a file", "name of a folder")]
#[case("README.md//./", "is a file", "name of a folder")]
#[case("README.md/new", "README.md is a file", "README.md is a file")]
#[case("README.md/../README.md", "README.md is a file", "README.md is a file")]
#[case("earlier.json/", "is a file", "name of a folder")]
#[case("earlier.json/.", "is a file", "name of a folder")]
#[case("mine", "empty folder", "mine is a folder")]
#[case("mine/.", "empty folder", "name of a folder")]
#[case("mine/../README.md", "is a file", "only an earlier export")]
#[case("mine/..", "empty folder", "name of a folder")]
#[case(".", "empty folder", "name of a folder")]
#[case("new/..", "which is not a folder", "name of a folder")]
#[case("new/../mine", "which is not a folder", "which is not a folder")]
#[case("new/../README.md", "which is not a folder", "which is not a folder")]
fn every_command_refuses_an_awkward_path(
    home: Scratch,
    #[case] path: &str,
    #[case] as_folder: &str,
    #[case] as_file: &str,
) {
    every_command_refuses(&home, path, as_folder, as_file);
}

#[rstest]
#[case("workshop new/./ws/", "new/ws/Cargo.toml")]
#[case("workshop mine/../ws/.", "ws/Cargo.toml")]
fn a_roundabout_path_leads_where_the_system_says(
    home: Scratch,
    #[case] arguments: &str,
    #[case] written: &str,
) {
    let ran = run(&mut typed(&home, arguments));
    assert!(ran.code == 0 && home.path(written).is_file(), "{ran:?}");
}

#[rstest]
#[case("earlier.json", "export-measurements --out earlier.json")]
#[case("earlier.json", "export-measurements --add --out earlier.json")]
#[case("site/index.html", "book --out site")]
fn a_read_only_file_is_not_replaced(home: Scratch, #[case] file: &str, #[case] arguments: &str) {
    home.write("site/.crab-cups-book", "index.html\n");
    home.write("site/index.html", "an earlier build");
    let mut permissions = home.path(file).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path(file), permissions).unwrap();
    let reason = is_refused_and_changes_nothing(&home, typed(&home, arguments));
    assert!(reason.contains("is read-only"), "{reason}");
}
