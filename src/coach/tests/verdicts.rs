//! The whole text of every verdict.

use super::assert_snapshot;
use super::samples::{drill, exercise};
use crate::notes::{Decision, Files, Mistake, Mistakes, Needs, Task};
use crate::objection::Objection::{self, *};
use crate::objection::{Lines, Moment, Uncounted};
use crate::program::{Ending, Failure};
use crate::snapshots::Difference;
use crate::verdict::Verdict;

const BETWEEN: &str = "\n\n========\n\n";

#[track_caller]
fn assert_wording(name: &str, task: &Task, objections: Vec<Objection>) {
    let verdicts = objections.into_iter().map(|it| Verdict::NotDone(it).in_full(task));
    assert_snapshot(name, &Vec::from_iter(verdicts).join(BETWEEN));
}

fn ch04() -> Task {
    exercise("ch04", Needs::OwnTest { added_by_solution: 1 })
}

fn lines() -> Lines {
    vec!["(The evidence.)".into()]
}

fn failure(ending: Ending) -> Failure {
    Failure { ending, evidence: lines() }
}

fn path() -> String {
    "snapshots/trace.snap".into()
}

fn difference() -> Difference {
    Difference::between("-- move 1 --\ndestination: 2", "-- move 1 --\ndestination: 0")
}

fn done(counts: &[&str], skipped: &[&str], orphans: &[&str]) -> Verdict {
    let owned = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect();
    Verdict::Done { counts: owned(counts), skipped: owned(skipped), orphans: owned(orphans) }
}

#[test]
fn when_done() {
    let counts = ["Reads: 900 before, 9 now.", "Writes: 500 before, 5 now."];
    let verdicts = [
        done(&[], &[], &[]).in_full(&ch04()),
        done(&[], &["src/rc.rs"], &["old.snap.new"]).in_full(&ch04()),
        done(&counts, &[], &[]).in_full(&exercise("receipts", Needs::LessWork)),
        done(&[], &[], &[]).in_full(&drill("drill2", Decision::Merge, true)),
    ];
    assert_snapshot("verdicts_done", &verdicts.join(BETWEEN));
}

#[test]
fn on_building() {
    let objections = vec![
        DoesNotCompile { error: lines() },
        ChecksDoNotFit { error: lines() },
        OnlyTheCopyFails { error: lines() },
        CargoCannotBuild { error: lines() },
        CannotList { source: "tests/main.rs".into(), failure: failure(Ending::Failed) },
    ];
    assert_wording("verdicts_building", &ch04(), objections);
}

#[test]
fn on_the_rules() {
    let deque = || "Deque".to_string();
    let small_game = |move_number, ending| {
        let moment = Moment { labeling: "32415".into(), cups: 5, move_number };
        FailsSmallGame { engine: deque(), moment, failure: failure(ending) }
    };
    let objections = vec![
        CheckDidNotStart { engine: deque(), evidence: vec![] },
        small_game(0, Ending::Failed),
        small_game(3, Ending::Hung),
        small_game(3, Ending::Flooded),
        FailsShuffledMillion { tested: deque(), failure: failure(Ending::Failed) },
        FailsShuffledMillion { tested: deque(), failure: failure(Ending::Hung) },
        FailsAtAnotherSize { tested: deque(), failure: failure(Ending::Hung) },
        FailsAtAnotherSize { tested: deque(), failure: failure(Ending::Flooded) },
        FailsBooksTest { test: "ten_moves".into(), failure: failure(Ending::Failed) },
        PrintsWrongText { path: path(), difference: difference() },
        PrintsVaryingText { path: path() },
    ];
    assert_wording("verdicts_rules", &ch04(), objections);
}

#[test]
fn on_your_tests() {
    let objections = vec![
        FailsYourTest { test: "mine".into(), failure: failure(Ending::Failed) },
        FailsOnlyForTheCoach { test: "mine".into(), evidence: lines() },
        FailsCargoTest { evidence: lines() },
        SnapshotShared { path: path(), first: "one".into(), second: "another".into() },
        SnapshotVaries { path: path() },
        SnapshotDiffers { path: path(), difference: difference() },
        SnapshotNotAccepted { path: path() },
        SnapshotUntested { path: path(), first_line: "-- move 1 --".into() },
        NoTestOfYourOwn { supplied: 9, passing: 9, ignored: vec!["mine".into()] },
        BugMissed { advice: "(The drill's advice.)".into() },
        CannotPutBugBack,
    ];
    assert_wording("verdicts_your_tests", &ch04(), objections);
}

#[test]
fn on_mistakes() {
    let missed = |uncounted| {
        let (symptom, cause) = ("(Its symptom.)".into(), "(Its cause.)".into());
        let first_missed = Mistake { name: "skips-once".into(), symptom, cause };
        MistakesMissed { caught: 7, all: 10, first_missed, uncounted }
    };
    let mut uncounted = vec![
        Uncounted::DoesNotCompile { source: "tests/moves.rs".into() },
        Uncounted::FailsControl { test: "debug_shows_moves".into() },
    ];
    uncounted.extend((1..=6).map(|case| Uncounted::OutsideTests { test: format!("case_{case}") }));
    let objections = vec![
        FailsBooksTest { test: "ten_moves".into(), failure: failure(Ending::Failed) },
        missed(vec![]),
        missed(uncounted),
    ];
    let needs = Needs::AllTheTests(Mistakes { source: Files::new(), list: vec![] });
    assert_wording("verdicts_mistakes", &exercise("ch06", needs), objections);
}

#[test]
fn on_a_lab() {
    let objections = vec![
        BehaviourChanged { evidence: lines() },
        TooMuchWork { evidence: lines() },
        GrowsTooFast { evidence: lines() },
        LabCheckEndedEarly { check: "work".into(), evidence: vec![] },
        FailsLabCheck { check: "behaviour".into(), failure: failure(Ending::Failed) },
        NoRegressionTest,
        DoesNotCompileWithOriginal { error: lines() },
        StillRunningOnOriginal { test: "mine".into() },
    ];
    assert_wording("verdicts_labs", &exercise("trails", Needs::LessWork), objections);
}

#[test]
fn on_a_benchmark() {
    let objections = vec![
        NoBenchmark { source: "benches/speed.rs".into(), has_criterion_main: false },
        NoBenchmark { source: "benches/speed.rs".into(), has_criterion_main: true },
        FailsBenchmark { benchmark: "part 1".into(), failure: failure(Ending::Failed) },
        KeepsItsOwnTime { benchmark: "part 1".into() },
        TimesNoMoves { benchmark: "part 1".into() },
        TimesTooFewMoves { engine: "Deque".into(), wanted: 100, most: 99 },
    ];
    assert_wording("verdicts_benchmarks", &exercise("bench1", Needs::Nothing), objections);
}
