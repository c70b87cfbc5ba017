//! Mutation testing: would the learner's own tests catch the catalogue's mistakes?
//!
//! The coach's copy has our `src` in place of theirs. Our engine makes whichever mistake
//! `COACH_MISTAKE` names, so one build serves for them all.

use crate::notes::{Mistakes, Task};
use crate::objection::{Objection, Uncounted};
use crate::program::{self, Ending, Program};
use crate::snapshots::{self, against_stored};
use crate::trial::Trial;
use crate::{Result, files, progress};

/// The control. A test that fails even so would seem to catch every mistake.
const NO_MISTAKE: &str = "none";

struct Test<'a> {
    program: &'a Program,
    name: String,
}

impl Test<'_> {
    fn passes_with(&self, mistake: &str) -> Result<bool> {
        let mut command = against_stored(self.program, &self.name)?;
        let run = program::run(command.env("COACH_MISTAKE", mistake), snapshots::PATIENCE)?;
        Ok(run.ending == Ending::Passed)
    }
}

/// For when every test in `on_yours` is known to pass.
pub fn judge(task: &Task, on_yours: &Trial, mistakes: &Mistakes) -> Result<()> {
    progress::doing("Running your tests against each mistake");
    // The next build replaces these programs.
    let unit_tests = outside_tests(on_yours)?;
    let trial = Trial::of_your_tests(task, &files::within(&task.folder, mistakes.source.clone()))?;

    let (mut counted, mut uncounted) = (Vec::new(), Vec::new());
    for broken in &trial.broken {
        if !is_in_tests(&broken.source) {
            return Objection::CargoCannotBuild { error: broken.error.clone() }.raise();
        }
        uncounted.push(Uncounted::DoesNotCompile { source: broken.source.clone() });
    }
    for program in trial.yours.iter().filter(|program| is_in_tests(&program.source)) {
        for name in program.list("test")? {
            let test = Test { program, name };
            if test.passes_with(NO_MISTAKE)? {
                counted.push(test);
            } else {
                uncounted.push(Uncounted::FailsControl { test: test.name });
            }
        }
    }
    uncounted.extend(unit_tests);

    let mut missed = Vec::new();
    for mistake in &mistakes.list {
        if !is_caught(&mistake.name, &counted)? {
            missed.push(mistake);
        }
    }
    let Some(&first) = missed.first() else { return Ok(()) };
    let all = mistakes.list.len();
    let (caught, first_missed) = (all - missed.len(), first.clone());
    Objection::MistakesMissed { caught, all, first_missed, uncounted }.raise()
}

fn is_in_tests(source: &str) -> bool {
    source.starts_with("tests/")
}

fn outside_tests(trial: &Trial) -> Result<Vec<Uncounted>> {
    let mut tests = Vec::new();
    for program in trial.yours.iter().filter(|program| !is_in_tests(&program.source)) {
        tests
            .extend(program.list("test")?.into_iter().map(|test| Uncounted::OutsideTests { test }));
    }
    Ok(tests)
}

fn is_caught(mistake: &str, tests: &[Test]) -> Result<bool> {
    for test in tests {
        if !test.passes_with(mistake)? {
            return Ok(true);
        }
    }
    Ok(false)
}
