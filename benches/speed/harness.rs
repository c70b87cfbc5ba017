//! What the benchmarks share: their labelings, and a way to run and record one.

use crate::record;
use crab_cups::chapters::ch01_rules::Labeling;
use crab_cups::chapters::ch07_memory_wall::shuffled;
use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode};
use serde_json::json;
use std::time::Duration;

/// Generated nine-cup labelings, the same on every run.
pub fn labelings(count: u64) -> Vec<Labeling> {
    (1..=count).map(|seed| Labeling::new(shuffled(9, seed)).unwrap()).collect()
}

pub struct Benchmark {
    /// `group/name` or `group/name/parameter`.
    id: String,
    source: String,
    /// The book divides an iteration's time by this.
    units: u64,
    /// The number of samples and the seconds to spend on them, where the defaults will not do.
    effort: Option<(usize, u64)>,
}

impl Benchmark {
    pub fn new(id: String, source: impl Into<String>) -> Self {
        Benchmark { id, source: source.into(), units: 1, effort: None }
    }

    pub fn per(self, units: u64) -> Self {
        Benchmark { units, ..self }
    }

    pub fn effort(self, samples: usize, seconds: u64) -> Self {
        Benchmark { effort: Some((samples, seconds)), ..self }
    }

    /// Criterion calls `sample` once for each sample, and never if the filter leaves this one out.
    pub fn run(self, criterion: &mut Criterion, mut sample: impl FnMut(&mut Bencher)) {
        let (group, name) = self.id.split_once('/').unwrap();
        let mut group = criterion.benchmark_group(group);
        // Every sample has the same number of iterations, which suits long ones.
        group.sampling_mode(SamplingMode::Flat);
        if let Some((samples, seconds)) = self.effort {
            group.sample_size(samples).measurement_time(Duration::from_secs(seconds));
        }
        let mut ran = false;
        let routine = |bencher: &mut Bencher| {
            ran = true;
            sample(bencher);
        };
        match name.split_once('/') {
            Some((name, parameter)) => {
                group.bench_function(BenchmarkId::new(name, parameter), routine)
            }
            None => group.bench_function(name, routine),
        };
        group.finish();
        if ran {
            record::write(&self.id, &self.source, json!({ "units": self.units }));
        }
    }
}
