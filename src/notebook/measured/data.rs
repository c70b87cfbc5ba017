//! The format of `book/measurements.json`.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub const FORMAT: u64 = 1;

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

/// A mean and its 95% confidence interval, in nanoseconds, or in bytes for an id in `bytes/`.
#[derive(Clone, Deserialize, Serialize)]
pub struct Measurement {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
    pub source: String,
    pub fingerprint: String,
}

impl Measurements {
    pub fn read(path: &Path) -> Result<Measurements> {
        let read = || {
            let text = fs::read_to_string(path)?;
            let json: serde_json::Value =
                serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
            ensure!(
                json["format"] == FORMAT,
                "its format is {}, and this program reads format {FORMAT}",
                json["format"]
            );
            let measurements: Measurements = serde_json::from_value(json)?;
            for (id, Measurement { low, mean, high, .. }) in &measurements.results {
                ensure!(
                    *low > 0.0 && low <= mean && mean <= high,
                    "{id} needs 0 < low <= mean <= high"
                );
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
