//! The book's one statistic. A few disturbed rounds drag a mean up, and hardly move a median.

use super::data::{Figures, Measurement, Run};

/// Criterion asks for at least this many, and fewer give no interval worth the name.
pub const FEWEST_SAMPLES: usize = 10;

/// A figure from one run, and its 95% interval.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub low: f64,
    pub middle: f64,
    pub high: f64,
}

impl Estimate {
    /// The median of the samples, if there are enough.
    pub fn of(mut samples: Vec<f64>) -> Option<Estimate> {
        if samples.len() < FEWEST_SAMPLES {
            return None;
        }
        let middle = median(&mut samples);

        // Each sample falls above or below the true median as a coin falls, so 95 times in 100
        // more than `outside` of them lie on each side of it.
        let (count, last) = (samples.len() as f64, samples.len() - 1);
        let outside = ((count - 1.96 * count.sqrt() - 1.0) / 2.0) as usize;
        Some(Estimate { low: samples[outside], middle, high: samples[last - outside] })
    }
}

impl Run {
    /// The median of its rounds. A count has none, and nor has a run in an early format.
    pub fn estimate(&self) -> Estimate {
        let Figures { low, mean, high } = self.figures;
        let times = self.turns.iter().flat_map(|turns| &turns.times);
        let times = Vec::from_iter(times.map(|time| time.get() as f64));
        // A round may be for many moves or loads where the mean is for one.
        let scale = mean * times.len() as f64 / times.iter().sum::<f64>();
        let rounds = times.iter().map(|time| time * scale).collect();
        Estimate::of(rounds).unwrap_or(Estimate { low, middle: mean, high })
    }
}

impl Measurement {
    /// Each run's median, in the order of the runs.
    pub fn by_run(&self) -> Vec<f64> {
        self.runs.iter().map(|run| run.estimate().middle).collect()
    }

    /// The figure that sentences, bars and charts all give.
    pub fn median(&self) -> f64 {
        median(&mut self.by_run())
    }
}

/// The lowest and the highest.
pub fn range(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
    values.into_iter().fold([f64::INFINITY, 0.0], widen)
}

/// Leaves the values sorted.
fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    values[last / 2].midpoint(values[last.div_ceil(2)])
}
