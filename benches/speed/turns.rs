//! Benchmarks that are to be compared, timed in turns.
//!
//! Criterion takes all of one benchmark's samples before it starts the next, and a shared cache can
//! halve its speed in between. So whenever it asks for a sample that has not been taken, every
//! contender takes one, and the others' times are kept until it asks for them.

use crate::record;
use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode};
use serde_json::json;
use std::collections::HashMap;
use std::time::{Duration, Instant};

pub struct Contender<'a> {
    /// Each is `group/name` or `group/name/parameter`.
    pub ids: Vec<String>,
    /// Does the work of the given round and checks it. Gives one time for each id.
    pub take_turn: Box<dyn Fn(usize) -> Vec<Duration> + 'a>,
}

impl<'a> Contender<'a> {
    pub fn new(id: String, take_turn: impl Fn(usize) -> Duration + 'a) -> Contender<'a> {
        Contender { ids: vec![id], take_turn: Box::new(move |round| vec![take_turn(round)]) }
    }
}

pub fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

pub fn take_turns(criterion: &mut Criterion, samples: usize, mut contenders: Vec<Contender>) {
    contenders.retain(|contender| contender.ids.iter().any(|id| record::is_wanted(id)));
    let ids: Vec<String> = contenders.iter().flat_map(|contender| contender.ids.clone()).collect();
    let mut rounds = Rounds { contenders, times: Vec::new() };

    for id in &ids {
        record::keep(id, || {
            bench(criterion, id, samples, (0..).map(|round| rounds.time(round, id)));

            // The book takes its ratios within each round. The first round was only to warm up.
            let times = rounds.times.iter().skip(1).map(|round| round[id].as_nanos());
            json!({ "turns": { "with": ids[0], "times": Vec::from_iter(times) } })
        });
    }
}

/// With no time to fill, criterion takes one of `times` to warm up, and then one for each sample.
fn bench(
    criterion: &mut Criterion,
    id: &str,
    samples: usize,
    mut times: impl Iterator<Item = Duration>,
) {
    let (group, name) = id.split_once('/').expect("an id starts with its group");
    let no_time = Duration::from_nanos(1);
    let mut group = criterion.benchmark_group(group);
    group.sampling_mode(SamplingMode::Flat).sample_size(samples);
    group.warm_up_time(no_time).measurement_time(no_time);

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
            for Contender { ids, take_turn } in &self.contenders {
                times.extend(ids.iter().cloned().zip(take_turn(self.times.len())));
            }
            self.times.push(times);
        }
        self.times[round][id]
    }
}
