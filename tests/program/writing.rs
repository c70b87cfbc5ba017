//! The three subcommands that write files never harm one of the user's.

use super::scratch::Scratch;
use super::support::{PROGRAM, Ran, contents, run};
use rstest::{fixture, rstest};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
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
    let links =
        [("to-file", "README.md"), ("to-folder", "mine"), ("dangling", "gone"), ("loop", "loop")];
    for (link, target) in links {
        symlink(target, home.path(link)).unwrap();
    }
    home
}

/// The program, after the shell commands in `limit`.
fn limited(home: &Scratch, limit: &str, arguments: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{limit} exec \"$0\" {arguments}"), PROGRAM]);
    shell.current_dir(home.path("")).env("CRITERION_HOME", "criterion");
    shell
}

/// Gives the reason.
#[track_caller]
fn is_refused_and_changes_nothing(home: &Scratch, limit: &str, arguments: &str) -> String {
    let before = contents(&home.path(""));
    let Ran { code, err, .. } = run(&mut limited(home, limit, arguments));
    assert!(code == 2 && contents(&home.path("")) == before, "{arguments}: {err}");
    err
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
#[case("to-file", "is a file", "is a link")]
#[case("to-file/", "is a file", "name of a folder")]
#[case("to-folder/", "empty folder", "name of a folder")]
#[case("to-folder/index.html", "is a file", "only an earlier export")]
#[case("dangling", "link to gone, which does not exist", "is a link")]
#[case("dangling/", "link to gone, which does not exist", "name of a folder")]
#[case("dangling/new", "link to gone, which does not exist", "link to gone, which does not exist")]
#[case("loop/new", "symbolic links", "symbolic links")]
fn every_command_refuses_an_awkward_path(
    home: Scratch,
    #[case] path: &str,
    #[case] as_folder: &str,
    #[case] as_file: &str,
) {
    for (command, cause) in [
        ("workshop", as_folder),
        ("book --out", as_folder),
        ("export-measurements --out", as_file),
        ("export-measurements --add --out", as_file),
    ] {
        let reason = is_refused_and_changes_nothing(&home, "", &format!("{command} {path}"));
        assert!(reason.contains(cause), "{command}: {reason}");
    }
}

#[rstest]
#[case("workshop new/./ws/", "new/ws/Cargo.toml")]
#[case("workshop mine/../ws/.", "ws/Cargo.toml")]
#[case("workshop to-folder/ws", "mine/ws/Cargo.toml")]
#[case("export-measurements --out to-folder/new//runs.json", "mine/new/runs.json")]
fn a_roundabout_path_leads_where_the_system_says(
    home: Scratch,
    #[case] arguments: &str,
    #[case] written: &str,
) {
    let ran = run(home.program().args(arguments.split(' ')));
    assert!(ran.code == 0 && home.path(written).is_file(), "{ran:?}");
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
    let limit = format!("trap '' XFSZ; ulimit -f {blocks};");
    let reason = is_refused_and_changes_nothing(&home, &limit, arguments);
    assert!(reason.contains("cannot write") && reason.contains("File too large"), "{reason}");
    assert_eq!(run(home.program().args(arguments.split(' '))).code, 0);
}

/// Unless it is trapped, the signal for that limit kills the program as Ctrl-C does.
#[rstest]
fn a_killed_workshop_leaves_no_half_and_can_be_tried_again(
    home: Scratch,
    #[values("empty", "empty/new/ws")] folder: &str,
) {
    fs::create_dir(home.path("empty")).unwrap();
    let arguments = format!("workshop {folder}");
    let killed = limited(&home, "ulimit -c 0; ulimit -f 8;", &arguments).output().unwrap();
    assert_eq!(killed.status.code(), None);
    let is_hidden = |(path, _): &(PathBuf, _)| path.to_string_lossy().starts_with(".crab-cups");
    assert!(contents(&home.path("empty"))[1..].iter().all(is_hidden));

    assert_eq!(run(&mut limited(&home, "", &arguments)).code, 0);
    assert_eq!(run(home.program().args(["workshop", "whole"])).code, 0);
    assert!(contents(&home.path(folder)) == contents(&home.path("whole")));
    assert!(!contents(&home.path("empty")).iter().any(is_hidden));
}

/// A folder that exists is filled by several moves, and a run can be killed between two of them.
#[rstest]
fn a_half_filled_workshop_is_finished_unless_it_has_been_touched(home: Scratch) {
    assert_eq!(run(home.program().args(["workshop", "ws"])).code, 0);
    let whole = contents(&home.path("ws"));
    fs::remove_dir_all(home.path("ws/exercises")).unwrap();
    assert!(is_refused_and_changes_nothing(&home, "", "workshop ws").contains("not empty"));

    home.write("ws/.crab-cups-staging-killed/lock", "");
    let readme = fs::read_to_string(home.path("ws/README.md")).unwrap();
    home.write("ws/README.md", "mine");
    assert!(is_refused_and_changes_nothing(&home, "", "workshop ws").contains("not empty"));

    home.write("ws/README.md", readme);
    assert_eq!(run(home.program().args(["workshop", "ws"])).code, 0);
    assert!(contents(&home.path("ws")) == whole);
}

#[rstest]
#[case::full("trap '' XFSZ; ulimit -f 8;")]
#[case::missing("export TMPDIR=gone;")]
fn the_book_names_a_temporary_folder_that_it_cannot_use(home: Scratch, #[case] limit: &str) {
    let reason = is_refused_and_changes_nothing(&home, limit, "book --out site");
    assert!(reason.contains("cannot work in the temporary folder"), "{reason}");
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
