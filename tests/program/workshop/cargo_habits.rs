//! What works in any Cargo project works in the workshop, and passes under the coach.

use super::{Workshop, run};
use std::fs;

#[test]
#[ignore = "compiles the workshop"]
fn work_as_in_any_project() {
    let workshop = Workshop::shared();
    workshop.succeed("fmt --all --check");
    workshop.succeed("fmt --check --manifest-path coach/Cargo.toml");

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
    let ran = run(&mut verbose);
    assert_eq!(ran.code, 0, "{ran:?}");

    workshop.write(
        "exercises/ch04/tests/twenty.rs",
        "#[test]\nfn in_a_new_file() { panic!(\"no\") }\n",
    );
    workshop.assert_verdict("ch04", "fails_in_a_new_file");

    fs::remove_file(workshop.path("drills/drill3/Cargo.toml")).unwrap();
    let lost = workshop.cargo("coach check ch04");
    assert!(lost.code == 2 && lost.err.contains("cargo coach reset drill3"), "{lost:?}");
    workshop.succeed("coach reset drill3");
    workshop.succeed("metadata --no-deps --format-version=1");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_test_that_passes_under_cargo_passes_under_the_coach() {
    let workshop = with_a_test(
        r#"assert_eq!(fs::read("tests/fixture.txt").unwrap(), FIXTURE);
        assert_eq!(include_bytes!("fixture.txt"), FIXTURE);
        assert_eq!(fs::read("../../samples/year").unwrap(), FIXTURE);
        assert_eq!(include_bytes!("../../../samples/year"), FIXTURE);
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/.hidden")).unwrap();
        Command::new(env!("CARGO_BIN_EXE_receipts")).output().unwrap();
        Command::new("old/bin/receipts").output().unwrap();"#,
    );
    workshop.succeed(
        "install --debug --locked --path exercises/receipts --root exercises/receipts/old",
    );
    workshop.assert_verdict("receipts", "done");

    // Ctrl-C can damage an incremental build, so there must be none.
    for cache in ["target/debug/incremental", "target/coach/debug/incremental"] {
        assert_eq!(fs::read_dir(workshop.path(cache)).into_iter().flatten().count(), 0);
    }
}

#[test]
#[ignore = "compiles the workshop"]
fn what_fails_only_for_the_coach_gets_no_verdict() {
    let workshop = with_a_test(r#"assert_eq!(include_bytes!("../.hidden"), FIXTURE);"#);
    workshop.assert_verdict("receipts", "includes_a_hidden_file");
    let test =
        r#"#[test] fn mine() { assert!(std::env::var("INSTA_UPDATE").unwrap() != "force") }"#;
    workshop.write("exercises/receipts/tests/mine.rs", test);
    workshop.assert_verdict("receipts", "fails_only_for_the_coach");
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
