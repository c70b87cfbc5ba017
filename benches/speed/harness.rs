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
    /// The number of samples and the time to spend on them, where the defaults will not do.
    effort: Option<(usize, Duration)>,
}

impl Benchmark {
    pub fn new(id: String, source: impl Into<String>) -> Self {
        Benchmark { id, source: source.into(), units: 1, effort: None }
    }

    pub fn per(self, units: u64) -> Self {
        Benchmark { units, ..self }
    }

    pub fn effort(self, samples: usize, seconds: u64) -> Self {
        Benchmark { effort: Some((samples, Duration::from_secs(seconds))), ..self }
    }

    /// Gives criterion times that are already taken. With no time to fill, it asks for each once.
    pub fn hand_over(
        self,
        criterion: &mut Criterion,
        samples: usize,
        times: impl Fn() -> Vec<Duration>,
    ) {
        let mut turns = None;
        Benchmark { effort: Some((samples, Duration::from_nanos(10))), ..self }.run(
            criterion,
            |bencher| {
                let turns = turns.get_or_insert_with(|| times().into_iter().cycle());
                bencher.iter_custom(|iterations| turns.take(iterations as usize).sum());
            },
        );
    }

    /// Criterion calls `sample` once for each sample, and never if the filter leaves this one out.
    pub fn run(self, criterion: &mut Criterion, mut sample: impl FnMut(&mut Bencher)) {
        let (group, name) = self.id.split_once('/').unwrap();
        let mut group = criterion.benchmark_group(group);
        // Every sample has the same number of iterations, which suits long ones.
        group.sampling_mode(SamplingMode::Flat);
        if let Some((samples, time)) = self.effort {
            group.sample_size(samples).measurement_time(time).warm_up_time(time / 10);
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
