//! Would one of the learner's own tests notice if a lab's program became slow again?

use crate::copy::COPY;
use crate::notes::Task;
use crate::objection::{Objection, outcome};
use crate::program::{Ending, Program};
use crate::snapshots::against_stored;
use crate::trial::Trial;
use crate::{Result, files, progress, source};
use std::path::Path;

/// The lab's README lists these, and promises to notice no other sign of a clock.
const CLOCK_WORDS: [&str; 5] = ["Duration", "Instant", "SystemTime", "elapsed", "timeout"];

/// For when every test is known to pass on the learner's own code.
pub fn judge(task: &Task) -> Result<()> {
    progress::doing("Running your tests on the original");
    let mut original = task.kept("starter")?;
    original.retain(|path, _| path == "src/lib.rs");
    let trial = match outcome(Trial::build(task, &files::within(&task.folder, original)))? {
        Ok(trial) => trial,
        Err(objection) => {
            return Objection::in_doubt("your tests do not compile with the original src/lib.rs")
                .showing(objection.evidence())
                .then("Outside that file, use only the public names that the lab came with.");
        }
    };

    let mut doubt = None;
    for program in &trial.yours {
        for test in program.list("test")? {
            let why = match against_stored(program, &test)?.ending {
                Ending::Passed => continue,
                Ending::Failed => match sign_of_a_clock(program)? {
                    Some(sign) => format!("fails on the original, but may read a clock: {sign}"),
                    None => return Ok(()),
                },
                Ending::Hung | Ending::Flooded => "was still running on the original".to_string(),
            };
            doubt.get_or_insert(format!("your test {test} {why}"));
        }
    }
    match doubt {
        Some(doubt) => Objection::in_doubt(doubt)
            .then("Have a guard count the work, on a small input, in a file with no clock."),
        None => Objection::new("the code is right, but no test of yours guards the gain")
            .showing("The coach put the original src/lib.rs back in a copy, and no test failed.")
            .then("In `tests`, count the work that you removed, with an input and a limit that fail the original."),
    }
}

/// Beside each program, the compiler leaves a makefile with an empty rule for each file that it read.
fn sign_of_a_clock(program: &Program) -> Result<Option<String>> {
    let makefile = files::text(program.executable.with_extension("d"))?;
    for path in makefile.lines().filter_map(|line| line.strip_suffix(".rs:")) {
        let path = path.replace("\\ ", " ") + ".rs";
        let names = source::names(&files::text(Path::new(COPY).join(&path))?);
        if let Some(word) = names.iter().find(|name| CLOCK_WORDS.contains(&name.as_str())) {
            return Ok(Some(format!("{path} uses `{word}`")));
        }
    }
    Ok(None)
}
