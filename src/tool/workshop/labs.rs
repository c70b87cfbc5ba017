//! A lab is a slow program with no tests and no steps. Its files are in `labs`, under its name.

use super::notes::{Files, Needs, Task};
use super::package::{Package, manifest};
use super::task_folder::TaskFolder;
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
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        let name = source.name.clone();
        let file = |path: &str| embedded::text(&format!("book/workshop/tasks/labs/{path}"));
        source.allow_only(&["task.toml", "checks.rs", "starter", "solution"])?;
        let readme = file("README.md")?
            .replace("{{name}}", &name)
            .replace("{{brief}}", self.brief.trim())
            .replace("{{compared}}", self.compared.unwrap_or_default().trim_end())
            .replace("{{counted}}", self.counted.trim());

        let mut starter = source.files_in("starter");
        starter.insert("Cargo.toml".into(), manifest(&name, DEPENDENCIES));
        starter.insert("README.md".into(), readme);
        let solution = source.edited(&starter, "solution")?;
        let checks = Files::from([
            ("main.rs".into(), source.text("checks.rs")?),
            ("judging.rs".into(), file("judging.rs")?),
            ("reference.rs".into(), starter["src/lib.rs"].clone()),
            ("solution.rs".into(), solution["src/lib.rs"].clone()),
        ]);
        let (folder, hints) = (format!("exercises/{name}"), self.hints);
        let task = Task::new(name, folder, hints, Needs::LessWork);
        Ok(Package { task, starter, solution, checks, change: vec![] })
    }
}
