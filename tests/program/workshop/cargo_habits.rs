//! What works in any Cargo project works in the workshop, and passes under the coach.

use super::{Workshop, run};
use rstest::rstest;
use std::fs;

#[test]
#[ignore = "compiles the workshop"]
fn work_as_in_any_project() {
    let workshop = Workshop::shared();
    workshop.succeed("fmt --all --check");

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
}

#[rstest]
#[case::crlf_read(r#"assert_eq!(fs::read("tests/fixture.txt").unwrap(), FIXTURE);"#)]
#[case::crlf_included(r#"assert_eq!(include_bytes!("fixture.txt"), FIXTURE);"#)]
#[case::outside_the_task(r#"assert_eq!(fs::read("../../samples/year").unwrap(), FIXTURE);"#)]
#[case::included_from_outside(r#"assert_eq!(include_bytes!("../../../samples/year"), FIXTURE);"#)]
#[case::hidden(r#"fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/.hidden")).unwrap();"#)]
#[case::own_program(r#"Command::new(env!("CARGO_BIN_EXE_receipts")).output().unwrap();"#)]
#[ignore = "compiles the workshop"]
fn a_test_that_passes_under_cargo_passes_under_the_coach(#[case] body: &str) {
    let workshop = with_a_test(body);
    workshop.succeed("test -p receipts --test mine");
    workshop.expect("check receipts", "receipts: done.");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_test_may_run_the_old_program() {
    let workshop = with_a_test(r#"Command::new("old/bin/receipts").output().unwrap();"#);
    workshop.succeed(
        "install --debug --locked --path exercises/receipts --root exercises/receipts/old",
    );
    workshop.expect("check receipts", "receipts: done.");
}

#[rstest]
#[case::copy(
    r#"assert_eq!(include_bytes!("../.hidden"), FIXTURE);"#,
    "the coach's copy of it does not"
)]
#[case::run(
    r#"assert_ne!(std::env::var("INSTA_UPDATE").as_deref(), Ok("force"));"#,
    "failed for the coach"
)]
#[ignore = "compiles the workshop"]
fn what_fails_only_for_the_coach_gets_no_verdict(#[case] body: &str, #[case] reason: &str) {
    let said = with_a_test(body).expect("check receipts", reason);
    assert!(said.starts_with("receipts: no verdict"), "{said}");
}

/// Our solution to `receipts`, with one more test. Its fixtures are Latin-1, with CRLF.
fn with_a_test(body: &str) -> Workshop {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("receipts", "");
    for path in
        ["exercises/receipts/tests/fixture.txt", "exercises/receipts/.hidden", "samples/year"]
    {
        workshop.write(path, b"cr\xe8me\r\n");
    }
    let top = r#"#![allow(unused)] use std::{fs, process::Command}; const FIXTURE: &[u8] = b"cr\xe8me\r\n";"#;
    workshop
        .write("exercises/receipts/tests/mine.rs", format!("{top} #[test] fn mine() {{ {body} }}"));
    workshop
}

#[cfg(unix)]
#[test]
#[ignore = "compiles the workshop"]
fn the_check_after_ctrl_c_is_right() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    let workshop = Workshop::shared();
    workshop.copy_from_solution("receipts", "");
    let caches =
        ["target/debug/incremental", "target/coach/debug/incremental"].map(|it| workshop.path(it));
    caches.iter().for_each(|cache| drop(fs::remove_dir_all(cache)));
    for milliseconds in [300, 800, 1_500] {
        workshop.append(
            "exercises/receipts/src/lib.rs",
            &format!("pub fn after_{milliseconds}() {{}}\n"),
        );
        let mut check = workshop.command("coach check receipts");
        let mut check =
            check.process_group(0).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut said = BufReader::new(check.stderr.take().unwrap()).lines();
        assert_eq!(said.next().unwrap().unwrap(), "Building receipts...");
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        run(Command::new("sh").args(["-c", &format!("kill -INT -{}", check.id())]));
        check.wait().unwrap();
    }
    workshop.expect("check receipts", "receipts: done.");
    // Only some interruptions damage such a cache, so the sure test is that there is none.
    for cache in caches {
        assert_eq!(fs::read_dir(cache).into_iter().flatten().count(), 0);
    }
}
