//! The coach is run from anywhere in the workshop, and leaves it tidy.

use super::{Workshop, files, run};
use crate::program::support::Ran;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn coach_in(workshop: &Workshop, folder: impl AsRef<Path>, arguments: &str) -> Ran {
    run(workshop.command(&format!("coach {arguments}")).current_dir(workshop.root.join(folder)))
}

#[test]
#[ignore = "compiles the workshop"]
fn the_coach_works_at_every_depth() {
    let workshop = Workshop::shared();
    let mut one_of_each = BTreeMap::new();
    let new = Workshop::new();
    for file in files(&new.root) {
        for folder in file.strip_prefix(&new.root).unwrap().ancestors().skip(1) {
            let (top, depth) = (folder.iter().next(), folder.iter().count());
            // Cargo itself does not work inside the coach's spare copies of a package.
            let is_spare =
                folder.starts_with("coach/tasks") && depth > 3 || folder.starts_with("coach/pinch");
            if !is_spare && !folder.ends_with(".cargo") {
                one_of_each.insert((top.map(ToOwned::to_owned), depth), folder.to_owned());
            }
        }
    }
    for folder in one_of_each.values() {
        let ran = coach_in(&workshop, folder, "check ch01");
        assert!(ran.code == 1 && ran.out.starts_with("ch01: not started."), "{folder:?}: {ran:?}");
    }

    workshop.succeed("coach pull-requests");
    assert!(coach_in(&workshop, "pull-requests", "merge pr1").out.starts_with("pr1: right"));

    let mine = "exercises/ch03/tests/mine/deeper";
    fs::create_dir_all(workshop.path(mine)).unwrap();
    workshop.write(&format!("{mine}/notes.txt"), "mine");
    let reset = coach_in(&workshop, mine, "reset .");
    assert!(reset.out.contains("ch03 is as it was at the start"), "{reset:?}");
    assert_eq!(workshop.read("attic/ch03-1/tests/mine/deeper/notes.txt"), "mine");
    // The shell is still standing in the task.
    assert!(coach_in(&workshop, mine, "check .").out.starts_with("ch03: not started."));
}

#[test]
#[ignore = "compiles the workshop"]
fn only_settled_snapshots_stop_pending() {
    let workshop = Workshop::shared();
    let (pending, orphan) =
        ("drills/drill2/snapshots/trace.snap.new", "drills/drill2/old.snap.new");
    workshop.cargo("test -p drill2");
    workshop.expect("merge drill2", "To finish, accept the new snapshot.");
    workshop.append("drills/drill2/src/engine.rs", "// Read.\n");
    workshop.expect("check drill2", "snapshots/trace.snap does not match it");
    assert!(workshop.path(pending).exists(), "it has not been reviewed");

    workshop.copy_from_solution("drill2", "snapshots");
    workshop.write(orphan, "from a test that has gone");
    workshop.expect("check drill2", &format!("No test that ran makes {orphan}"));
    assert!(!workshop.path(pending).exists() && workshop.path(orphan).exists());
}

#[test]
#[ignore = "compiles the workshop"]
fn what_is_taken_from_the_solution_is_rebuilt_and_loses_nothing() {
    let workshop = Workshop::shared();
    workshop.append("exercises/ch05/src/rc.rs", "// Mine.\n");
    let test = "test -p ch05 rc_list_one_move";
    assert!(workshop.cargo(test).out.contains("not yet implemented"));
    workshop.expect("take ch05 src/rc.rs", "attic/ch05-1");
    assert!(workshop.succeed(test).out.contains("rc_list_one_move::case_1"));
    assert!(workshop.read("attic/ch05-1/src/rc.rs").ends_with("// Mine.\n"));
    assert!(workshop.read("exercises/ch05/src/boxed.rs").contains("todo!()"));
    workshop.expect("take ch05 rc.rs", "has no \"rc.rs\"");
}
