//! The three subcommands that write files never harm one of the user's.

use super::support::{PROGRAM, Ran, files, run};
use rstest::{fixture, rstest};
use serde_json::json;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// A folder with some of the user's files, and one benchmark result to export.
#[fixture]
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    let run = json!({ "compiler": "rustc", "fingerprints": { "src/chapters/ch04_deque.rs": "0" } });
    let count = json!({ "id": "bytes/ch04-deque", "count": 4 });
    for (path, text) in [
        ("README.md", "mine".to_string()),
        ("mine/index.html", "mine".to_string()),
        ("criterion/crab-cups-runs/1.json", run.to_string()),
        ("criterion/bytes/count.json", count.to_string()),
    ] {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    home
}

/// `limit` is a shell command to run first.
fn crab_cups(home: &TempDir, limit: &str, arguments: &str) -> Ran {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{limit} exec \"$0\" {arguments}"), PROGRAM]);
    run(shell.current_dir(home).env("CRITERION_HOME", "criterion"))
}

/// Every file with its contents, and the names at the top, which may be empty folders.
fn contents(home: &TempDir) -> (Vec<(Vec<u8>, PathBuf)>, usize) {
    let files = files(home.path()).into_iter().map(|file| (fs::read(&file).unwrap(), file));
    (files.collect(), fs::read_dir(home).unwrap().count())
}

#[rstest]
#[case("workshop new/..")]
#[case("workshop nope/../mine")]
#[case("book --out nope/../mine")]
#[case("export-measurements --out nope/../README.md")]
fn a_path_through_a_missing_folder_is_refused(home: TempDir, #[case] arguments: &str) {
    let before = contents(&home);
    let ran = crab_cups(&home, "", arguments);
    assert!(ran.code == 2 && ran.err.contains("which is not a folder"), "{ran:?}");
    assert!(contents(&home) == before);
}

#[rstest]
#[case::file("index.html", "../README.md")]
#[case::folder("css", "../mine")]
#[case::to_nowhere("index.html", "../new.html")]
fn a_rebuild_follows_no_link(home: TempDir, #[case] name: &str, #[case] target: &str) {
    fs::create_dir(home.path().join("site")).unwrap();
    fs::write(home.path().join("site/.crab-cups-book"), "index.html\ncss/index.html\n").unwrap();
    symlink(target, home.path().join("site").join(name)).unwrap();
    let before = contents(&home);
    let ran = crab_cups(&home, "", "book --out site");
    assert!(ran.code == 2 && ran.err.contains("is a link"), "{ran:?}");
    assert!(contents(&home) == before);
}

/// A limit on the size of a file fails a write as a full disk does.
#[rstest]
#[case("workshop new/ws", 8)]
#[case("export-measurements --out new.json", 0)]
#[case("book --out site", 8)]
fn a_failed_write_changes_nothing_and_can_be_tried_again(
    home: TempDir,
    #[case] arguments: &str,
    #[case] blocks: u32,
) {
    let before = contents(&home);
    let ran = crab_cups(&home, &format!("trap '' XFSZ; ulimit -f {blocks};"), arguments);
    assert_eq!(ran.code, 2, "{ran:?}");
    assert!(contents(&home) == before);
    assert_eq!(crab_cups(&home, "", arguments).code, 0);
}
