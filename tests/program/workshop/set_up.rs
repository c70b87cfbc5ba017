//! From a new folder to the first verdicts, with the settings that people really have.

use super::{Workshop, files, run};
use std::fs;
use std::path::PathBuf;

#[test]
fn the_coach_is_handed_out_without_its_tests() {
    let workshop = Workshop::new();
    assert!(!workshop.path("coach/src/tests").exists());
    let manifest: toml::Table = workshop.read("coach/Cargo.toml").parse().unwrap();
    assert_eq!(manifest.get("dev-dependencies"), None);
}

#[test]
#[ignore = "compiles the workshop"]
fn ready_builds_every_library_even_with_crlf_and_the_folder_can_then_be_moved() {
    let mut workshop = Workshop::new();
    for file in files(&workshop.root) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace('\n', "\r\n")).unwrap();
    }
    for folder in [".", "coach", "coach/pinch"] {
        workshop.succeed(&format!("fetch --locked --manifest-path {folder}/Cargo.toml"));
    }
    workshop.succeed("coach ready");
    let libraries = built_libraries(&workshop);
    assert!(libraries.iter().any(|path| path.to_string_lossy().contains("libcriterion")));
    workshop.assert_verdict("ch03", "untouched_with_crlf");
    let pinch = run(workshop.command("test --no-run").current_dir(workshop.path("pull-requests")));
    assert!(pinch.code == 0 && !pinch.err.contains("Compiling"), "{pinch:?}");

    // Each of these has another set of libraries.
    for task in ["ch03", "bench2", "trails"] {
        workshop.copy_from_solution(task, "");
        workshop.assert_done(task);
    }
    workshop.succeed("test --offline --no-run -p ch01");
    workshop.succeed("test --offline --no-run -p drill10");
    workshop.append("drills/drill6/tests/main.rs", "#[rstest::rstest]\nfn mine() {}\n");
    workshop.succeed("test --offline -p drill6");
    assert_eq!(built_libraries(&workshop), libraries, "`ready` should have built them all");

    let (old, new) = (workshop.root.clone(), workshop.root.with_file_name("moved"));
    fs::rename(&old, &new).unwrap();
    workshop.root = new;
    workshop.succeed("test -p drill6");
    workshop.assert_done("ch03");
    assert!(!old.exists());
}

/// Every build of a library from outside the workshop.
fn built_libraries(workshop: &Workshop) -> Vec<PathBuf> {
    let ours = ["libch0", "libdrill", "libbench", "libsolutions"].map(String::from);
    let labs = fs::read_dir(workshop.path("exercises")).unwrap();
    let labs = labs.map(|entry| format!("lib{}", entry.unwrap().file_name().display()));
    let ours = Vec::from_iter(ours.into_iter().chain(labs));

    let mut built = files(&workshop.path("target"));
    built.retain(|path| path.extension().is_some_and(|kind| kind == "rlib"));
    built.retain(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        !ours.iter().any(|start| name.starts_with(start))
    });
    built
}

#[test]
#[ignore = "compiles the workshop"]
fn the_repository_is_one_that_cargo_can_read_whatever_git_prefers() {
    let workshop = Workshop::shared();
    workshop
        .write("settings", "[init]\ndefaultRefFormat = reftable\ndefaultObjectFormat = sha256\n");
    let mut make = workshop.command("coach pull-requests");
    let made = run(make.env("GIT_CONFIG_GLOBAL", workshop.path("settings")));
    assert_eq!(made.code, 0, "{made:?}");

    // Cargo cannot read either extension, and a repository with none is of version 0.
    let config = workshop.read("pull-requests/.git/config");
    assert!(config.contains("repositoryformatversion = 0"), "{config}");
}
