//! The learner's folder. Tests that compile it take minutes, so they run with `-- --ignored`.

use super::support::{PROGRAM, Ran, as_a_reader, edit, files, piped, project, read, run};
use insta::{assert_snapshot, with_settings};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// The tables of `src/workshop/<kind>.toml`, by the task's name.
fn tasks(kind: &str) -> toml::Table {
    read(project(&format!("src/workshop/{kind}.toml"))).parse().unwrap()
}

fn score(done: usize) -> String {
    format!("\n{done} of {} done.", tasks("exercises").len() + tasks("drills").len())
}

struct Workshop(TempDir);

impl Workshop {
    fn new() -> Workshop {
        let folder = TempDir::with_prefix("atelier d'été ").unwrap();
        let ran = run(Command::new(PROGRAM).arg("workshop").arg(folder.path()));
        assert_eq!(ran.code, 0, "{ran:?}");
        Workshop(folder)
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn read(&self, path: &str) -> String {
        read(self.path(path))
    }

    fn cargo(&self, arguments: &str) -> Ran {
        run(as_a_reader(env!("CARGO")).args(arguments.split(' ')).current_dir(&self.0))
    }

    #[track_caller]
    fn expect(&self, coach: &str, words: &str) {
        let ran = self.cargo(&format!("coach {coach}"));
        assert!(ran.out.contains(words), "`coach {coach}` should say {words:?}: {ran:?}");
    }

    fn copy_from_solution(&self, task: &str, part: &str) {
        let solution = self.path(&format!("coach/tasks/{task}/solution"));
        let kind = if task.starts_with("ch") { "exercises" } else { "drills" };
        for file in files(&solution.join(part)) {
            let target = self.path(kind).join(task).join(file.strip_prefix(&solution).unwrap());
            fs::write(target, fs::read(file).unwrap()).unwrap();
        }
    }

    fn accept_snapshots(&self, drill: &str) {
        for file in files(&self.path(&format!("drills/{drill}/snapshots"))) {
            if file.extension().unwrap() == "new" {
                fs::rename(&file, file.with_extension("")).unwrap();
            }
        }
    }
}

#[test]
fn stands_alone() {
    let workshop = Workshop::new();
    for file in files(workshop.0.path()) {
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains(env!("CARGO_MANIFEST_DIR")), "{file:?} leads back to the checkout");
    }
    let lock = workshop.read("Cargo.lock");
    assert!(lock.contains("\"insta\"") && !lock.contains("mdbook") && !lock.contains("criterion"));
    assert!(
        workshop.read("exercises/ch04/src/lib.rs").contains("// 4. Advance.\n        todo!()\n")
    );
}

#[test]
fn refuses_a_folder_that_is_not_empty() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    let ran = run(Command::new(PROGRAM).arg("workshop").arg(folder.path()));
    assert!(ran.code == 2 && ran.err.contains("it is not empty"), "{ran:?}");
    assert_eq!(files(folder.path()).len(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("README.md")).unwrap(), "mine");
}

#[test]
#[ignore = "compiles the workshop"]
fn exercises_fail_until_they_are_solved_even_with_crlf() {
    let workshop = Workshop::new();
    for file in files(workshop.0.path()) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace('\n', "\r\n")).unwrap();
    }
    assert_eq!(workshop.cargo("fetch --locked").code, 0, "the template's lock file is out of date");
    workshop.expect("ready", "You are ready.");
    workshop.expect("status", &score(0));

    for name in tasks("exercises").keys() {
        let starter = workshop.cargo(&format!("test --offline -p {name}"));
        assert!(starter.code != 0 && starter.out.contains("not yet implemented"), "{starter:?}");
        assert!(!starter.err.contains("warning"), "{starter:?}");
        workshop.expect(&format!("hint {name} 3"), "Hint 3 of 3");

        workshop.copy_from_solution(name, "src");
        let still_to_write = if name == "ch02" { "no test writes" } else { "needs a new case" };
        workshop.expect(&format!("check {name}"), still_to_write);

        workshop.copy_from_solution(name, "");
        let solved = workshop.cargo(&format!("test --offline -p {name}"));
        assert_eq!(solved.code, 0, "{solved:?}");
    }
    workshop.expect("status", &score(tasks("exercises").len()));

    // Deleting the cases that a bug fails does not hide it.
    edit(&workshop.path("exercises/ch01/src/moves.rs"), "{ highest }", "{ 9 }");
    fs::write(workshop.path("exercises/ch01/tests/main.rs"), "").unwrap();
    workshop.expect("check ch01", "on 32415 with 5 cups, the circle is wrong after move 1");

    workshop.expect("reset ch01", "attic");
    assert!(workshop.read("attic/ch01-1/src/moves.rs").contains("{ 9 }"));
    workshop.expect("status", "ch01    not started.\nch02    done.");

    let coach = workshop.cargo("clippy -p coach -- -D warnings");
    assert_eq!(coach.code, 0, "{coach:?}");
}

#[test]
#[ignore = "compiles the workshop"]
fn drills_catch_blind_acceptance_and_pass_their_solutions() {
    let workshop = Workshop::new();
    for (name, drill) in &tasks("drills") {
        let passes = drill["passes"].as_bool().unwrap();
        let starter = workshop.cargo(&format!("test -p {name}"));
        assert_eq!(starter.code == 0, passes, "{starter:?}");
        assert_eq!(starter.out.contains("Snapshot Summary"), !passes, "{starter:?}");
        record_for_the_book(&workshop, name, &starter);

        let decision = workshop.read(&format!("coach/tasks/{name}/solution/decision.txt"));
        workshop.accept_snapshots(name);
        if decision == "reject\n" {
            workshop.expect(
                &format!("accept {name}"),
                "not done: you accepted a commit that has a fault",
            );
            // The right word is not enough while the bug and its snapshot stay.
            workshop.expect(&format!("reject {name}"), "not done");
        } else {
            workshop.expect(&format!("reject {name}"), "not done: you rejected");
            workshop.expect(&format!("accept {name}"), &format!("{name}: done."));
        }
    }

    for (drill, mistake) in
        [("drill3", "advances-early"), ("drill4", "one-remainder"), ("drill6", "reversed")]
    {
        let diagnosis =
            piped(workshop.read(&format!("drills/{drill}/snapshots/trace.snap")), "check");
        assert!(diagnosis.out.contains(mistake), "{diagnosis:?}");
    }

    workshop.copy_from_solution("drill3", "src");
    workshop
        .expect("check drill3", "the code is right, but snapshots/trace.snap does not match it");
    fs::remove_file(workshop.path("drills/drill3/snapshots/trace.snap")).unwrap();
    workshop.expect("check drill3", "snapshots/trace.snap is missing");
    fs::write(workshop.path("drills/drill3/tests/main.rs"), "").unwrap();
    workshop.expect("check drill3", "no test writes snapshots/trace.snap");
    workshop.copy_from_solution("drill8", "src");
    workshop.expect("check drill8", "needs a test that fails on the commit");

    for name in tasks("drills").keys() {
        workshop.copy_from_solution(name, "");
        assert_eq!(workshop.cargo(&format!("test -p {name}")).code, 0);
    }
    workshop.expect("status", &score(tasks("drills").len()));
}

/// The chapter on reviewing shows each drill as it really ran.
fn record_for_the_book(workshop: &Workshop, name: &str, starter: &Ran) {
    let folder = workshop.path(&format!("drills/{name}/snapshots"));
    let body = |file: &PathBuf| {
        fs::read_to_string(file).unwrap().split_once("\n---\n").unwrap().1.to_string()
    };
    let diff = match &files(&folder)[..] {
        [stored, new] if !tasks("drills")[name].as_table().unwrap().contains_key("varies") => {
            let (stored, new) = (body(stored), body(new));
            let diff = similar::TextDiff::from_lines(&stored, &new);
            diff.iter_all_changes().map(|change| format!("{}{change}", change.tag())).collect()
        }
        _ => String::new(),
    };
    let commit = workshop.read(&format!("drills/{name}/commit.diff"));
    let commit =
        commit.lines().filter(|line| !line.starts_with("@@") && !line.starts_with("--- a/"));
    let sections = [
        (
            "message",
            workshop.read(&format!("drills/{name}/README.md")).split("```").nth(1).unwrap()
                ["text\n".len()..]
                .to_string(),
        ),
        ("commit", commit.map(|line| line.replace("+++ b/", "In ") + "\n").collect()),
        ("tests", if starter.code == 0 { "pass" } else { "fail" }.to_string()),
        ("snapshot", diff),
        ("decision", workshop.read(&format!("coach/tasks/{name}/solution/decision.txt"))),
        ("why", workshop.read(&format!("coach/tasks/{name}/why.txt"))),
    ];
    let record =
        sections.map(|(title, text)| format!("=== {title}\n{}\n", text.trim_end())).concat();
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("workshop_{name}"), record);
    });

    if name == "drill2" {
        let report = starter.out.lines().skip_while(|line| !line.contains("Snapshot Summary"));
        let report: Vec<String> = report.take(18).map(|line| line.replace('\\', "/")).collect();
        with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
            assert_snapshot!("workshop_insta_report", report.join("\n"));
        });
    }
}
