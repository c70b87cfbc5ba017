//! Would one of the learner's own tests notice if a lab's program became slow again?

use crate::notes::Task;
use crate::objection::{Objection, outcome};
use crate::program::Ending;
use crate::snapshots::against_stored;
use crate::trial::Trial;
use crate::{Result, files};

/// For when every test is known to pass on the learner's own code.
pub fn judge(task: &Task) -> Result<()> {
    let original = files::within(&task.folder, task.kept("starter")?);
    let original = original.into_iter().filter(|(path, _)| path.ends_with("/src/lib.rs"));
    let trial = match outcome(Trial::build(task, &original.collect()))? {
        Ok(trial) => trial,
        Err(objection) => {
            return Objection::in_doubt("your tests do not compile with the original src/lib.rs")
                .showing(objection.evidence())
                .then("Outside that file, use only the public names that the lab came with.");
        }
    };

    let mut doubt = None;
    for program in &trial.yours {
        let source = files::text(program.folder.join(&program.source))?;
        for test in program.list("test")? {
            let why = match against_stored(program, &test)?.ending {
                Ending::Passed => continue,
                Ending::Failed if !reads_a_clock(&source) => return Ok(()),
                Ending::Failed => {
                    format!("fails on the original, but {} reads a clock", program.source)
                }
                Ending::Hung | Ending::Flooded => "does not finish on the original".to_string(),
            };
            doubt.get_or_insert(format!("your test {test} {why}"));
        }
    }
    match doubt {
        Some(doubt) => Objection::in_doubt(doubt)
            .then("Have a guard count the work, on a small input, in a file with no clock."),
        None => Objection::new("the code is right, but no test of yours guards the gain")
            .showing("The coach put the original src/lib.rs back in a copy, and no test failed.")
            .then("In a file in `tests`, count the work that you removed, and put a limit on it."),
    }
}

fn reads_a_clock(source: &str) -> bool {
    ["Instant::now", "SystemTime::now"].iter().any(|call| source.contains(call))
}
