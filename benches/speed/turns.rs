//! Benchmarks that are to be compared, timed in turns.
//!
//! Criterion takes all of one benchmark's samples before it starts the next, and a shared cache can
//! halve its speed in between. So whenever it asks for a sample that has not been taken, every
//! contender takes one, and the others' times are kept until it asks for them.

use crate::record;
use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};
use serde_json::json;
use std::collections::HashMap;
use std::time::{Duration, Instant};

pub struct Contender<'a> {
    /// Each is `group/name` or `group/name/parameter`.
    pub ids: Vec<String>,
    /// How many moves or loads a turn has, if the book is to give the time of one.
    pub batch: Option<u64>,
    /// Does the work of the given round and checks it. Gives one time for each id.
    pub take_turn: Box<dyn Fn(usize) -> Vec<Duration> + 'a>,
}

impl<'a> Contender<'a> {
    pub fn new(id: String, take_turn: impl Fn(usize) -> Duration + 'a) -> Contender<'a> {
        let take_turn = Box::new(move |round| vec![take_turn(round)]);
        Contender { ids: vec![id], batch: None, take_turn }
    }

    pub fn in_batches_of(self, batch: u64) -> Contender<'a> {
        Contender { batch: Some(batch), ..self }
    }
}

pub fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

pub fn take_turns(criterion: &mut Criterion, samples: usize, mut contenders: Vec<Contender>) {
    contenders.retain(|contender| contender.ids.iter().any(|id| record::is_wanted(id)));
    let mut benchmarks = Vec::new();
    for Contender { ids, batch, .. } in &contenders {
        benchmarks.extend(ids.iter().map(|id| (id.clone(), *batch)));
    }
    let mut rounds = Rounds { contenders, times: Vec::new() };

    for (id, batch) in &benchmarks {
        record::keep(id, || {
            bench(criterion, id, *batch, samples, (0..).map(|round| rounds.time(round, id)));

            // The book takes its ratios within each round, so batches are all scaled to a million.
            let scale = batch.map_or(1.0, |batch| 1e6 / batch as f64);
            // The first round was only to warm up.
            let times =
                rounds.times.iter().skip(1).map(|round| round[id].mul_f64(scale).as_nanos());
            let turns = json!({ "with": benchmarks[0].0, "times": Vec::from_iter(times) });
            json!({ "turns": turns, "batch": batch })
        });
    }
}

/// With no time to fill, criterion takes one of `times` to warm up, and then one for each sample.
fn bench(
    criterion: &mut Criterion,
    id: &str,
    batch: Option<u64>,
    samples: usize,
    mut times: impl Iterator<Item = Duration>,
) {
    let (group, name) = id.split_once('/').expect("an id starts with its group");
    let no_time = Duration::from_nanos(1);
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).sample_size(samples);
    group.warm_up_time(no_time).measurement_time(no_time);
    if let Some(batch) = batch {
        group.throughput(Throughput::Elements(batch));
    }

    let routine = |bencher: &mut Bencher| {
        bencher.iter_custom(|turns| times.by_ref().take(turns as usize).sum())
    };
    match name.split_once('/') {
        Some((name, parameter)) => group.bench_function(BenchmarkId::new(name, parameter), routine),
        None => group.bench_function(name, routine),
    };
    group.finish();
}

struct Rounds<'a> {
    contenders: Vec<Contender<'a>>,
    /// By round, and then by id.
    times: Vec<HashMap<String, Duration>>,
}

impl Rounds<'_> {
    fn time(&mut self, round: usize, id: &str) -> Duration {
        while self.times.len() <= round {
            let mut times = HashMap::new();
            for Contender { ids, take_turn, .. } in &self.contenders {
                times.extend(ids.iter().cloned().zip(take_turn(self.times.len())));
            }
            self.times.push(times);
        }
        self.times[round][id]
    }
}
