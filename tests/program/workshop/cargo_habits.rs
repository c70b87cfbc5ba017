use super::{Workshop, folders, run};
use std::fs;

#[test]
#[ignore = "compiles the workshop"]
fn work_as_in_any_project() {
    let mut workshop = Workshop::new();
    workshop.succeed("fmt --all --check");
    folders::the_coach_works_at_every_depth(&workshop);
    folders::only_settled_snapshots_stop_pending(&workshop);

    let forgot_p = workshop.cargo("test ch04");
    assert!(forgot_p.code != 0 && forgot_p.err.contains("run: cargo test -p ch04"), "{forgot_p:?}");
    assert!(!forgot_p.err.contains("criterion"), "{forgot_p:?}");

    workshop.edit("exercises/ch01/src/moves.rs", "todo!()", "let d = current; d - 1; d");
    assert!(workshop.cargo("build -p ch01").err.contains("unused_must_use"));

    workshop.copy_from_solution("ch04", "");
    workshop.write("exercises/ch04/tests/twenty.rs", "#[test]\nfn in_a_new_file() {}\n");
    workshop.append(
        "exercises/ch04/src/lib.rs",
        "#[cfg(test)]\nmod tests { #[test] fn in_a_module() {} }\n",
    );
    let tested = workshop.succeed("test -p ch04").out;
    assert!(
        tested.contains("in_a_new_file ... ok") && tested.contains("in_a_module ... ok"),
        "{tested}"
    );

    workshop.succeed("add -p ch04 itoa --offline");
    workshop.append("exercises/ch04/src/lib.rs", "pub use itoa;\n");
    workshop.succeed("new scratch");
    fs::create_dir(workshop.path("exercises/notes")).unwrap();
    let mut verbose = workshop.command("coach check .");
    verbose.env("CARGO_TERM_VERBOSE", "true").current_dir(workshop.path("exercises/ch04"));
    assert_eq!(run(&mut verbose).out, "ch04: done.\n");

    workshop.write(
        "exercises/ch04/tests/twenty.rs",
        "#[test]\nfn in_a_new_file() { panic!(\"no\") }\n",
    );
    workshop.expect("check ch04", "your test in_a_new_file fails");

    fs::remove_file(workshop.path("drills/drill3/Cargo.toml")).unwrap();
    workshop.expect("check ch04", "`cargo coach reset drill3` brings it back");
    workshop.expect("reset drill3", "as it was at the start");

    workshop
        .append("drills/drill1/tests/main.rs", "use rstest::rstest;\n#[rstest]\nfn mine() {}\n");
    workshop.succeed("test -p drill1");
    let (old, new) = (workshop.root.clone(), workshop.root.with_file_name("moved"));
    fs::rename(&old, &new).unwrap();
    workshop.root = new;
    workshop.succeed("test -p drill1");
    workshop.expect("merge drill1", "drill1: done.");
    assert!(!old.exists());
}
