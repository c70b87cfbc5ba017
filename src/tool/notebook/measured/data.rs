//! The format of `book/measurements.json`.

use super::machine::Machine;
use super::source::source_of;
use super::units::Unit;
use crate::tool::disk::File;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::to_string;
use std::collections::BTreeMap;
use std::fs;
use std::iter::zip;
use std::num::NonZeroU64;
use std::path::Path;

const FORMAT: u64 = 4;

/// Up to the given format, these groups' times were for one move or load, and not for a million.
const DIVIDED: [(&str, u64); 4] =
    [("by-million/", 1), ("runs/", 1), ("loads/", 1), ("by-scouts/", 2)];

/// By benchmark id.
pub type Results = BTreeMap<String, Measurement>;

/// A mean and an interval round it, in the [`Unit`] of their benchmark.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Figures {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Figures {
    /// The mean of the runs' means, in an interval that covers all of theirs.
    fn over(runs: &[Run]) -> Figures {
        let each = || runs.iter().map(|run| run.figures);
        let mean = each().map(|run| run.mean).sum::<f64>() / runs.len() as f64;
        Figures {
            low: each().map(|run| run.low).fold(f64::INFINITY, f64::min),
            mean: (mean * 1000.0).round() / 1000.0,
            high: each().map(|run| run.high).fold(0.0, f64::max),
        }
    }

    fn to_array(self) -> [f64; 3] {
        [self.low, self.mean, self.high]
    }
}

/// Every run of one benchmark.
#[derive(Clone, Deserialize, Serialize)]
pub struct Measurement {
    #[serde(flatten)]
    pub figures: Figures,
    pub source: String,
    pub fingerprint: String,
    /// In the file, only a result from another machine than the file's own has this.
    #[serde(default, skip_serializing_if = "Machine::is_unknown")]
    pub machine: Machine,
    #[serde(default)]
    pub runs: Vec<Run>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Run {
    /// In milliseconds since 1970. Formats 1 and 2 do not say.
    pub started: Option<u64>,
    /// With criterion's 95% confidence interval.
    #[serde(flatten)]
    pub figures: Figures,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<Turns>,
}

/// A benchmark's time in each round. Those that took turns together have the same `with`.
#[derive(Clone, Deserialize, Serialize)]
pub struct Turns {
    pub with: String,
    pub times: Vec<NonZeroU64>,
}

impl Measurement {
    pub fn add(&mut self, run: Run) {
        self.runs.push(run);
        self.figures = Figures::over(&self.runs);
    }

    /// Whether it was measured from the code as it is now.
    pub fn is_current(&self, id: &str) -> bool {
        source_of(id).is_some_and(|(_, fingerprint)| fingerprint == self.fingerprint)
    }

    pub fn check(&self, id: &str) -> Result<()> {
        ensure!(!self.runs.is_empty(), "{id} has no runs");
        for run in &self.runs {
            let Figures { low, mean, high } = run.figures;
            let is_possible = low > 0.0 || (low == 0.0 && Unit::of(id) != Unit::Nanoseconds);
            ensure!(
                is_possible && low <= mean && mean <= high,
                "{id} needs 0 < low <= mean <= high"
            );
        }
        let mut pairs = zip(self.figures.to_array(), Figures::over(&self.runs).to_array());
        ensure!(
            pairs.all(|(stated, true_one)| (stated - true_one).abs() < 0.01),
            "{id} has a low, mean or high that is not that of its runs"
        );
        Ok(())
    }

    /// Formats 1 and 2 hold a single run.
    fn migrate(&mut self, id: &str, format: u64) {
        let is_divided =
            DIVIDED.iter().any(|&(group, last)| id.starts_with(group) && format <= last);
        let scale = if is_divided { 1e6 } else { 1.0 };
        let [low, mean, high] = self.figures.to_array().map(|figure| figure * scale);
        self.figures = Figures { low, mean, high };
        self.runs = vec![Run { started: None, figures: self.figures, turns: None }];
    }
}

pub fn read_json(path: &Path) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?)
}

pub fn read(path: &Path) -> Result<Results> {
    let read = || {
        let json = read_json(path)?;
        let stated = &json["format"];
        let format = stated.as_u64().filter(|format| (1..=FORMAT).contains(format));
        let format = format.with_context(|| {
            format!("its format is {stated}, and this program reads formats 1 to {FORMAT}")
        })?;
        let machine = Machine::deserialize(&json["machine"]).context("it has no `machine`")?;
        let mut results =
            Results::deserialize(&json["results"]).context("its `results` are damaged")?;
        for (id, result) in &mut results {
            if format < 3 {
                result.migrate(id, format);
            }
            if result.machine.is_unknown() {
                result.machine = machine.clone();
            }
            result.check(id)?;
        }
        anyhow::Ok(results)
    };
    read().with_context(|| format!("{} is not a measurements file", path.display()))
}

/// For a file that is the program's own. It replaces whatever is there.
pub fn write(path: &Path, results: &Results) -> Result<()> {
    let written = File::at(path).and_then(|file| file.write(to_json(results)?));
    written.with_context(|| format!("cannot write {}", path.display()))
}

/// One result a line, so that a new run reads well as a diff.
pub fn to_json(results: &Results) -> Result<Vec<u8>> {
    let machines = || results.values().map(|result| &result.machine);
    let usual = machines().max_by_key(|&one| machines().filter(|&other| other == one).count());
    let mut lines = Vec::new();
    for (id, mut result) in results.clone() {
        if Some(&result.machine) == usual {
            result.machine = Machine::default();
        }
        lines.push(format!("    {}: {}", to_string(&id)?, to_string(&result)?));
    }
    let (machine, lines) = (to_string(&usual)?, lines.join(",\n"));
    let json = format!(
        "{{\n  \"format\": {FORMAT},\n  \"machine\": {machine},\n  \"results\": {{\n{lines}\n  }}\n}}\n"
    );
    Ok(json.into_bytes())
}
