//! The subcommands that write files never harm one of the user's. `review` has its own tests.

#[cfg(unix)]
mod unix;

use super::scratch::Scratch;
use super::support::{Ran, contents, run};
use super::transcript::portable;
use insta::{assert_snapshot, with_settings};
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
    let home = home.path("").canonicalize().unwrap();
    portable(&err.replace(&home.display().to_string(), "[home]"))
}

/// The reason that each command gives for refusing each path.
fn refusals(home: &Scratch, paths: &[&str]) -> String {
    let commands = ["workshop", "book --out", "export-measurements --out"];
    let mut table = String::new();
    for path in paths {
        let refusal = |command| {
            is_refused_and_changes_nothing(home, typed(home, &format!("{command} {path}")))
        };
        let [workshop, book, export] = commands.map(refusal);
        assert_eq!(refusal("export-measurements --add --out"), export);
        table += &format!("## {path}\n{workshop}{book}{export}\n");
    }
    table
}

#[rstest]
fn every_command_refuses_an_awkward_path(home: Scratch) {
    let paths = [
        "README.md",
        "README.md/",
        "README.md/.",
        "README.md//./",
        "README.md/new",
        "README.md/../README.md",
        "earlier.json/",
        "earlier.json/.",
        "mine",
        "mine/.",
        "mine/../README.md",
        "mine/..",
        ".",
        "new/..",
        "new/../mine",
        "new/../README.md",
    ];
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_paths", refusals(&home, &paths));
    });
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
fn a_read_only_file_is_not_replaced(home: Scratch) {
    home.write("site/.crab-cups-book", "index.html\n");
    home.write("site/index.html", "an earlier build");
    for file in ["earlier.json", "site/index.html"] {
        let mut permissions = home.path(file).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(home.path(file), permissions).unwrap();
    }
    let commands = [
        "export-measurements --out earlier.json",
        "export-measurements --add --out earlier.json",
        "book --out site",
    ];
    let reasons = commands.map(|it| is_refused_and_changes_nothing(&home, typed(&home, it)));
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_read_only", reasons.concat());
    });
}
