//! No command loses a file, or leaves one that Cargo would overlook.

use super::assert_snapshot;
use super::samples::{Workshop, read, write};
use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

const CODE: &str = "exercises/ch04/src/lib.rs";

#[test]
fn messages() {
    let workshop = Workshop::enter();
    let transcript = workshop.transcript(&[
        "restore ch04",
        "take ch04 lib.rs",
        "take ch04 src/lib.rs",
        "reset ch04",
        "restore ch04",
        "restore ch04 attic/ch04-1",
        "restore ch04 attic/ch04-9",
        "restore ch04 exercises",
        "restore drill1 attic/ch04-1",
    ]);
    assert_snapshot("attic", &transcript);
}

#[test]
fn a_restore_undoes_a_reset_and_keeps_what_came_between() {
    let workshop = Workshop::enter();
    write(CODE, "first");
    write("exercises/ch04/tests/.hidden", "fixture");
    workshop.succeed("reset ch04");
    assert_eq!(read(CODE), "todo!()");
    assert!(!Path::new("exercises/ch04/tests").exists());

    write(CODE, "second");
    write("exercises/ch04/notes.txt", "mine");
    workshop.succeed("restore ch04");
    assert_eq!(read(CODE), "first");
    assert_eq!(read("exercises/ch04/tests/.hidden"), "fixture");
    assert_eq!(read("exercises/ch04/notes.txt"), "mine");
    assert_eq!(read("attic/ch04-1/src/lib.rs"), "first");
    assert_eq!(read("attic/ch04-2/src/lib.rs"), "second");
}

#[test]
fn a_restore_undoes_a_take_and_touches_nothing_else() {
    let workshop = Workshop::enter();
    write(CODE, "mine");
    workshop.succeed("take ch04 src/lib.rs");
    assert_eq!(read(CODE), "ours");
    write("exercises/ch04/src/rc.rs", "since");
    workshop.succeed("restore ch04");
    assert_eq!([read(CODE), read("exercises/ch04/src/rc.rs")], ["mine", "since"]);
}

#[test]
fn the_latest_attempt_is_restored_even_if_an_earlier_one_was_deleted() {
    let workshop = Workshop::enter();
    write("attic/ch04-9/src/lib.rs", "earlier");
    write(CODE, "latest");
    workshop.succeed("reset ch04");
    workshop.succeed("restore ch04");
    assert_eq!(read(CODE), "latest");
}

#[test]
fn a_task_comes_from_another_workshop_without_its_readme_or_its_builds() {
    let workshop = Workshop::enter();
    for file in ["src/lib.rs", "README.md", "target/debug/program"] {
        write(&format!("old/exercises/ch04/{file}"), "old");
    }
    workshop.transcript_in("exercises/ch04", &["restore . ../../old/exercises/ch04"]);
    assert_eq!([read(CODE), read("exercises/ch04/README.md")], ["old", "What to do."]);
    assert!(!Path::new("exercises/ch04/target").exists());
    assert_eq!(read("old/exercises/ch04/src/lib.rs"), "old");
}

#[test]
fn a_restored_file_is_new_even_if_the_same_text_was_put_back_by_hand() {
    let workshop = Workshop::enter();
    for path in [CODE, "attic/ch04-1/src/lib.rs"] {
        write(path, "mine");
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    workshop.succeed("restore ch04");
    assert_ne!(fs::metadata(CODE).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}
