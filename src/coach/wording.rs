//! The words for each objection: the reason, the evidence, and what to do next.

use crate::notes::{Mistake, Needs, Task};
use crate::objection::{Lines, Moment, Objection, Uncounted};
use crate::program::{Ending, Failure};
use crate::snapshots::Difference;
use crate::trial::targets;

const MOST_UNCOUNTED: usize = 6;

pub struct Words {
    pub reason: String,
    /// The coach could not tell, so the work may be right.
    pub is_doubt: bool,
    evidence: Lines,
    next_step: String,
}

impl Words {
    fn showing(self, evidence: &[String]) -> Words {
        Words { evidence: evidence.to_vec(), ..self }
    }

    fn then(self, next_step: impl Into<String>) -> Words {
        Words { next_step: next_step.into(), ..self }
    }

    pub fn details(&self) -> String {
        let mut details = String::new();
        for line in &self.evidence {
            details += format!("    {line}").trim_end();
            details += "\n";
        }
        if !details.is_empty() {
            details += "\n";
        }
        details + &self.next_step
    }
}

fn sure(reason: impl Into<String>) -> Words {
    Words { reason: reason.into(), is_doubt: false, evidence: vec![], next_step: String::new() }
}

fn in_doubt(reason: impl Into<String>) -> Words {
    Words { is_doubt: true, ..sure(reason) }
}

/// Only a failure is sure. What the coach had to stop might have ended well, given time.
fn failed(subject: &str, setting: &str, failure: &Failure) -> Words {
    let reason = |trouble| format!("{subject} {trouble} {setting}").trim_end().to_string();
    let words = match failure.ending {
        Ending::Hung => in_doubt(reason("was still running")),
        Ending::Flooded => in_doubt(reason("was still printing")),
        Ending::Failed | Ending::Passed => sure(reason("fails")),
    };
    words.showing(&failure.evidence)
}

pub fn words(task: &Task, objection: &Objection) -> Words {
    use Objection::*;
    let Task { name, folder, .. } = task;
    let try_a_hint = format!("Try `cargo coach hint {name}`.");
    let see_the_build = format!("See `cargo test {}`.", targets(task).join(" "));
    let review = format!(
        "Run `cargo insta test -p {name} --review`, and read the diff before you accept it."
    );

    match objection {
        DoesNotCompile { error } => sure("it doesn't compile").showing(error).then(see_the_build),
        ChecksDoNotFit { error } => sure("the coach's own tests don't compile against your code")
            .showing(error)
            .then("Keep the public names and signatures that the task came with."),
        OnlyTheCopyFails { error } => in_doubt("it compiles, but the coach's copy of it doesn't")
            .showing(error)
            .then("Does it need a hidden file, or one from outside the workshop? The coach doesn't copy those."),
        CargoCannotBuild { error } => {
            in_doubt("Cargo can't build it").showing(error).then(see_the_build)
        }
        CannotList { source, failure } => failed(&format!("listing the tests in {source}"), "", failure)
            .then("Run it with Cargo to see why."),

        CheckDidNotStart { engine, evidence } => in_doubt(format!("the check of {engine} didn't start"))
            .showing(evidence)
            .then("Try again when the machine is less busy."),
        FailsSmallGame { engine, moment, failure } => small_game(name, engine, moment, failure),
        FailsShuffledMillion { tested, failure } => {
            let if_it_hangs = "A move should take constant time. Does yours search or copy the circle?";
            failed(tested, "on a shuffled circle of a million cups", failure).then(at_scale(failure, if_it_hangs))
        }
        FailsAtAnotherSize { tested, failure } => {
            let if_it_hangs =
                "Look for an infinite loop, or for nested loops that are too slow on a million cups.";
            failed(tested, "at another size", failure).then(at_scale(failure, if_it_hangs))
        }
        FailsBooksTest { test, failure } => {
            let place = match task.needs {
                Needs::AllTheTests(_) => format!("You can read it in coach/tasks/{name}/solution/tests."),
                _ => format!("To run your copy of it: cargo test -p {name} {test} -- --include-ignored"),
            };
            failed(&format!("the book's test {test}"), "", failure).then(format!("{place}\n{try_a_hint}"))
        }
        PrintsWrongText { path, difference } => {
            sure(format!("your code's output is wrong for {path}"))
                .showing(&differing(difference, "your code prints"))
                .then(try_a_hint)
        }
        PrintsVaryingText { path } => {
            sure(format!("the output for {path} changes from run to run")).then(try_a_hint)
        }

        FailsYourTest { test, failure } => failed(&format!("your test {test}"), "", failure)
            .then(format!("To see it again: cargo test -p {name} {test} -- --nocapture")),
        FailsOnlyForTheCoach { test, evidence } => {
            in_doubt(format!("your test {test} passes under Cargo, but failed for the coach"))
                .showing(evidence)
                .then("It may be flaky. Does it depend on chance, on the clock, or on where it was built?")
        }
        FailsCargoTest { evidence } => {
            sure(format!("`cargo test -p {name}` fails")).showing(evidence).then(format!(
                "That command runs doctests too. It also runs a file's tests in one process, so each test\n\
                 that uses dhat needs its own file. If it seems to be running old code, try `cargo clean -p {name}`."
            ))
        }
        SnapshotShared { path, first, second } => {
            sure(format!("{first} and {second} share the snapshot {path}"))
                .then("Give each snapshot its own name, or set `snapshot_suffix` in `with_settings!`.")
        }
        SnapshotVaries { path } => sure(format!("the output for {path} changes from run to run"))
            .then("A snapshot has to be deterministic, so sort whatever varies, or filter it out."),
        SnapshotDiffers { path, difference } => {
            sure(format!("the code is right, but {path} doesn't match its output"))
                .showing(&differing(difference, "the file has"))
                .then(review)
        }
        SnapshotNotAccepted { path } => {
            sure(format!("the code is right, but {path} is waiting to be accepted")).then(review)
        }
        SnapshotUntested { path, first_line } => sure(format!("no test makes a snapshot like {path}"))
            .showing(&[format!("It would start: {first_line}")])
            .then(format!("Write that test. {folder}/README.md tells you what it should cover.")),
        NoTestOfYourOwn { supplied, passing, ignored } => {
            let mut evidence = vec![format!("Tests that came with the task: {supplied}. Passing now: {passing}.")];
            evidence.extend(ignored.iter().map(|test| format!("{test} is ignored.")));
            sure("the code is right, but it needs a test of your own")
                .showing(&evidence)
                .then("Keep the tests you were given, and add a `#[test]` or a `#[case]`.")
        }
        MistakesMissed { caught, all, first_missed, uncounted } => {
            sure(format!("the code is right, but your tests catch {caught} of {all} mistakes"))
                .showing(&missed(first_missed, uncounted))
                .then(format!(
                    "Write a test that would catch it. The coach puts each mistake into its own engine, so a test\n\
                     only counts if it's in `tests/` and goes through `Engine`. For ideas: cargo coach hint {name} 3"
                ))
        }
        BugMissed { advice } => sure("the code is right, but none of your tests would have caught the bug")
            .showing(&["The coach put the bug back in a copy of your code, and every test still passed.".into()])
            .then(advice),
        CannotPutBugBack => {
            in_doubt("the coach can't put the bug back to see whether your tests catch it")
                .then("Keep the functions that the drill came with, and change only their bodies.")
        }

        BehaviourChanged { evidence } => {
            sure("it doesn't behave like the original").showing(evidence).then(try_a_hint)
        }
        TooMuchWork { evidence } => {
            sure("its results are right, but it still does too much work").showing(evidence).then(try_a_hint)
        }
        GrowsTooFast { evidence } => {
            in_doubt("its counts are fine, but its running time seems to grow faster than its input")
                .showing(evidence)
                .then("Look for bytes that are moved or copied in a loop, or try again when the machine is less busy.")
        }
        LabCheckEndedEarly { check, evidence } => {
            in_doubt(format!("the check of its {check} ended early"))
                .showing(evidence)
                .then("Does your code call `exit`? If not, the `coach` folder is damaged.")
        }
        FailsLabCheck { check, failure } => failed(&format!("the check of its {check}"), "", failure)
            .then("Look for a panic, a leftover `println!` or an infinite loop."),
        NoRegressionTest => sure("the code is right, but it needs a performance regression test")
            .showing(&["The coach put the original src/lib.rs back in a copy of your code, and no test failed.".into()])
            .then("Add a test in `tests/` that counts the work you removed, with a limit that the original exceeds."),
        DoesNotCompileWithOriginal { error } => {
            in_doubt("your tests don't compile against the original src/lib.rs")
                .showing(error)
                .then("Outside that file, use only the public names that the lab came with.")
        }
        StillRunningOnOriginal { test } => {
            in_doubt(format!("your test {test} was still running on the original"))
                .then("Give it a smaller input.")
        }

        NoBenchmark { source, has_criterion_main } => {
            sure(format!("{source} runs no benchmark")).then(if *has_criterion_main {
                "If it calls `bench_function`, then Cargo.toml needs a `[[bench]]` table with its name and `harness = false`."
            } else {
                "It needs a function that calls `bench_function`, and then `criterion_group!` and `criterion_main!`."
            })
        }
        FailsBenchmark { benchmark, failure } => failed(&format!("the benchmark {benchmark:?}"), "", failure)
            .then(format!("See `cargo bench -p {name}`.")),
        KeepsItsOwnTime { benchmark } => {
            in_doubt(format!("the coach can't see what the benchmark {benchmark:?} times"))
                .then("With `iter_custom`, you start and stop the clock yourself. Use `iter` or `iter_batched` here.")
        }
        TimesNoMoves { benchmark } => sure(format!("the benchmark {benchmark:?} doesn't time any moves"))
            .then("Criterion only times the closure you pass to `iter`, or the second one you pass to `iter_batched`."),
        TimesTooFewMoves { engine, wanted, most } => {
            sure(format!("no benchmark times {engine} for {wanted} moves"))
                .showing(&[format!("The most moves it played in one iteration was {most}.")])
                .then(format!("{folder}/README.md tells you what to time."))
        }
    }
}

fn small_game(name: &str, engine: &str, moment: &Moment, failure: &Failure) -> Words {
    let Moment { labeling, cups, move_number } = moment;
    let setting = match move_number {
        0 => format!("while setting up {labeling} with {cups} cups"),
        _ => format!("in move {move_number} of {labeling} with {cups} cups"),
    };
    let advice = match failure.ending {
        Ending::Failed => "To see it again, move by move:",
        _ => "Look for an infinite loop. To watch it run (Ctrl-C stops it):",
    };
    failed(engine, &setting, failure)
        .then(format!("{advice}\n    cargo coach replay {name} {engine} {labeling} {cups}"))
}

fn at_scale(failure: &Failure, if_it_hangs: &'static str) -> &'static str {
    match failure.ending {
        Ending::Hung => if_it_hangs,
        Ending::Flooded => "The small cases are right, so you can take out your `println!`s.",
        _ => "The small cases are right, so look for something that depends on the size.",
    }
}

fn differing(Difference { line, right, found }: &Difference, whose: &str) -> Lines {
    vec![format!("line {line} of the output should be: {right}"), format!("{whose}: {found}")]
}

fn missed(Mistake { name, symptom, cause }: &Mistake, uncounted: &[Uncounted]) -> Lines {
    let mut lines =
        vec![format!("One that they miss is `{name}`."), symptom.clone(), cause.clone()];
    if !uncounted.is_empty() {
        lines.extend([String::new(), "Not counted:".to_string()]);
    }
    for tests in uncounted.iter().take(MOST_UNCOUNTED) {
        lines.push(match tests {
            Uncounted::DoesNotCompile { source } => format!(
                "  {source} doesn't compile against the coach's engine. Move any tests of your own additions to another file."
            ),
            Uncounted::FailsControl { test } => {
                format!("  {test} fails on the coach's engine even without a mistake.")
            }
            Uncounted::OutsideTests { test } => format!("  {test} isn't in `tests/`."),
        });
    }
    if uncounted.len() > MOST_UNCOUNTED {
        lines.push(format!("  And {} more.", uncounted.len() - MOST_UNCOUNTED));
    }
    lines
}
