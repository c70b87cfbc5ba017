//! Would one of the learner's own tests notice if a lab's program became slow again?

use crate::notes::Task;
use crate::objection::Objection;
use crate::program::Ending;
use crate::snapshots::run_against_stored;
use crate::trial::Trial;
use crate::{Result, files, progress};

/// For when every test is known to pass on the learner's own code.
pub fn judge(task: &Task) -> Result<()> {
    progress::doing("Running your tests on the original");
    let mut original = task.kept("starter")?;
    original.retain(|path, _| path == "src/lib.rs");
    let trial = Trial::of_your_tests(task, &files::within(&task.folder, original))?;

    let mut stopped = None;
    for program in &trial.yours {
        for test in program.list("test")? {
            match run_against_stored(program, &test)?.ending {
                Ending::Passed => {}
                Ending::Failed => return Ok(()),
                Ending::Hung | Ending::Flooded => stopped = Some(test),
            }
        }
    }
    if let Some(broken) = trial.broken.first() {
        return Objection::DoesNotCompileWithOriginal { error: broken.error.clone() }.raise();
    }
    match stopped {
        Some(test) => Objection::StillRunningOnOriginal { test }.raise(),
        None => Objection::NoRegressionTest.raise(),
    }
}
