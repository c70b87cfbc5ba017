//! Would the learner's own tests catch the catalogue's mistakes? In the coach's copy, their engine
//! makes whichever one `COACH_MISTAKE` names, so one build serves for them all.

use crate::notes::{Files, Mistakes, Task};
use crate::objection::{Objection, outcome};
use crate::trial::Trial;
use crate::{Result, files, progress, source, your_tests};

const SWITCH: &str = r#"static MISTAKE: std::sync::LazyLock<String> =
    std::sync::LazyLock::new(|| std::env::var("COACH_MISTAKE").unwrap());"#;

/// For when every test is known to pass on the learner's own code.
pub fn judge(task: &Task, Mistakes { file, names, acted_by, accounts }: &Mistakes) -> Result<()> {
    progress::doing("Running your tests with each mistake put in");
    let path = format!("{}/{file}", task.folder);
    let mut engine = files::text(&path).unwrap_or_default();
    let opened = source::open_with(&mut engine, |function| {
        Some(format!("{{ {SWITCH} {} }}", acted_by.get(&function.name)?))
    });
    let built = outcome(Trial::build(task, &Files::from([(path, engine)])))?;
    let Some(mut trial) = built.ok().filter(|_| opened == acted_by.len()) else {
        return Objection::in_doubt("the code is right, but the coach cannot put mistakes in it")
            .then(format!(
                "In {file}, keep the given fields, methods and parameters as they were."
            ));
    };

    let mut missed = Vec::new();
    for (name, account) in names.iter().zip(accounts) {
        for program in &mut trial.yours {
            program.variables.insert("COACH_MISTAKE".into(), name.clone());
        }
        if !your_tests::any_fails(&trial)? {
            missed.push(format!("`{name}`.\n{account}"));
        }
    }
    let Some(first) = missed.first() else { return Ok(()) };
    let (caught, all) = (names.len() - missed.len(), names.len());
    Objection::new(format!("the code is right, but your tests catch {caught} of {all} mistakes"))
        .showing(format!("One that slips through is {first}"))
        .then(format!(
            "Write a test that would catch it. For ideas: cargo coach hint {} 3",
            task.name
        ))
}
