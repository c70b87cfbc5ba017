//! One measurement over another, and the bounds that the prose relies on.

use super::data::Measurement;
use super::units::figure;
use crate::notebook::directive::Directive;
use anyhow::{Result, ensure};

/// `low` and `high` set the far ends of the two intervals against each other.
pub struct Ratio {
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Ratio {
    pub fn of(top: &Measurement, bottom: &Measurement) -> Ratio {
        Ratio {
            low: top.low / bottom.high,
            mean: top.mean / bottom.mean,
            high: top.high / bottom.low,
        }
    }
}

pub struct Bounds {
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Bounds {
    pub fn of(directive: &mut Directive) -> Result<Bounds> {
        Ok(Bounds { min: directive.option("min")?, max: directive.option("max")? })
    }

    pub fn hold(&self, ratio: &Ratio) -> bool {
        self.min.is_none_or(|min| min <= ratio.mean) && self.max.is_none_or(|max| ratio.mean <= max)
    }

    pub fn require(&self, ratio: &Ratio, what: &str) -> Result<()> {
        ensure!(
            self.hold(ratio),
            "the measurements contradict {what}: the ratio is {}, and must be from {} to {}",
            figure(ratio.mean),
            self.min.unwrap_or(0.0),
            self.max.unwrap_or(f64::INFINITY)
        );
        Ok(())
    }
}
