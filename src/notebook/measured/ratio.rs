//! One measurement over another, and the bounds that the prose relies on.

use super::data::{Figures, Measurement, Run, Turns};
use super::units::figure;
use anyhow::{Result, bail};
use std::fmt;
use std::iter::zip;

/// Criterion asks for at least this many, and fewer give no interval worth the name.
pub const FEWEST_SAMPLES: usize = 10;

/// The ratio in one run, and its 95% interval.
struct Ratio {
    low: f64,
    middle: f64,
    high: f64,
}

impl Ratio {
    fn in_run(top: &Run, bottom: &Run) -> Ratio {
        let turns = top.turns.as_ref().zip(bottom.turns.as_ref());
        let within_rounds = turns.and_then(|(top, bottom)| Ratio::within_rounds(top, bottom));
        within_rounds.unwrap_or_else(|| Ratio::of_means(top.figures, bottom.figures))
    }

    /// The interval sets the far ends of the two intervals against each other.
    fn of_means(top: Figures, bottom: Figures) -> Ratio {
        let (low, high) = (top.low / bottom.high, top.high / bottom.low);
        Ratio { low, middle: top.mean / bottom.mean, high }
    }

    /// The median of the rounds' own ratios, if the two took turns together.
    fn within_rounds(top: &Turns, bottom: &Turns) -> Option<Ratio> {
        let rounds = zip(&top.times, &bottom.times);
        let mut ratios =
            Vec::from_iter(rounds.map(|(top, bottom)| top.get() as f64 / bottom.get() as f64));
        if top.with != bottom.with || ratios.len() < FEWEST_SAMPLES {
            return None;
        }
        ratios.sort_by(f64::total_cmp);

        // Each round falls above or below the true median as a coin falls, so 95 times in 100
        // more than `outside` of them lie on each side of it.
        let (count, last) = (ratios.len() as f64, ratios.len() - 1);
        let outside = ((count - 1.96 * count.sqrt() - 1.0) / 2.0) as usize;
        let middle = ratios[last / 2].midpoint(ratios[last.div_ceil(2)]);
        Some(Ratio { low: ratios[outside], middle, high: ratios[last - outside] })
    }
}

pub enum Verdict {
    /// The whole interval is within the bounds.
    Agrees,
    /// A bound lies inside the interval.
    CannotTell,
    /// The whole interval is outside the bounds.
    Disagrees,
}

/// It is displayed as the range of its runs.
pub struct Ratios {
    /// Lowest first. These are what a claim is judged by.
    runs: Vec<Ratio>,
    /// One mean over the other, as the bars show them. This is what a sentence quotes.
    pub of_means: f64,
}

impl Ratios {
    pub fn of(top: &Measurement, bottom: &Measurement) -> Ratios {
        let in_run = |top: &Run| {
            let bottom = bottom.runs.iter().find(|bottom| bottom.started == top.started)?;
            Some(Ratio::in_run(top, bottom))
        };
        let mut ratios = Vec::from_iter(top.runs.iter().filter_map(in_run));
        if ratios.is_empty() {
            ratios.push(Ratio::of_means(top.figures, bottom.figures));
        }
        ratios.sort_by(|a, b| a.middle.total_cmp(&b.middle));
        Ratios { runs: ratios, of_means: top.figures.mean / bottom.figures.mean }
    }

    /// The ends of the interval that covers every run's.
    fn interval(&self) -> [f64; 2] {
        let low = self.runs.iter().map(|ratio| ratio.low).fold(f64::INFINITY, f64::min);
        [low, self.runs.iter().map(|ratio| ratio.high).fold(0.0, f64::max)]
    }

    pub fn judge(&self, [min, max]: [f64; 2]) -> Verdict {
        let is_mean_within = (min..=max).contains(&self.of_means);
        match self.interval() {
            [low, high] if min <= low && high <= max && is_mean_within => Verdict::Agrees,
            [low, high] if high < min || max < low => Verdict::Disagrees,
            _ => Verdict::CannotTell,
        }
    }

    /// Every figure behind the one that a sentence gives.
    pub fn in_full(&self) -> String {
        let ([low, high], of_means) = (self.interval().map(figure), figure(self.of_means));
        format!("{of_means}× on average; {self} by run, and very likely between {low} and {high}")
    }

    pub fn require(&self, [min, max]: [f64; 2], what: &str) -> Result<()> {
        let fault = match self.judge([min, max]) {
            Verdict::Agrees => return Ok(()),
            Verdict::CannotTell => "do not establish",
            Verdict::Disagrees => "contradict",
        };
        let ratio = self.in_full();
        bail!(
            "the measurements {fault} {what}: the ratio is {ratio}, and all of that must be from {min} to {max}"
        )
    }
}

impl fmt::Display for Ratios {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut ends = Vec::from([0, self.runs.len() - 1].map(|run| figure(self.runs[run].middle)));
        ends.dedup();
        write!(f, "{}×", ends.join("× to "))
    }
}
