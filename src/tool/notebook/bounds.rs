//! The one checker of claims. A sentence relies on a figure staying within bounds.

use super::directive::Directive;
use anyhow::{Result, bail, ensure};

#[derive(Clone, Copy)]
pub struct Bounds {
    pub min: Option<f64>,
    pub max: Option<f64>,
}

/// All that a figure may be. For one that was taken only once, both ends are the same.
pub type Interval = [f64; 2];

pub enum Verdict {
    /// The whole interval is within the bounds.
    Agrees,
    /// A bound lies inside the interval.
    CannotTell,
    /// The whole interval is outside the bounds.
    Disagrees,
}

impl Bounds {
    pub fn of(directive: &mut Directive) -> Result<Bounds> {
        let (min, max) = (directive.option("min")?, directive.option("max")?);
        ensure!(min.or(max).is_some(), "a claim needs min= or max=");
        Ok(Bounds { min, max })
    }

    pub fn ends(self) -> [f64; 2] {
        [self.min.unwrap_or(0.0), self.max.unwrap_or(f64::INFINITY)]
    }

    pub fn judge(self, [low, high]: Interval) -> Verdict {
        let [min, max] = self.ends();
        if min <= low && high <= max {
            Verdict::Agrees
        } else if high < min || max < low {
            Verdict::Disagrees
        } else {
            Verdict::CannotTell
        }
    }

    /// `claim` names what the page says, and `evidence` says what was measured.
    pub fn require(self, interval: Interval, claim: &str, evidence: &str) -> Result<()> {
        let fault = match self.judge(interval) {
            Verdict::Agrees => return Ok(()),
            Verdict::CannotTell => "do not establish",
            Verdict::Disagrees => "contradict",
        };
        let [min, max] = self.ends();
        bail!("the measurements {fault} {claim}: {evidence}, and must be from {min} to {max}")
    }
}
