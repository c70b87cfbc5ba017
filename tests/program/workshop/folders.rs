//! The coach is run from anywhere in the workshop, and leaves it tidy.

use super::transcript::Transcript;
use super::{Workshop, files, run};
use std::collections::BTreeMap;
use std::fs;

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
    let at_the_top = workshop.cargo("coach check ch01");
    for folder in one_of_each.values() {
        let ran = run(workshop.command("coach check ch01").current_dir(workshop.root.join(folder)));
        assert_eq!((ran.code, &ran.out), (1, &at_the_top.out), "{folder:?}: {ran:?}");
    }

    let mut said = Transcript::of(&workshop);
    said.add("cargo coach check ch01", at_the_top);
    workshop.succeed("coach pull-requests");
    said.coach_in("pull-requests", "merge pr1");

    let mine = "exercises/ch03/tests/mine/deeper";
    fs::create_dir_all(workshop.path(mine)).unwrap();
    workshop.write(&format!("{mine}/notes.txt"), "mine");
    said.coach_in(mine, "reset .");
    assert_eq!(workshop.read("attic/ch03-1/tests/mine/deeper/notes.txt"), "mine");
    // The shell is still standing in the task.
    said.coach_in(mine, "check .");
    said.assert_is("folders_every_depth");
}

#[test]
#[ignore = "compiles the workshop"]
fn only_settled_snapshots_stop_pending() {
    let workshop = Workshop::shared();
    let mut said = Transcript::of(&workshop);
    let (pending, orphan) =
        ("drills/drill2/snapshots/trace.snap.new", "drills/drill2/old.snap.new");
    workshop.cargo("test -p drill2");
    said.coach("merge drill2");
    workshop.append("drills/drill2/src/engine.rs", "// Read.\n");
    said.coach("check drill2");
    assert!(workshop.path(pending).exists(), "it has not been reviewed");

    workshop.copy_from_solution("drill2", "snapshots");
    workshop.write(orphan, "from a test that has gone");
    said.coach("check drill2");
    assert!(!workshop.path(pending).exists() && workshop.path(orphan).exists());
    said.assert_is("folders_pending_snapshots");
}
