use super::super::support::piped;
use super::{Workshop, score, tasks};
use std::fs;

#[test]
#[ignore = "compiles the workshop"]
fn catch_blind_acceptance_and_pass_their_solutions() {
    let workshop = Workshop::shared();
    let drills = tasks("drills");
    let mut sound = 0;
    for (name, drill) in &drills {
        if drill["decision"].as_str() == Some("merge") {
            sound += 1;
            workshop.accept_snapshots(name);
            workshop.expect(&format!("merge {name}"), &format!("{name}: done."));
            workshop.expect(&format!("send-back {name}"), "you sent back a commit that does just");
            workshop.expect(&format!("merge {name}"), &format!("{name}: done."));
        } else {
            workshop.expect(&format!("merge {name}"), "you merged a commit that came with a fault");
            // The right word is not enough while the fault stays, whatever snapshots it has.
            workshop.expect(&format!("send-back {name}"), "not done");
            if drill.get("faulty").is_some() {
                workshop.accept_snapshots(name);
                workshop.expect(&format!("check {name}"), "not done");
            }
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
    }
    let status = workshop.expect("status", &score(drills.len()));
    assert!(
        status.contains(&format!("right first time: {sound} of {}.", drills.len())),
        "{status}"
    );
}

#[test]
#[ignore = "compiles the workshop"]
fn diagnoses_are_right() {
    let workshop = Workshop::shared();
    workshop.expect(
        "send-back drill5",
        "line 37 of the text should be: -- move 10 --\n    yours is: -- final --",
    );
    workshop.expect("send-back drill7", "changes from run to run");
    workshop.expect("send-back drill12", "the file has: <<<<<<< HEAD");

    workshop.copy_from_solution("drill5", "src");
    workshop.accept_snapshots("drill5");
    workshop.expect("merge drill5", "came with a fault");
    workshop.expect("send-back drill5", "drill5: done.");

    workshop.accept_snapshots("drill3");
    workshop.copy_from_solution("drill3", "src");
    workshop.expect(
        "send-back drill3",
        "the code is right, but snapshots/trace.snap does not match it",
    );
    fs::remove_file(workshop.path("drills/drill3/snapshots/trace.snap")).unwrap();
    workshop.expect("check drill3", "snapshots/trace.snap is waiting to be accepted");
    workshop.write("drills/drill3/tests/main.rs", "");
    workshop.expect("check drill3", "no test makes a snapshot like snapshots/trace.snap");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_new_test_must_see_the_fault() {
    let workshop = Workshop::shared();
    workshop.expect("send-back drill10", "not done");
    workshop.expect("send-back drill8", "not done");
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
