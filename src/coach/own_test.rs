//! Has the learner added a test, or an rstest case? In the coach's copy, each case that runs notes
//! its values, and each function that the learner wrote notes that it was called.

use crate::notes::Task;
use crate::objection::{Objection, outcome};
use crate::program::{self, Program};
use crate::trial::Trial;
use crate::{Result, files, source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, absolute};

/// A trial in which both the learner's tests and the coach's leave their notes.
pub fn build(task: &Task, written: &[String]) -> Result<Trial> {
    let stand_ins = files::within(&task.folder, task.skipped()?);
    let mut changes = files::within(&task.folder, files::read(&task.folder, ".rs")?);
    changes.extend(Trial::files_of_checks(task)?.into_iter().chain(stand_ins.clone()));
    let library = absolute("coach/note_case.rs")?;
    for text in changes.values_mut() {
        source::open_with(text, |function| match &function.cases {
            Some(parameters) => Some(note(parameters, &library)),
            None => written.contains(&function.name).then(|| note(&[], &library)),
        });
    }
    // An error is shown only in the learner's own words, and only if it is theirs.
    outcome(Trial::build(task, &changes))?.or_else(|_| Trial::build(task, &stand_ins))
}

/// It is one line, so that a panic still names the learner's own line.
fn note(parameters: &[String], library: &Path) -> String {
    let values = parameters.iter().map(|name| format!("(&coach::Value(&{name})).show()"));
    let values = Vec::from_iter(values).join(", ");
    format!(
        "#[allow(warnings)] {{ mod coach {{ include!({library:?}); }} \
         use coach::{{ByDebug, ByType}}; coach::note(&[{values}]); }};"
    )
}

/// The coach's tests have the given cases, and also the one called `suggested`.
pub fn judge(trial: &Trial, suggested: &str) -> Result<()> {
    let checks = trial.checks()?;
    let given_tests = checks.list("test")?;
    let mut given = BTreeSet::new();
    for case in given_tests.iter().filter(|test| is_case(test) && !test.ends_with(suggested)) {
        given.extend(values(checks, case)?);
    }

    let (mut first_with, mut remarks, mut unread) = (BTreeMap::new(), Vec::new(), None);
    for program in &trial.yours {
        let ignored = program.ignored()?;
        for test in program.list("test")? {
            if !is_case(&test) && given_tests.contains(&test) {
                continue;
            }
            if ignored.contains(&test) {
                remarks.push(format!("{test} is ignored."));
                continue;
            }
            match values(program, &test)? {
                None if is_case(&test) => unread = unread.or(Some(test)),
                None => remarks.push(format!("{test} calls none of the code that you wrote.")),
                Some(values) if !given.contains(&values) => return Ok(()),
                Some(values) => {
                    let function = test.split("::case_").next().map(String::from);
                    let first = first_with.entry((function, values)).or_insert(test.clone());
                    if *first != test {
                        remarks.push(format!("{test} has the same values as {first}."));
                    }
                }
            }
        }
    }
    if let Some(case) = unread {
        return Objection::in_doubt(format!("the code is right, but the coach cannot read {case}"))
            .then(
                "Write its test as the given ones are, with a `#[case] name: Type` for each value.",
            );
    }
    Objection::new("the code is right, but it needs a test of your own")
        .showing(remarks.join("\n"))
        .then("Add a `#[test]` that calls your code, or a `#[case]` with values that no given case has.")
}

/// rstest names them `case_1`, `case_2` and so on, in a module named after their function.
fn is_case(test: &str) -> bool {
    test.split("::case_").skip(1).any(|rest| rest.starts_with(char::is_numeric))
}

/// The first note that a test leaves. A plain test's, from a call of the learner's code, is empty.
fn values(program: &Program, test: &str) -> Result<Option<String>> {
    let note = files::scratch("case")?.join("values");
    program::run(program.test(test).env("COACH_CASE", &note), 120)?;
    Ok(files::text(note).ok())
}
