//! Is a task done? The learner's snapshots are judged, and never trusted.

use crate::Result;
use crate::files::{self, Files, snapshot};
use crate::task::Task;
use crate::trial::{Outcome, Trial};
use std::collections::BTreeSet;
use std::{fmt, fs};

pub enum Verdict {
    Done,
    NotStarted,
    NotDone(String),
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Done => write!(f, "done."),
            Verdict::NotStarted => write!(f, "not started."),
            Verdict::NotDone(reason) => write!(f, "not done: {reason}."),
        }
    }
}

/// Why a task is not done, if a check finds a reason.
type Objection = Result<Option<String>>;

struct Work<'a> {
    task: &'a Task,
    yours: Files,
    starter: Files,
    solution: Files,
}

pub fn judge(task: &Task) -> Result<Verdict> {
    let work = Work {
        task,
        yours: files::read(&task.folder())?,
        starter: task.starter()?,
        solution: task.solution()?,
    };
    if work.yours.iter().filter(|(path, _)| !path.ends_with(".snap.new")).eq(&work.starter) {
        return Ok(Verdict::NotStarted);
    }
    for check in
        [Work::package, Work::decision, Work::code, Work::stored_snapshots, Work::your_test]
    {
        if let Some(reason) = check(&work)? {
            return Ok(Verdict::NotDone(reason));
        }
    }
    Ok(Verdict::Done)
}

impl Work<'_> {
    fn package(&self) -> Objection {
        let missing = ["src/lib.rs", "tests/main.rs"]
            .into_iter()
            .find(|path| !self.yours.contains_key(*path));
        Ok(missing.map(|path| {
            format!("{path} is missing; `cargo coach reset {}` brings it back", self.task.name)
        }))
    }

    fn decision(&self) -> Objection {
        let (name, Some(right)) = (&self.task.name, self.solution.get("decision.txt")) else {
            return Ok(None);
        };
        Ok(match self.yours.get("decision.txt").map(|decision| decision.trim()) {
            Some(decision) if decision == right.trim() => None,
            Some("accept") => Some(format!(
                "you accepted a commit that has a fault; try `cargo coach hint {name}`"
            )),
            Some("reject") => Some(format!(
                "you rejected a commit that does just what it says; try `cargo coach hint {name}`"
            )),
            _ => Some(format!(
                "decide with `cargo coach accept {name}` or `cargo coach reject {name}`"
            )),
        })
    }

    /// Holds the code to the rules, then has the learner's tests write their snapshots afresh.
    fn code(&self) -> Objection {
        let mut package = self.yours.clone();
        package.retain(|path, _| !self.right_snapshots().any(|right| right == path));
        let manifest = self.starter["Cargo.toml"].clone() + "\n[[test]]\nname = \"verdict\"\n";
        package.insert("Cargo.toml".into(), manifest);
        package
            .insert("tests/verdict.rs".into(), fs::read_to_string(self.task.kept("verdict.rs"))?);

        let see = format!("see `cargo test -p {}`", self.task.name);
        let Some(trial) = Trial::build(&package)? else {
            return Ok(Some(format!("it does not compile; {see}")));
        };
        for (tests, update) in [("verdict", "no"), ("main", "always")] {
            let reason = match trial.run(tests, update)? {
                Outcome::Passed => continue,
                Outcome::Hung => {
                    "a test never finished; look for a loop that cannot end".to_string()
                }
                Outcome::Failed(output) if output.contains("not yet implemented") => {
                    "there is still a `todo!()`".to_string()
                }
                Outcome::Failed(output) => {
                    match output.lines().find_map(|line| line.strip_prefix("VERDICT: ")) {
                        Some(reason) => reason.to_string(),
                        None if tests == "verdict" => {
                            "the code panics in a game of 5, 7, 9 or 20 cups".to_string()
                        }
                        None => format!("a test fails; {see}"),
                    }
                }
            };
            return Ok(Some(reason));
        }

        let written = trial.files()?;
        for path in self.right_snapshots() {
            match snapshot(&written, path) {
                None => return Ok(Some(format!("no test writes {path}"))),
                text if text != snapshot(&self.solution, path) => {
                    return Ok(Some(format!(
                        "the game is right, but the text for {path} is not what the task's README asks for"
                    )));
                }
                Some(_) => {}
            }
        }
        let mut your_own = written
            .keys()
            .filter(|path| path.ends_with(".snap") && !self.solution.contains_key(*path));
        let unaccepted =
            your_own.find(|path| snapshot(&written, path) != snapshot(&self.yours, path));
        Ok(unaccepted.map(|path| format!("your own {path} is waiting to be reviewed")))
    }

    fn stored_snapshots(&self) -> Objection {
        let wrong = self
            .right_snapshots()
            .find(|path| snapshot(&self.yours, path) != snapshot(&self.solution, path));
        Ok(wrong.map(|path| {
            let state =
                if self.yours.contains_key(path) { "does not match it" } else { "is missing" };
            format!(
                "the code is right, but {path} {state}; run the test and review the new snapshot"
            )
        }))
    }

    fn your_test(&self) -> Objection {
        let is_missing = match self.task.note("needs").as_deref() {
            None => false,
            Some(needs) if needs.starts_with("a new case") => {
                cases(&self.yours).is_subset(&cases(&self.starter))
            }
            Some(_) => !self.tests_catch_the_commit()?,
        };
        let needs = self.task.note("needs").filter(|_| is_missing);
        Ok(needs.map(|needs| format!("the code is right, but tests/main.rs needs {needs}")))
    }

    fn tests_catch_the_commit(&self) -> Result<bool> {
        let mut package = self.yours.clone();
        package
            .extend(self.starter.clone().into_iter().filter(|(path, _)| path.starts_with("src/")));
        let Some(trial) = Trial::build(&package)? else { return Ok(false) };
        Ok(!matches!(trial.run("main", "no")?, Outcome::Passed))
    }

    fn right_snapshots(&self) -> impl Iterator<Item = &String> {
        self.solution.keys().filter(|path| path.ends_with(".snap"))
    }
}

/// The arguments of each rstest case, so that an old case under a new name is not a new case.
fn cases(package: &Files) -> BTreeSet<String> {
    let lines =
        package["tests/main.rs"].lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.flat_map(str::split_whitespace).collect();
    let attributes = code.split("#[case").skip(1).filter(|rest| !rest.starts_with(']'));
    attributes
        .filter_map(|rest| Some(rest.split_once('(')?.1.split_once(")]")?.0.to_string()))
        .collect()
}
