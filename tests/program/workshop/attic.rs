//! Cargo must notice work that comes back from the attic.

use super::Workshop;
use std::fs;

#[test]
#[ignore = "compiles the workshop"]
fn work_is_rebuilt_when_restored_and_is_not_done_while_cargo_overlooks_it() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch01", "");
    workshop.succeed("coach reset ch01");
    assert_eq!(workshop.cargo("test -p ch01").code, 101);

    // Moved by hand, the files are older than that build of the starter.
    for file in ["src/moves.rs", "tests/main.rs"] {
        let (old, new) = (format!("attic/ch01-1/{file}"), format!("exercises/ch01/{file}"));
        workshop.write(&format!("elsewhere/ch01/{file}"), workshop.read(&old));
        fs::rename(workshop.path(&old), workshop.path(&new)).unwrap();
    }
    workshop.assert_verdict("ch01", "moved_back_by_hand");

    workshop.succeed("coach restore ch01 elsewhere/ch01");
    workshop.succeed("test -p ch01");
}
