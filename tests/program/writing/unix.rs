//! Links, modes and limits, which a test cannot set up in the same way on Windows.

use super::{home, is_refused_and_changes_nothing, refusals, typed};
use crate::program::scratch::Scratch;
use crate::program::support::{PROGRAM, contents, run};
use insta::{assert_snapshot, with_settings};
use rstest::{fixture, rstest};
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

const SNAPSHOTS: &str = "../../../snapshots/tool";

#[fixture]
fn with_links(home: Scratch) -> Scratch {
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

#[rstest]
fn every_command_refuses_an_awkward_link(with_links: Scratch) {
    let paths = [
        "to-file",
        "to-file/",
        "to-folder/",
        "to-folder/index.html",
        "dangling",
        "dangling/",
        "dangling/new",
        "loop/new",
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_links", refusals(&with_links, &paths));
    });
}

#[rstest]
#[case("workshop to-folder/ws", "mine/ws/Cargo.toml")]
#[case("export-measurements --out to-folder/new//runs.json", "mine/new/runs.json")]
fn a_link_on_the_way_is_followed(
    with_links: Scratch,
    #[case] arguments: &str,
    #[case] written: &str,
) {
    let ran = run(&mut typed(&with_links, arguments));
    assert!(ran.code == 0 && with_links.path(written).is_file(), "{ran:?}");
}

#[rstest]
fn a_file_keeps_its_mode(home: Scratch) {
    fs::set_permissions(home.path("earlier.json"), Permissions::from_mode(0o600)).unwrap();
    assert_eq!(home.export(&["--add", "--out", "earlier.json"]).code, 0);
    assert_eq!(home.path("earlier.json").metadata().unwrap().mode() & 0o777, 0o600);
}

#[rstest]
fn a_rebuild_names_a_folder_that_it_cannot_write_in(home: Scratch) {
    home.write("site/.crab-cups-book", "css/book.css\n");
    home.write("site/css/book.css", "an earlier build");
    fs::copy(PROGRAM, home.path("program")).unwrap();
    for (folder, mode) in [("", 0o755), ("site", 0o777), ("site/css", 0o555)] {
        fs::set_permissions(home.path(folder), Permissions::from_mode(mode)).unwrap();
    }
    let mut program = Command::new(home.path("program"));
    program.args(["book", "--out", "site"]).current_dir(home.path(""));
    // No mode stops root.
    if home.path("site").metadata().unwrap().uid() == 0 {
        program.uid(65_534);
    }
    let reason = is_refused_and_changes_nothing(&home, program);
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_unwritable_folder", reason);
    });
}

#[rstest]
fn a_rebuild_follows_no_link(home: Scratch) {
    home.write("site/.crab-cups-book", "index.html\ncss/index.html\n");
    let links = [("index.html", "../README.md"), ("css", "../mine"), ("index.html", "../new.html")];
    let mut reasons = String::new();
    for (name, target) in links {
        let link = home.path("site").join(name);
        symlink(target, &link).unwrap();
        reasons += &is_refused_and_changes_nothing(&home, typed(&home, "book --out site"));
        fs::remove_file(link).unwrap();
    }
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_links_in_the_book", reasons);
    });
}

/// A limit on the size of a file, in blocks of 512 bytes, fails a write as a full disk does.
#[rstest]
fn a_failed_write_changes_nothing_and_can_be_tried_again(home: Scratch) {
    let commands = [
        ("workshop new/ws", 8),
        ("export-measurements --out newer/mine.json", 0),
        ("export-measurements --out earlier.json", 0),
    ];
    let mut reasons = String::new();
    for (arguments, blocks) in commands {
        let limit = format!("trap '' XFSZ; ulimit -f {blocks};");
        reasons += &is_refused_and_changes_nothing(&home, limited(&home, &limit, arguments));
        assert_eq!(run(&mut typed(&home, arguments)).code, 0);
    }
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_disk_full", reasons);
    });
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

#[rstest]
fn the_book_names_a_temporary_folder_that_it_cannot_use(home: Scratch) {
    let limits = ["export TMPDIR=mine; trap '' XFSZ; ulimit -f 8;", "export TMPDIR=gone;"];
    let reasons = limits.map(|limit| {
        is_refused_and_changes_nothing(&home, limited(&home, limit, "book --out site"))
    });
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_temporary_folder", reasons.concat());
    });
}

/// A limit on size would stop the book in its scratch folder, before it came to the user's. But
/// that folder's path is short, and here the system refuses the longer paths within the book.
#[rstest]
#[cfg(target_os = "linux")]
#[ignore = "renders the book"]
fn a_failed_copy_of_the_book_changes_nothing(home: Scratch) {
    let out = "long/".repeat(810);
    let reason =
        is_refused_and_changes_nothing(&home, limited(&home, "", &format!("book --out {out}")));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("writing_path_too_long", reason.replace("long/", ""));
    });
}
