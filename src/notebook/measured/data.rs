//! The format of `book/measurements.json`.

use super::units::Unit;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

const FORMAT: u64 = 2;

/// Format 1 divided these groups' times by the million moves or loads of one iteration.
const DIVIDED_IN_FORMAT_1: [&str; 3] = ["by-million/", "runs/", "loads/"];

/// By benchmark id.
pub type Results = BTreeMap<String, Measurement>;

#[derive(Deserialize)]
pub struct Measurements {
    pub machine: Machine,
    pub results: Results,
}

#[derive(Deserialize, Serialize)]
pub struct Machine {
    pub processor: String,
    pub system: String,
    pub compiler: String,
    /// Bytes of data cache by level, from L1 up. Empty where the system does not say.
    pub caches: Vec<u64>,
}

/// A mean and its 95% confidence interval, in the [`Unit`] of its id.
#[derive(Clone, Deserialize, Serialize)]
pub struct Measurement {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
    pub source: String,
    pub fingerprint: String,
}

impl Measurement {
    pub fn check(&self, id: &str) -> Result<()> {
        let Measurement { low, mean, high, .. } = *self;
        let is_possible = low > 0.0 || (low == 0.0 && Unit::of(id) != Unit::Nanoseconds);
        ensure!(is_possible && low <= mean && mean <= high, "{id} needs 0 < low <= mean <= high");
        Ok(())
    }
}

impl Measurements {
    pub fn read(path: &Path) -> Result<Measurements> {
        let read = || {
            let text = fs::read_to_string(path)?;
            let json: serde_json::Value =
                serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
            let format = json["format"].clone();
            ensure!(
                format.as_u64().is_some_and(|format| (1..=FORMAT).contains(&format)),
                "its format is {format}, and this program reads formats 1 to {FORMAT}"
            );
            let mut measurements: Measurements = serde_json::from_value(json)?;
            for (id, result) in &mut measurements.results {
                result.check(id)?;
                if format == 1 && DIVIDED_IN_FORMAT_1.iter().any(|group| id.starts_with(group)) {
                    for figure in [&mut result.low, &mut result.mean, &mut result.high] {
                        *figure *= 1e6;
                    }
                }
            }
            Ok(measurements)
        };
        read().with_context(|| format!("{} is not a measurements file", path.display()))
    }

    /// One result a line, so that a new run reads well as a diff.
    pub fn to_json(&self) -> Result<String> {
        let mut lines = Vec::new();
        for (id, measurement) in &self.results {
            lines.push(format!(
                "    {}: {}",
                serde_json::to_string(id)?,
                serde_json::to_string(measurement)?
            ));
        }
        let (machine, lines) = (serde_json::to_string(&self.machine)?, lines.join(",\n"));
        Ok(format!(
            "{{\n  \"format\": {FORMAT},\n  \"machine\": {machine},\n  \"results\": {{\n{lines}\n  }}\n}}\n"
        ))
    }
}
