//! The three subcommands that write files never harm one of the user's.

use super::scratch::Scratch;
use super::support::{PROGRAM, Ran, contents, run};
use rstest::{fixture, rstest};
use std::os::unix::fs::symlink;
use std::process::Command;

/// A folder with some of the user's files, and benchmark results to export.
#[fixture]
fn home() -> Scratch {
    let home = Scratch::with_measurements("");
    home.write("README.md", "mine");
    home.write("mine/index.html", "mine");
    home.run_benchmarks(1, 300.0, 100.0);
    home
}

/// Gives the reason. `limit` is a shell command to run first.
#[track_caller]
fn is_refused_and_changes_nothing(home: &Scratch, limit: &str, arguments: &str) -> String {
    let before = contents(&home.path(""));
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{limit} exec \"$0\" {arguments}"), PROGRAM]);
    let Ran { code, err, .. } =
        run(shell.current_dir(home.path("")).env("CRITERION_HOME", "criterion"));
    assert!(code == 2 && contents(&home.path("")) == before, "{err}");
    err
}

#[rstest]
#[case("workshop new/..")]
#[case("workshop nope/../mine")]
#[case("book --out nope/../mine")]
#[case("export-measurements --out nope/../README.md")]
fn a_path_through_a_missing_folder_is_refused(home: Scratch, #[case] arguments: &str) {
    let reason = is_refused_and_changes_nothing(&home, "", arguments);
    assert!(reason.contains("which is not a folder"), "{reason}");
}

#[rstest]
#[case::file("index.html", "../README.md")]
#[case::folder("css", "../mine")]
#[case::to_nowhere("index.html", "../new.html")]
fn a_rebuild_follows_no_link(home: Scratch, #[case] name: &str, #[case] target: &str) {
    home.write("site/.crab-cups-book", "index.html\ncss/index.html\n");
    symlink(target, home.path("site").join(name)).unwrap();
    let reason = is_refused_and_changes_nothing(&home, "", "book --out site");
    assert!(reason.contains("is a link"), "{reason}");
}

/// A limit on the size of a file, in blocks of 512 bytes, fails a write as a full disk does.
#[rstest]
#[case("workshop new/ws", 8)]
#[case("export-measurements --out new/mine.json", 0)]
#[case("export-measurements --out earlier.json", 0)]
fn a_failed_write_changes_nothing_and_can_be_tried_again(
    home: Scratch,
    #[case] arguments: &str,
    #[case] blocks: u32,
) {
    assert_eq!(home.export(&["--out", "earlier.json"]).code, 0);
    let limit = format!("trap '' XFSZ; ulimit -f {blocks};");
    let reason = is_refused_and_changes_nothing(&home, &limit, arguments);
    assert!(reason.contains("cannot write") && reason.contains("File too large"), "{reason}");
    assert_eq!(run(home.program().args(arguments.split(' '))).code, 0);
}

/// A limit on size would stop the book in its scratch folder, before it came to the user's. But
/// that folder's path is short, and here the system refuses the longer paths within the book.
#[rstest]
#[cfg(target_os = "linux")]
#[ignore = "renders the book"]
fn a_failed_copy_of_the_book_changes_nothing(home: Scratch) {
    let out = "long/".repeat(810);
    let reason = is_refused_and_changes_nothing(&home, "", &format!("book --out {out}"));
    assert!(reason.contains("cannot write the book") && reason.contains("too long"), "{reason}");
}
