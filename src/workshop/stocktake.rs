//! Chapter 9's exercise: a slow program with no tests. Its files are in the folder of this name.

use super::notes::{Files, Needs, Task};
use super::package::{Package, manifest};
use crate::embedded;
use anyhow::Result;

const DEPENDENCIES: &str = "[dev-dependencies]\n\
    criterion.workspace = true\ninsta.workspace = true\nrstest.workspace = true\n";

const HINTS: [&str; 3] = [
    "Copy `src/lib.rs` to `tests/reference.rs` first, and compare the two with proptest, on lists of only two or three kinds of item.",
    "Both functions are quadratic, each in more than one way. Look at every method that is called inside a loop, and at `format!`.",
    "Count each kind in a `HashMap`, and then go through the list in its own order. A delivery strikes out the earliest order of its kind, which decides the order of the lines.",
];

pub fn package() -> Result<Package> {
    let name = "stocktake".to_string();
    let file = |path| embedded::text(&format!("src/workshop/stocktake/{path}"));
    let with_source = |path| -> Result<Files> {
        Ok(Files::from([
            ("Cargo.toml".into(), manifest(&name, DEPENDENCIES)),
            ("README.md".into(), file("README.md")?),
            ("src/lib.rs".into(), file(path)?),
        ]))
    };
    let (starter, solution) = (with_source("reference.rs")?, with_source("solution.rs")?);
    let checks = Files::from([
        ("main.rs".into(), file("checks.rs")?),
        ("reference.rs".into(), file("reference.rs")?),
        ("solution.rs".into(), file("solution.rs")?),
    ]);
    let (folder, hints) = (format!("exercises/{name}"), HINTS.map(String::from).into());
    let task = Task { name, folder, hints, engines: vec![], needs: Needs::LessWork, drill: None };
    Ok(Package { task, starter, solution, checks })
}
