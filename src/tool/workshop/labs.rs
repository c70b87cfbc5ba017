//! A lab is a slow program with no tests and no steps. Its files are in `labs`, under its name.

use super::notes::{Files, Needs, Task};
use super::package::{Package, manifest};
use crate::tool::embedded;
use anyhow::Result;
use serde::Deserialize;

/// One table of `labs.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lab {
    brief: String,
    /// What else is compared, or forgiven.
    compared: Option<String>,
    /// What the coach counts, and the limit.
    counted: String,
    hints: Vec<String>,
}

const DEPENDENCIES: &str = "[dev-dependencies]\n\
    criterion.workspace = true\ndhat.workspace = true\ninsta.workspace = true\n\
    proptest.workspace = true\nrstest.workspace = true\nsolutions.workspace = true\n";

impl Lab {
    pub fn into_package(self, name: String) -> Result<Package> {
        let file = |path: &str| embedded::text(&format!("book/workshop/tasks/labs/{path}"));
        let part = |part| embedded::folder(&format!("book/workshop/tasks/labs/{name}/{part}"));
        let readme = file("README.md")?
            .replace("{{name}}", &name)
            .replace("{{brief}}", self.brief.trim())
            .replace("{{compared}}", self.compared.unwrap_or_default().trim_end())
            .replace("{{counted}}", self.counted.trim());

        let mut starter = part("starter")?;
        starter.insert("Cargo.toml".into(), manifest(&name, DEPENDENCIES));
        starter.insert("README.md".into(), readme);
        let mut solution = starter.clone();
        solution.extend(part("solution")?);
        let checks = Files::from([
            ("main.rs".into(), file(&format!("{name}/checks.rs"))?),
            ("judging.rs".into(), file("judging.rs")?),
            ("reference.rs".into(), starter["src/lib.rs"].clone()),
            ("solution.rs".into(), solution["src/lib.rs"].clone()),
        ]);
        let (folder, hints) = (format!("exercises/{name}"), self.hints);
        let task = Task::new(name, folder, hints, Needs::LessWork);
        Ok(Package { task, starter, solution, checks, change: vec![] })
    }
}
