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
    let review = format!("Run `cargo insta test -p {name} --review`, and read before you accept.");

    match objection {
        DoesNotCompile { error } => sure("it does not compile").showing(error).then(see_the_build),
        ChecksDoNotFit { error } => sure("the coach's own tests no longer fit your code")
            .showing(error)
            .then("Keep the public names and signatures that the task came with."),
        OnlyTheCopyFails { error } => in_doubt("it compiles, but the coach's copy of it does not")
            .showing(error)
            .then("The copy has no hidden files, and nothing from outside the workshop."),
        CargoCannotBuild { error } => {
            in_doubt("Cargo cannot build it").showing(error).then(see_the_build)
        }
        CannotList { source, failure } => failed(&format!("listing what is in {source}"), "", failure)
            .then("Run it with Cargo, to see why."),

        CheckDidNotStart { engine, evidence } => in_doubt(format!("the check of {engine} did not start"))
            .showing(evidence)
            .then("Ask again when the machine is quiet."),
        FailsSmallGame { engine, moment, failure } => small_game(name, engine, moment, failure),
        FailsShuffledMillion { tested, failure } => {
            let if_it_hangs = "A move must not search or copy the circle. Where does yours loop?";
            failed(tested, "on a shuffled million cups", failure).then(at_scale(failure, if_it_hangs))
        }
        FailsAtAnotherSize { tested, failure } => {
            let if_it_hangs =
                "On a million cups, is there a loop that cannot end, or one inside another?";
            failed(tested, "at another size", failure).then(at_scale(failure, if_it_hangs))
        }
        FailsBooksTest { test, failure } => {
            let place = match task.needs {
                Needs::AllTheTests(_) => format!("It is in coach/tasks/{name}/solution/tests."),
                _ => format!("To run your copy of it: cargo test -p {name} {test} -- --include-ignored"),
            };
            failed(&format!("the book's test {test}"), "", failure).then(format!("{place}\n{try_a_hint}"))
        }
        PrintsWrongText { path, difference } => {
            sure(format!("the code does not print what {path} should hold"))
                .showing(&differing(difference, "the code prints"))
                .then(try_a_hint)
        }
        PrintsVaryingText { path } => {
            sure(format!("the text for {path} changes from run to run")).then(try_a_hint)
        }

        FailsYourTest { test, failure } => failed(&format!("your test {test}"), "", failure)
            .then(format!("To see it again: cargo test -p {name} {test} -- --nocapture")),
        FailsOnlyForTheCoach { test, evidence } => {
            in_doubt(format!("your test {test} passes, but it failed for the coach"))
                .showing(evidence)
                .then("Does it depend on chance, on a clock, or on where it was built?")
        }
        FailsCargoTest { evidence } => {
            sure(format!("`cargo test -p {name}` fails")).showing(evidence).then(format!(
                "That command includes doctests, and runs all of a file's tests in one process, so two that\n\
                 use dhat need a file each. If it seems to be running old code, try `cargo clean -p {name}`."
            ))
        }
        SnapshotShared { path, first, second } => {
            sure(format!("{first} and {second} share the snapshot {path}"))
                .then("Give each a name of its own, or a `snapshot_suffix` in `with_settings!`.")
        }
        SnapshotVaries { path } => sure(format!("the text for {path} changes from run to run"))
            .then("Sort what varies, or filter it out."),
        SnapshotDiffers { path, difference } => {
            sure(format!("the code is right, but {path} does not match it"))
                .showing(&differing(difference, "the file has"))
                .then(review)
        }
        SnapshotNotAccepted { path } => {
            sure(format!("the code is right, but {path} is waiting to be accepted")).then(review)
        }
        SnapshotUntested { path, first_line } => sure(format!("no test makes a snapshot like {path}"))
            .showing(&[format!("It would start: {first_line}")])
            .then(format!("Write that test. {folder}/README.md says what the task needs.")),
        NoTestOfYourOwn { supplied, passing, ignored } => {
            let mut evidence = vec![format!("Tests that came with the task: {supplied}. Passing now: {passing}.")];
            evidence.extend(ignored.iter().map(|test| format!("{test} is ignored.")));
            sure("the code is right, but it needs a test of your own")
                .showing(&evidence)
                .then("Keep the tests that you were given, and add a `#[test]` or a `#[case]`.")
        }
        MistakesMissed { caught, all, first_missed, uncounted } => {
            sure(format!("the code is right, but your tests catch {caught} of {all} mistakes"))
                .showing(&missed(first_missed, uncounted))
                .then(format!(
                    "Write a test that would catch it. The mistakes are in the coach's own engine, so a test\n\
                     counts only if it is in `tests/` and goes through `Engine`. For ideas: cargo coach hint {name} 3"
                ))
        }
        FaultMissed { advice } => sure("the code is right, but no test would have caught the fault")
            .showing(&["The coach put the fault back in a copy, and all your tests passed.".into()])
            .then(advice),
        CannotPutFaultBack => {
            in_doubt("the coach cannot put the fault back, to see whether a test catches it")
                .then("Keep the functions that the drill came with, and change only their insides.")
        }

        BehaviourChanged { evidence } => {
            sure("it does not do what it did").showing(evidence).then(try_a_hint)
        }
        TooMuchWork { evidence } => {
            sure("its results are right, but it does too much work").showing(evidence).then(try_a_hint)
        }
        GrowsTooFast { evidence } => {
            in_doubt("its counts are right, but its time seems to outgrow its input")
                .showing(evidence)
                .then("Look for bytes that are moved or copied in a loop, or ask again on a quiet machine.")
        }
        LabCheckEndedEarly { check, evidence } => {
            in_doubt(format!("the check of its {check} did not run to its end"))
                .showing(evidence)
                .then("Does your code call `exit`? If not, the folder `coach` is damaged.")
        }
        FailsLabCheck { check, failure } => failed(&format!("the check of its {check}"), "", failure)
            .then("Look for a panic, a print, or a loop that cannot end."),
        GainUnguarded => sure("the code is right, but no test of yours guards the gain")
            .showing(&["The coach put the original src/lib.rs back in a copy, and no test failed.".into()])
            .then("In `tests`, count the work that you removed, with an input and a limit that fail the original."),
        DoesNotCompileWithOriginal { error } => {
            in_doubt("your tests do not compile with the original src/lib.rs")
                .showing(error)
                .then("Outside that file, use only the public names that the lab came with.")
        }
        StillRunningOnOriginal { test } => {
            in_doubt(format!("your test {test} was still running on the original"))
                .then("Have it count the work on a smaller input.")
        }

        NoBenchmark { source, has_criterion_main } => {
            sure(format!("{source} runs no benchmark")).then(if *has_criterion_main {
                "If it calls `bench_function`, then Cargo.toml lacks a `[[bench]]` table with its name and `harness = false`."
            } else {
                "It needs a function that calls `bench_function`, and then `criterion_group!` and `criterion_main!`."
            })
        }
        FailsBenchmark { benchmark, failure } => failed(&format!("the benchmark {benchmark:?}"), "", failure)
            .then(format!("See `cargo bench -p {name}`.")),
        TimesNoMoves { benchmark } => sure(format!("the benchmark {benchmark:?} times no moves"))
            .then("Play them in the closure that is given to `iter`, or the second one given to `iter_batched`."),
        TimesTooFewMoves { engine, wanted, most } => {
            sure(format!("no benchmark times {engine} for {wanted} moves"))
                .showing(&[format!("The most that one timed call played on it was {most}.")])
                .then(format!("{folder}/README.md says what to time."))
        }
    }
}

fn small_game(name: &str, engine: &str, moment: &Moment, failure: &Failure) -> Words {
    let Moment { labeling, cups, move_number } = moment;
    let setting = match move_number {
        0 => format!("in setting up {labeling} with {cups} cups"),
        _ => format!("in move {move_number} of {labeling} with {cups} cups"),
    };
    let advice = match failure.ending {
        Ending::Failed => "To see it again, move by move:",
        _ => "Look for a loop that cannot end. To watch it, until you press Ctrl-C:",
    };
    failed(engine, &setting, failure)
        .then(format!("{advice}\n    cargo coach replay {name} {engine} {labeling} {cups}"))
}

fn at_scale(failure: &Failure, if_it_hangs: &'static str) -> &'static str {
    match failure.ending {
        Ending::Hung => if_it_hangs,
        Ending::Flooded => "Take out your prints, now that the small cases are right.",
        _ => "The small cases are right, so look for something that depends on the size.",
    }
}

fn differing(Difference { line, right, found }: &Difference, whose: &str) -> Lines {
    vec![format!("line {line} of the text should be: {right}"), format!("{whose}: {found}")]
}

fn missed(Mistake { name, symptom, cause }: &Mistake, uncounted: &[Uncounted]) -> Lines {
    let mut lines =
        vec![format!("One that slips through is `{name}`."), symptom.clone(), cause.clone()];
    if !uncounted.is_empty() {
        lines.extend([String::new(), "Not counted:".to_string()]);
    }
    for tests in uncounted.iter().take(MOST_UNCOUNTED) {
        lines.push(match tests {
            Uncounted::DoesNotCompile { source } => format!(
                "  {source} does not compile with the coach's engine. Move what needs your additions to another file."
            ),
            Uncounted::FailsControl { test } => {
                format!("  {test} fails on the coach's engine even with no mistake in it.")
            }
            Uncounted::OutsideTests { test } => format!("  {test} is not in `tests/`."),
        });
    }
    if uncounted.len() > MOST_UNCOUNTED {
        lines.push(format!("  And {} more.", uncounted.len() - MOST_UNCOUNTED));
    }
    lines
}
