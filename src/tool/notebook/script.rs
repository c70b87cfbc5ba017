//! Output that is too slow to produce at every build. A script in `book/steps` says what to do, and
//! the file of the same name in `book/records` holds what came of it. `tests/record` uses this file too.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use toml::Spanned;

/// Appendix D describes the keys. Their work is done in this order.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    pub reads: Vec<String>,
    pub ours: Option<String>,
    pub copy: BTreeMap<String, String>,
    pub write: BTreeMap<String, String>,
    pub edit: BTreeMap<String, String>,
    pub mistake: Option<String>,
    pub run: String,
    pub profile: Option<String>,
    pub keys: Option<String>,
    pub exit: i32,
    pub show: Option<String>,
    pub keep: Option<String>,
    pub lines: Option<Vec<String>>,
    pub says: String,
    pub equals: BTreeMap<String, String>,
}

impl Step {
    pub fn has_output(&self) -> bool {
        self.show.is_some() || self.lines.is_some()
    }
}

#[derive(Default, Deserialize, Serialize)]
pub struct Record {
    /// The fingerprint of the script's inputs, as they were then.
    pub inputs: String,
    /// The fingerprint of `output`, so that `cargo record` can tell if it has been edited.
    #[serde(default)]
    pub seal: String,
    /// By the name of the step. A file that a step keeps is under `STEP/FILE`.
    pub output: BTreeMap<String, String>,
}

pub struct Script {
    pub text: String,
    /// With their names, in the order of the file.
    pub steps: Vec<(String, Step)>,
    /// Empty if it has never been recorded.
    pub record: Record,
}

impl Script {
    pub fn read(book: &Path, name: &str) -> Result<Script> {
        let read = |folder| fs::read_to_string(book.join(format!("{folder}/{name}.toml")));
        let text = read("steps").with_context(|| format!("there is no script `{name}`"))?;
        let text = text.replace("\r\n", "\n");
        let tables: BTreeMap<Spanned<String>, Step> =
            toml::from_str(&text).with_context(|| format!("in book/steps/{name}.toml"))?;
        let mut steps = Vec::from_iter(tables);
        steps.sort_by_key(|(name, _)| name.span().start);
        for (name, step) in &steps {
            // A mistyped command fails too.
            ensure!(
                step.exit == 0 || !step.says.is_empty(),
                "`{name}` has `exit`, and needs `says`"
            );
        }
        let steps = steps.into_iter().map(|(name, step)| (name.into_inner(), step)).collect();
        let record = read("records").ok().map(|text| toml::from_str(&text.replace("\r\n", "\n")));
        let cure = || format!("delete book/records/{name}.toml, and run `cargo record`");
        Ok(Script {
            text,
            steps,
            record: record.transpose().with_context(cure)?.unwrap_or_default(),
        })
    }
}
