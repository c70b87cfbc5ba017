//! Has the learner added a test, or an rstest case? One more than we supplied is enough.

use crate::Result;
use crate::objection::Objection;
use crate::rules;
use crate::trial::Trial;

/// For when every test that is not ignored is known to pass.
pub fn judge(trial: &Trial, added_by_solution: usize) -> Result<()> {
    let (mut all, mut ignored) = (0, Vec::new());
    for program in &trial.yours {
        all += program.list("test")?.len();
        ignored.extend(program.ignored()?);
    }
    let passing = all - ignored.len();

    // Some tests are handed out ignored. While they stay so, they count on neither side.
    let mut in_solution = rules::books_tests(trial.checks()?)?;
    let ignored_of_yours = ignored.iter().filter(|test| !in_solution.contains(test));
    let ignored_of_yours = Vec::from_iter(ignored_of_yours.cloned());
    in_solution.retain(|test| !ignored.contains(test));
    let supplied = in_solution.len().saturating_sub(added_by_solution);

    if passing > supplied {
        return Ok(());
    }
    Objection::NoTestOfYourOwn { supplied, passing, ignored: ignored_of_yours }.raise()
}
