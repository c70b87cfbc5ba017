//! One measurement over another.

use super::data::{Measurement, Run};
use super::median::{Estimate, range};
use super::units::figure;
use crate::tool::notebook::bounds::Bounds;
use crate::tool::notebook::rounding::to_two_digits;
use anyhow::{Result, ensure};
use std::iter::zip;

/// Bounds that would pass the opposite of what the sentence says are no check of it.
fn must_back(bounds: Bounds, printed: f64) -> Result<()> {
    let [min, max] = bounds.ends();
    let claims_more = printed > 1.0 || bounds.min.is_some();
    ensure!(!claims_more || min > 1.0, "a claim of a gain or a loss needs a min= above 1");
    ensure!(printed >= 1.0 || max < 1.0, "a ratio under 1 needs a max= under 1");
    Ok(())
}

pub struct Ratios {
    /// These are what a claim is judged by.
    runs: Vec<Estimate>,
    /// One median over the other, as a reader would work it out. This is what a sentence quotes.
    /// Each run's ratio is worked out likewise, so this lies between the lowest and the highest.
    pub quoted: f64,
}

impl Ratios {
    pub fn of(top: &Measurement, bottom: &Measurement) -> Ratios {
        let in_run = |top: &Run| {
            let bottom = bottom.runs.iter().find(|bottom| bottom.started == top.started)?;
            Some(in_one_run(top, bottom))
        };
        let mut runs = Vec::from_iter(top.runs.iter().filter_map(in_run));
        if runs.is_empty() {
            for top in &top.runs {
                runs.extend(bottom.runs.iter().map(|bottom| apart(top, bottom)));
            }
        }
        Ratios { runs, quoted: top.median() / bottom.median() }
    }

    pub fn by_run(&self) -> Vec<f64> {
        self.runs.iter().map(|run| run.middle).collect()
    }

    /// The ends of the interval that covers every run's, and every run's own figure.
    pub fn interval(&self) -> [f64; 2] {
        range(self.runs.iter().flat_map(|run| [run.low, run.middle, run.high]))
    }

    /// Every figure behind the one that a sentence gives.
    pub fn in_full(&self) -> String {
        let ([low, high], quoted) = (self.interval().map(figure), figure(self.quoted));
        let mut ends = Vec::from(range(self.by_run()).map(figure));
        ends.dedup();
        let by_run = ends.join("× to ");
        format!("{quoted}×; {by_run}× by run, and very likely between {low} and {high}")
    }

    pub fn require(&self, bounds: Bounds, what: &str) -> Result<()> {
        let (printed, ratio) = (to_two_digits(self.quoted), self.in_full());
        let [lowest, highest] =
            range(self.runs.iter().flat_map(|run| [run.low, run.high])).map(to_two_digits);
        ensure!(
            (lowest..=highest).contains(&printed),
            "{what} would give a figure outside the range that its runs allow: the ratio is {ratio}"
        );
        bounds.require(self.interval(), what, &format!("the ratio is {ratio}"))?;
        must_back(bounds, printed)
    }
}

/// Drift widens both benchmarks' own intervals, but cancels out within a round.
fn in_one_run(top: &Run, bottom: &Run) -> Estimate {
    let apart = apart(top, bottom);
    Estimate { middle: apart.middle, ..within_rounds(top, bottom).unwrap_or(apart) }
}

/// The median of the rounds' own ratios, if the two took turns together.
fn within_rounds(top: &Run, bottom: &Run) -> Option<Estimate> {
    let turns = top.turns.as_ref().zip(bottom.turns.as_ref());
    let (top, bottom) = turns.filter(|(top, bottom)| top.with == bottom.with)?;
    let rounds = zip(&top.times, &bottom.times);
    Estimate::of(rounds.map(|(top, bottom)| top.get() as f64 / bottom.get() as f64).collect())
}

/// The interval sets the far ends of the two intervals against each other.
fn apart(top: &Run, bottom: &Run) -> Estimate {
    let (top, bottom) = (top.estimate(), bottom.estimate());
    let (low, high) = (top.low / bottom.high, top.high / bottom.low);
    Estimate { low, middle: top.middle / bottom.middle, high }
}
