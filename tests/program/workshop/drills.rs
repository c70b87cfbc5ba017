use super::transcript::Transcript;
use super::{Workshop, task_folder, tasks};
use crate::program::support::{piped, project, read, run};
use regex::Regex;
use rstest::rstest;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

fn reviews() -> toml::Table {
    tasks("drills").into_iter().chain(tasks("pulls")).collect()
}

fn is_good(name: &str) -> bool {
    reviews()[name]["answer"]["decision"].as_str() == Some("merge")
}

/// Each line of a commit, with its snapshots' first.
fn lines(workshop: &Workshop, name: &str) -> Vec<Value> {
    let change = workshop.read(&format!("coach/tasks/{name}/change.json"));
    let mut files: Vec<Value> = serde_json::from_str(&change).unwrap();
    files.sort_by_key(|file| !file["path"].as_str().unwrap().ends_with(".snap"));
    files.iter().flat_map(|file| file["lines"].as_array().unwrap().clone()).collect()
}

#[test]
fn only_a_buggy_commit_has_a_line_that_shows_a_bug() {
    let workshop = Workshop::new();
    for name in reviews().keys() {
        let has_one = lines(&workshop, name).iter().any(|line| line["shows_bug"] == true);
        assert_eq!(has_one, !is_good(name), "{name}");
    }
}

fn shown_on(page: &str) -> BTreeSet<String> {
    let page = read(project(&format!("book/src/{page}.md")));
    let shown = Regex::new(r"#(?:drill|excerpt) (\w+)").unwrap();
    shown.captures_iter(&page).map(|found| found[1].to_string()).collect()
}

#[rstest]
#[case::all(reviews().keys().cloned().collect())]
#[case::ninety_minutes(shown_on("slides"))]
#[case::drills_page(shown_on("reviewing"))]
#[case::pull_requests_page(tasks("pulls").keys().cloned().collect())]
fn one_answer_for_everything_scores_half_at_most(#[case] set: BTreeSet<String>) {
    let workshop = Workshop::new();
    let first_new_line_shows_it = |name: &&String| {
        let lines = lines(&workshop, name);
        lines.iter().find(|line| line["old"].is_null()).unwrap()["shows_bug"] == true
    };
    let merging = set.iter().filter(|name| is_good(name)).count();
    let sending_back = set.iter().filter(first_new_line_shows_it).count();
    assert!(set.len() >= 8 && 2 * merging.max(sending_back) <= set.len(), "{set:?}");
}

#[rstest]
#[case("drill3", "advances-early")]
#[case("drill4", "one-remainder")]
#[case("drill6", "reversed")]
fn a_buggy_drill_makes_a_catalogued_mistake(#[case] drill: &str, #[case] mistake: &str) {
    let printed = read(task_folder("drills", drill).join("snapshots/commit/trace.snap.in"));
    let diagnosis = piped(printed, "check");
    assert!(diagnosis.out.contains(mistake), "{diagnosis:?}");
}

/// Gives the answer that is in the task's folder.
#[track_caller]
fn decide_rightly(workshop: &Workshop, name: &str) {
    let mut coach = workshop.command("coach");
    match reviews()[name]["answer"].get("point_at") {
        Some(line) => coach.args(["send-back", name, line.as_str().unwrap()]),
        None => coach.args(["merge", name]),
    };
    let ran = run(&mut coach);
    assert_eq!(ran.code, 0, "{name}: {ran:?}");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_decision_is_about_the_commit_as_it_came() {
    let workshop = Workshop::shared();
    let mut said = Transcript::of(&workshop);
    // A good commit and a buggy one get the same question.
    said.coach("send-back drill1");
    said.coach("send-back drill3");

    workshop.accept_snapshots("drill12");
    said.coach("merge drill12");
    said.send_back("drill12", "<<<<<<< HEAD");
    said.send_back("drill5", "-- final --");
    said.send_back("drill10", "let started");
    said.status();
    said.assert_is("drills_decisions");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_line_is_understood_however_it_is_given_and_a_doubt_is_never_a_miss() {
    const RIGHT: i32 = 0;
    const NOT_FOUND: i32 = 1;
    const ASKS: i32 = 2;
    let workshop = Workshop::shared();
    let commit = workshop.read("drills/drill8/commit.diff");
    let in_commit = 1 + commit.lines().position(|line| line.contains("highest = 9")).unwrap();
    let screen = workshop.cargo("test -p drill7").out;
    let on_screen = screen.lines().find(|line| line.contains("│+")).unwrap();

    let mut surprises = Vec::new();
    for (drill, line, code) in [
        ("drill3", "cups", ASKS),
        ("drill5", "   37       │--- move 10 --", RIGHT),
        ("drill5", "+    for number in 1..moves {", RIGHT),
        ("drill5", "src/ch01_rules/trace.rs:8", RIGHT),
        ("drill5", "trace.snap:37", RIGHT),
        ("drill5", "+  cups: (3) 8 9", NOT_FOUND),
        ("drill5", "trace.snap:5", NOT_FOUND),
        ("drill7", on_screen, RIGHT),
        ("drill8", &format!("commit.diff:{in_commit}"), RIGHT),
        ("drill8", "tests/main.rs:12", ASKS),
        ("drill10", "let started", NOT_FOUND),
        ("drill11", "twelve_cups.snap:14", RIGHT),
        ("drill11", "twelve_cups.snap:17", RIGHT),
        ("drill12", "    3       │-<<<<<<< HEAD", RIGHT),
        ("pr2", "src/tokens.rs:4", RIGHT),
        ("pr2", "-const SYMBOLS: [&str; 14]", NOT_FOUND),
        ("pr3", "line 29", ASKS),
        ("pr3", "-error on line 28: index 3 is outside a list of 3", RIGHT),
        ("pr9", "json__failing.snap:-9", RIGHT),
        ("pr9", "-=> [1024,1000]", NOT_FOUND),
        // As it stands in a diff from which the quotes have been removed.
        ("pr11", "+=> cups: [3,8,9", RIGHT),
    ] {
        let ran = run(workshop.command("coach send-back").args([drill, line]));
        if ran.code != code {
            surprises.push(format!("{drill} at {line:?}:\n{}{}", ran.out, ran.err));
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n"));
}

#[test]
#[ignore = "compiles the workshop"]
fn diagnoses_are_right() {
    let workshop = Workshop::shared();
    let mut said = Transcript::of(&workshop);
    for drill in ["drill5", "drill7", "drill12"] {
        decide_rightly(&workshop, drill);
        workshop.append(&format!("drills/{drill}/src/engine.rs"), "// Fixed, I hope.\n");
        said.coach(&format!("check {drill}"));
    }

    decide_rightly(&workshop, "drill3");
    workshop.accept_snapshots("drill3");
    workshop.copy_from_solution("drill3", "src");
    said.coach("check drill3");
    fs::remove_file(workshop.path("drills/drill3/snapshots/trace.snap")).unwrap();
    said.coach("check drill3");
    workshop.write("drills/drill3/tests/main.rs", "");
    said.coach("check drill3");
    said.assert_is("drills_diagnoses");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_new_test_must_see_the_bug() {
    let workshop = Workshop::shared();
    let mut said = Transcript::of(&workshop);
    decide_rightly(&workshop, "drill10");
    decide_rightly(&workshop, "drill8");
    workshop.copy_from_solution("drill10", "src");
    said.coach("check drill10");

    // A fix that is shaped unlike ours, so that the engine prints differently with `{:?}`.
    let (engine, tests) = ("drills/drill8/src/engine.rs", "drills/drill8/tests/main.rs");
    workshop.edit(engine, "    current: Cup,\n", "    current: Cup,\n    highest: Cup,\n");
    workshop.edit(engine, "{ next, current })", "{ next, current, highest: cups })");
    workshop.edit(engine, "let highest = 9;", "let highest = self.highest;");
    workshop
        .append(engine, "impl SuccessorArray { pub fn highest(&self) -> Cup { self.highest } }\n");
    workshop.append(
        tests,
        "#[test]\nfn debug() { insta::assert_debug_snapshot!(example::<SuccessorArray>(9)); }\n",
    );
    workshop.append(
        tests,
        "#[test]\nfn getter() { assert_eq!(example::<SuccessorArray>(9).highest(), 9); }\n",
    );
    workshop.accept_snapshots("drill8");
    said.coach("check drill8");

    // A fix that stops at twenty cups loses none of them, and is still wrong.
    workshop.edit(engine, "= self.highest;", "= self.highest.min(20);");
    said.coach("check drill8");
    workshop.edit(engine, "= self.highest.min(20);", "= self.highest;");

    let ten_cups = "let mut game: SuccessorArray = example(10); game.play(1); assert_eq!(game.play_move().destination, 10);";
    workshop.append(tests, &format!("#[test]\nfn ten_cups() {{ {ten_cups} }}\n"));
    said.coach("check drill8");
    said.assert_is("drills_blind_spots");
}
