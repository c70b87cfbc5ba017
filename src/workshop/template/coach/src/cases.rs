//! Has the learner added an rstest case? In the coach's copy, each case that runs notes its values.

use crate::notes::{Files, Task};
use crate::objection::{Objection, outcome};
use crate::program::{self, Program};
use crate::trial::Trial;
use crate::{Result, files, source};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, absolute};

/// A trial in which both the learner's cases and the coach's note their values.
pub fn build(task: &Task) -> Result<Trial> {
    let mut changes = files::within(&task.folder, files::read(&task.folder, ".rs")?);
    changes.extend(Trial::files_of_checks(task)?);
    let library = absolute("coach/note_case.rs")?;
    for text in changes.values_mut() {
        // From the end, so that the earlier places stay where they are.
        for function in source::functions_with_cases(text).iter().rev() {
            text.insert_str(function.body, &note(&function.parameters, &library));
        }
    }
    // An error is shown only in the learner's own words, and only if it is theirs.
    outcome(Trial::build(task, &changes))?.or_else(|_| Trial::build(task, &Files::new()))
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
    let mut given = BTreeSet::new();
    for case in cases(checks)?.iter().filter(|case| !case.ends_with(suggested)) {
        given.extend(values(checks, case)?);
    }

    let (mut first_with, mut remarks, mut unread) = (BTreeMap::new(), Vec::new(), None);
    for program in &trial.yours {
        let ignored = program.ignored()?;
        for case in cases(program)? {
            if ignored.contains(&case) {
                remarks.push(format!("{case} is ignored."));
                continue;
            }
            let Some(values) = values(program, &case)? else {
                unread.get_or_insert(case);
                continue;
            };
            if !given.contains(&values) {
                return Ok(());
            }
            let test = case.split("::case_").next().map(String::from);
            let first = first_with.entry((test, values)).or_insert(case.clone());
            if *first != case {
                remarks.push(format!("{case} has the same values as {first}."));
            }
        }
    }
    if let Some(case) = unread {
        return Objection::in_doubt(format!("the code is right, but the coach cannot read {case}"))
            .then(
                "Write its test as the given ones are, with a `#[case] name: Type` for each value.",
            );
    }
    Objection::new("the code is right, but it needs a new case")
        .showing(remarks.join("\n"))
        .then("Add a `#[case]` in tests/main.rs that runs, with values that no given case has.")
}

/// rstest names them `case_1`, `case_2` and so on, in a module named after their function.
fn cases(program: &Program) -> Result<Vec<String>> {
    let is_case = |test: &String| {
        test.split("::case_").skip(1).any(|rest| rest.starts_with(char::is_numeric))
    };
    Ok(program.list("test")?.into_iter().filter(is_case).collect())
}

/// A case has none if its function was not found in the source.
fn values(program: &Program, case: &str) -> Result<Option<String>> {
    let note = files::scratch("case")?.join("values");
    program::run(program.test(case).env("COACH_CASE", &note), 120)?;
    Ok(files::text(note).ok())
}
