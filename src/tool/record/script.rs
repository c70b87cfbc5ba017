//! A script in `book/steps`, with the files of the same name in `book/records` and `book/timings`.

use crate::tool::workshop::with_versions;
use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use toml::Spanned;

/// One table of a script. The work that its keys ask for is done in this order.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// A file of an exercise, such as `ch04/src/lib.rs`, in which to put our solution first.
    pub ours: Option<String>,
    /// For each path, a file of the checkout to show and to start from.
    pub copy: BTreeMap<String, String>,
    /// For each path, the whole text of the file.
    pub write: BTreeMap<String, String>,
    /// For each path, an edit, as the lines of a diff.
    pub edit: BTreeMap<String, String>,
    /// The mistake in the catalogue that the edited engine must play like.
    pub mistake: Option<String>,
    /// Commands, one to a line. `{{insta-version}}` and the like come from our own `Cargo.toml`.
    pub run: String,
    /// What the last command prints depends on the machine, so a replay stops short of it.
    pub measure: Option<Measure>,
    /// The files and folders whose code is measured, if not `src`, `benches` and `examples`.
    pub code: Option<Vec<String>>,
    /// A name under which to keep the flame graph that `run` draws.
    pub flame_graph: Option<String>,
    /// Keys to press in `cargo insta review`. The output is then its first screen.
    pub keys: Option<String>,
    /// The last command's exit code.
    pub exit: i32,
    /// For each path, a file of the checkout that it must now be the same as.
    pub equals: BTreeMap<String, String>,
    /// A file to show as it now is, in place of what the commands print.
    pub show: Option<String>,
    /// Regular expressions for the first and the last line to show. `[]` shows them all.
    pub lines: Option<Vec<String>>,
    /// A regular expression that a line must match to be shown, for an output with many to ignore.
    pub only: Option<String>,
    /// Words that the output must have.
    pub says: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// Or anything else that a machine's speed or its compiler decides, such as peak memory.
    Time,
    Profile,
}

impl Step {
    pub fn has_output(&self) -> bool {
        self.show.is_some() || self.lines.is_some()
    }
}

#[derive(Default, Deserialize, Serialize)]
pub struct Record {
    /// By the name of the step.
    pub output: BTreeMap<String, String>,
}

/// What a step with `measure` printed.
#[derive(Clone, Deserialize, Serialize)]
pub struct Timing {
    /// With its compiler.
    pub machine: String,
    /// The fingerprint of the code that was measured.
    pub code: String,
    pub output: String,
}

pub struct Script {
    pub name: String,
    /// With their names, in the order of the file.
    pub steps: Vec<(String, Step)>,
    pub record: Record,
    /// By the name of the step.
    pub timings: BTreeMap<String, Timing>,
}

impl Script {
    pub fn names(book: &Path) -> Result<Vec<String>> {
        let entries = fs::read_dir(book.join("steps"));
        let mut names = Vec::new();
        for entry in
            entries.context("there is no book/steps here; go to the top of the checkout")?
        {
            let file = entry?.file_name().display().to_string();
            names.extend(file.strip_suffix(".toml").map(String::from));
        }
        names.sort();
        Ok(names)
    }

    pub fn read(book: &Path, name: &str) -> Result<Script> {
        let path = |folder| book.join(format!("{folder}/{name}.toml"));
        ensure!(path("steps").is_file(), "there is no script `{name}` in book/steps");
        let tables: BTreeMap<Spanned<String>, Step> = read_toml(&path("steps"))?;
        let mut steps = Vec::from_iter(tables);
        steps.sort_by_key(|(name, _)| name.span().start);
        for (name, step) in &mut steps {
            if step.run.contains("{{") {
                step.run = with_versions(&step.run)?;
            }
            // A mistyped command fails too.
            ensure!(
                step.exit == 0 || !step.says.is_empty(),
                "`{name}` has `exit`, and needs `says`"
            );
        }
        Ok(Script {
            name: name.into(),
            steps: steps.into_iter().map(|(name, step)| (name.into_inner(), step)).collect(),
            record: read_toml(&path("records"))?,
            timings: read_toml(&path("timings"))?,
        })
    }

    pub fn path(&self) -> String {
        format!("book/steps/{}.toml", self.name)
    }

    pub fn step(&self, name: &str) -> Result<&Step> {
        let found = self.steps.iter().find(|(known, _)| known == name);
        Ok(&found.with_context(|| format!("{} has no step `{name}`", self.name))?.1)
    }

    /// What the step printed when it was last taken.
    pub fn output(&self, name: &str) -> Result<&str> {
        let step = self.step(name)?;
        let (output, command) = match step.measure {
            _ if !step.has_output() => return Ok(""),
            Some(_) => (self.timings.get(name).map(|timing| &timing.output), "measure"),
            None => (self.record.output.get(name), "record"),
        };
        let missing = || format!("`{name}` has no output yet; run `cargo {command} {}`", self.name);
        output.map(String::as_str).with_context(missing)
    }
}

/// A file that is not there yet has nothing in it.
fn read_toml<T: DeserializeOwned + Default>(path: &Path) -> Result<T> {
    if !path.exists() {
        return Ok(T::default());
    }
    let text = fs::read_to_string(path)?.replace("\r\n", "\n");
    toml::from_str(&text).with_context(|| format!("in {}", path.display()))
}
