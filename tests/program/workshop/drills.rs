use super::super::support::{piped, project, read};
use super::{Workshop, score, tasks};
use regex::Regex;
use rstest::rstest;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs;

const RIGHT: &str = ": right decision.";
const NOT_FOUND: &str = "that line does not show it";
const ASKS: &str = "Nothing is decided";

/// A line that a careful reviewer would point at, for each commit that has a fault.
const FOUND_AT: [(&str, &str); 13] = [
    ("drill3", "cups: 2 (8) 9 1 5 4 6 7 3"),
    ("drill4", "destination: 0"),
    ("drill5", "-- move 10 --"),
    ("drill6", "pick up: 1, 9, 8"),
    ("drill7", "links.sort()"),
    ("drill8", "let highest = 9"),
    ("drill10", "answer: [N]"),
    ("drill11", "[1] 11 12"),
    ("drill12", "<<<<<<< HEAD"),
    ("pr2", "but found `=`"),
    ("pr3", "index 3 is outside"),
    ("pr6", "paid - price - discount"),
    ("pr8", "=> 6"),
];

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
fn only_a_faulty_commit_has_a_line_that_shows_a_fault() {
    let workshop = Workshop::new();
    for name in reviews().keys() {
        let has_one = lines(&workshop, name).iter().any(|line| line["shows_fault"] == true);
        assert_eq!(has_one, !is_good(name), "{name}");
    }
}

#[rstest]
#[case::all(None)]
#[case::ninety_minutes(Some("slides"))]
#[case::drills_page(Some("reviewing"))]
fn one_answer_for_everything_scores_half_at_most(#[case] page: Option<&str>) {
    let set = page.map_or(reviews().keys().cloned().collect(), |page| {
        let page = read(project(&format!("book/src/{page}.md")));
        let shown = Regex::new(r"#(?:drill|excerpt) (\w+)").unwrap();
        BTreeSet::from_iter(shown.captures_iter(&page).map(|found| found[1].to_string()))
    });
    let workshop = Workshop::new();
    let first_new_line_shows_it = |name: &&String| {
        let lines = lines(&workshop, name);
        lines.iter().find(|line| line["old"].is_null()).unwrap()["shows_fault"] == true
    };
    let merging = set.iter().filter(|name| is_good(name)).count();
    let sending_back = set.iter().filter(first_new_line_shows_it).count();
    assert!(set.len() >= 8 && 2 * merging.max(sending_back) <= set.len(), "{set:?}");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_decision_comes_first_and_is_about_the_commit_as_it_came() {
    let workshop = Workshop::shared();
    let said = workshop.expect("send-back drill1", "Which line shows the fault?");
    assert_eq!(said.replace("drill1", "drill3"), workshop.expect("send-back drill3", ASKS));
    workshop.expect("check drill3", "drill3: not decided.");

    workshop.accept_snapshots("drill12");
    for name in reviews().keys().filter(|name| is_good(name)) {
        workshop.expect(&format!("merge {name}"), RIGHT);
    }
    for (name, line) in FOUND_AT {
        workshop.expect(&format!("merge {name}"), "wrong decision: the commit came with a fault");
        let said = workshop.send_back(name, line, "");
        assert!(
            said.starts_with(&format!("{name}{RIGHT}")) && !said.contains("catalogue"),
            "{said}"
        );
    }
    let good = reviews().len() - FOUND_AT.len();
    let status = workshop.expect("status", &format!("first time: {good} of {}.", reviews().len()));
    for name in ["drill1", "drill3", "drill4", "drill6", "drill7", "drill13", "pr1", "pr2"] {
        assert!(status.contains(&format!("{name:<11}done.")), "{status}");
    }
    for name in ["drill2", "drill5", "drill8", "drill9", "drill10", "drill11"] {
        assert!(status.contains(&format!("{name:<11}right decision, with work")), "{status}");
    }
    workshop.send_back("drill13", "pick up: 4 6 7", "wrong decision: the commit does just what");
    workshop.expect("reset pr1", "undecided again");
    workshop.expect("check pr1", "pr1: not decided.");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_line_is_taken_however_it_is_given_and_is_never_guessed() {
    let workshop = Workshop::shared();
    for (drill, line, words) in [
        ("drill5", "   37       │--- move 10 --", RIGHT),
        ("drill5", "+    for number in 1..moves {", RIGHT),
        ("drill5", "src/ch01_rules/trace.rs:8", RIGHT),
        ("drill5", "drills\\drill5\\src\\ch01_rules\\trace.rs 8", RIGHT),
        ("drill5", "trace.snap:-40", RIGHT),
        ("drill5", "+  cups: (3) 8 9", NOT_FOUND),
        ("drill5", "trace.snap:5", NOT_FOUND),
        // On insta's screen this is the wrong line, and in the file it is three lines above it.
        ("drill11", "twelve_cups.snap:14", ASKS),
        ("drill11", "twelve_cups.snap:+17", RIGHT),
        ("drill12", "    3       │-<<<<<<< HEAD", RIGHT),
        ("drill3", "cups", ASKS),
        ("drill3", "", ASKS),
        ("drill3", "src/engine.rs:9999", ASKS),
        ("drill8", "tests/main.rs:12", ASKS),
        ("pr3", "error on line 6: cannot index a list", NOT_FOUND),
        ("pr8", "tests/snapshots/programs__run@median.pinch.snap:13", RIGHT),
        ("pr8", "numbers.sort()", NOT_FOUND),
    ] {
        workshop.send_back(drill, line, words);
    }
    let status = workshop.expect("status", "right first time: 4 of 5.");
    assert!(status.contains("Worth talking over: pr3."), "{status}");
}

#[test]
#[ignore = "compiles the workshop"]
fn accepting_a_fault_mends_nothing_and_each_solution_does() {
    let workshop = Workshop::shared();
    let drills = tasks("drills");
    for (name, line) in FOUND_AT.into_iter().filter(|(name, _)| drills.contains_key(*name)) {
        workshop.send_back(name, line, RIGHT);
        if name != "drill12" {
            workshop.accept_snapshots(name);
            workshop.append(&format!("drills/{name}/src/engine.rs"), "// Mended, I hope.\n");
            workshop.expect(&format!("check {name}"), "not done");
        }
    }
    for (drill, mistake) in
        [("drill3", "advances-early"), ("drill4", "one-remainder"), ("drill6", "reversed")]
    {
        let diagnosis =
            piped(workshop.read(&format!("drills/{drill}/snapshots/trace.snap")), "check");
        assert!(diagnosis.out.contains(mistake), "{diagnosis:?}");
    }

    for name in drills.keys() {
        workshop.copy_from_solution(name, "");
        // So that the coach builds it, even where the solution is what was handed out.
        workshop.append(&format!("drills/{name}/src/engine.rs"), "// Read.\n");
        if is_good(name) {
            workshop.expect(&format!("merge {name}"), RIGHT);
        }
    }
    workshop.expect("status", &score(drills.len()));
}

fn send_back(workshop: &Workshop, drill: &str) {
    let (_, line) = FOUND_AT.into_iter().find(|(name, _)| *name == drill).unwrap();
    workshop.send_back(drill, line, RIGHT);
}

#[test]
#[ignore = "compiles the workshop"]
fn diagnoses_are_right() {
    let workshop = Workshop::shared();
    for (drill, words) in [
        (
            "drill5",
            "line 37 of the text should be: -- move 10 --\n    the code prints: -- final --",
        ),
        ("drill7", "changes from run to run"),
        ("drill12", "the file has: <<<<<<< HEAD"),
    ] {
        send_back(&workshop, drill);
        workshop.append(&format!("drills/{drill}/src/engine.rs"), "// Mended, I hope.\n");
        workshop.expect(&format!("check {drill}"), words);
    }

    send_back(&workshop, "drill3");
    workshop.accept_snapshots("drill3");
    workshop.copy_from_solution("drill3", "src");
    workshop
        .expect("check drill3", "the code is right, but snapshots/trace.snap does not match it");
    fs::remove_file(workshop.path("drills/drill3/snapshots/trace.snap")).unwrap();
    workshop.expect("check drill3", "snapshots/trace.snap is waiting to be accepted");
    workshop.write("drills/drill3/tests/main.rs", "");
    workshop.expect("check drill3", "no test makes a snapshot like snapshots/trace.snap");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_new_test_must_see_the_fault() {
    let workshop = Workshop::shared();
    send_back(&workshop, "drill10");
    send_back(&workshop, "drill8");
    workshop.copy_from_solution("drill10", "src");
    workshop.expect("check drill10", "no test would have caught the fault");

    // A mend that is shaped unlike ours, so that the engine prints differently with `{:?}`.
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
    workshop.expect("check drill8", "no test would have caught the fault");

    // A mend that stops at twenty cups loses none of them, and is still wrong.
    workshop.edit(engine, "= self.highest;", "= self.highest.min(20);");
    workshop.expect("check drill8", "fails on a shuffled million cups");
    workshop.edit(engine, "= self.highest.min(20);", "= self.highest;");

    let ten_cups = "let mut game: SuccessorArray = example(10); game.play(1); assert_eq!(game.play_move().destination, 10);";
    workshop.append(tests, &format!("#[test]\nfn ten_cups() {{ {ten_cups} }}\n"));
    workshop.expect("check drill8", "drill8: done.");
}
