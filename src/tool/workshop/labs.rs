//! A lab is a slow program with no tests and no steps.
//!
//! | in the task's folder | what it holds |
//! |---|---|
//! | `starter` | the program as it is handed out |
//! | `solution` | the files that the solution changes or adds |
//! | `checks.rs` | the coach's tests, which share `labs/judging.rs` |

use super::notes::{Files, Needs, Task};
use super::package::Package;
use super::task_folder::{TASKS, TaskFolder};
use super::template::filled;
use crate::tool::embedded;
use anyhow::Result;
use serde::Deserialize;

/// A lab's `task.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lab {
    /// Its place in the book's table of labs. The next two are the rest of that row.
    pub row: u32,
    pub program: String,
    pub try_after: String,
    brief: String,
    /// What else is compared, or forgiven.
    #[serde(default)]
    compared: String,
    /// What the coach counts, and the limit.
    counted: String,
    hints: Vec<String>,
}

impl Lab {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&["task.toml", "starter", "solution", "checks.rs"])?;
        let name = &source.name;
        let shared = |file: &str| embedded::text(&format!("{TASKS}/labs/{file}"));
        let words = [
            ("name", name.as_str()),
            ("brief", self.brief.trim()),
            ("compared", self.compared.trim_end()),
            ("counted", self.counted.trim()),
        ];
        let given = Files::from([
            ("Cargo.toml".into(), filled(&shared("Cargo.toml.in")?, &words)),
            ("README.md".into(), filled(&shared("README.md")?, &words)),
        ]);
        let starter = source.edited(&given, "starter")?;
        let solution = source.edited(&starter, "solution")?;
        let checks = Files::from([
            ("main.rs".into(), source.text("checks.rs")?),
            ("judging.rs".into(), shared("judging.rs")?),
            ("reference.rs".into(), source.text("starter/src/lib.rs")?),
            ("solution.rs".into(), source.text("solution/src/lib.rs")?),
        ]);
        let task =
            Task::new(name.clone(), format!("exercises/{name}"), self.hints, Needs::LessWork);
        Ok(Package { task, starter, solution, checks, change: vec![] })
    }
}
