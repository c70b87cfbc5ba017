//! Part 2 on the engines that run close, timed in turns.
//!
//! Criterion takes all of one benchmark's samples before it starts the next, and a shared cache can
//! halve its speed in between. So whenever it asks for a game that has not been played, every
//! contender plays one, and the others' times are kept until it asks for them.

use super::whole_games::{Game, Games};
use crate::record::name_of;
use crab_cups::chapters::ENGINES;
use crab_cups::chapters::ch01_rules::Engine;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use std::time::{Duration, Instant};

const ROUNDS: usize = 30;
const MILLION: u32 = 1_000_000;

/// Chapter 8's drafts: each of the first two lacks an idea, and the third has one too many.
const DRAFTS: [(&str, Plan); 3] = [
    ("ch08-warm-only", Plan { follow_route: false, only_when_needed: false, ..Plan::BEST }),
    ("ch08-always-out", Plan { only_when_needed: false, ..Plan::BEST }),
    ("ch08-long-trips", Plan { moves_per_crumb: 40 * Plan::BEST.moves_per_crumb, ..Plan::BEST }),
];

pub fn part2(criterion: &mut Criterion) {
    let contenders = contenders();
    let games = Games::new(MILLION, 10_000_000);
    let mut rounds = Rounds { contenders: &contenders, games, times: Vec::new() };

    let mut group = group_of_rounds(criterion, "part2");
    for (index, contender) in contenders.iter().enumerate() {
        let mut times = (0..).map(|round| rounds.times(round)[index].whole);
        group.bench_function(&contender.name, |bencher| {
            bencher.iter_custom(|games| times.by_ref().take(games as usize).sum())
        });
    }
    group.finish();

    let mut group = group_of_rounds(criterion, "by-million");
    group.throughput(Throughput::Elements(MILLION.into()));
    for (index, engine) in ENGINES.iter().filter(|engine| engine.finalist).enumerate() {
        for million in 0..10 {
            let mut times = (0..).map(|round| rounds.times(round)[index].millions[million]);
            group.bench_function(BenchmarkId::new(name_of(engine), million + 1), |bencher| {
                bencher.iter_custom(|games| times.by_ref().take(games as usize).sum())
            });
        }
    }
    group.finish();
}

/// With no time to fill, criterion takes one round to warm up, and then one for each sample.
fn group_of_rounds<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let no_time = Duration::from_nanos(1);
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(ROUNDS);
    group.warm_up_time(no_time).measurement_time(no_time);
    group
}

/// Plays a game and checks it. Gives the time of each million moves, if they can be timed apart.
type Play = Box<dyn Fn(&Game) -> Vec<Duration>>;

struct Contender {
    name: String,
    play: Play,
}

/// The finalists come first, in the order of the list.
fn contenders() -> Vec<Contender> {
    let finalists = ENGINES.iter().filter(|engine| engine.finalist).map(|engine| Contender {
        name: name_of(engine),
        play: Box::new(|game| {
            by_million(engine.start(&game.labeling, MILLION).unwrap().as_mut(), game)
        }),
    });
    let standalone = Contender {
        name: "ch06-standalone".to_string(),
        play: Box::new(|game| {
            game.solve_standalone();
            Vec::new()
        }),
    };
    let drafts = DRAFTS.map(|(name, plan)| Contender {
        name: name.to_string(),
        play: Box::new(move |game| {
            by_million(&mut Scouts::with_plan(&game.labeling, MILLION, plan).unwrap(), game)
        }),
    });
    finalists.chain([standalone]).chain(drafts).collect()
}

fn by_million(engine: &mut dyn Engine, game: &Game) -> Vec<Duration> {
    let time_a_million = |_| {
        let started = Instant::now();
        engine.play(MILLION.into());
        started.elapsed()
    };
    let millions = (0..10).map(time_a_million).collect();
    assert_eq!(engine.after_cup_one(2), game.pair);
    millions
}

struct Times {
    whole: Duration,
    millions: Vec<Duration>,
}

struct Rounds<'a> {
    contenders: &'a [Contender],
    games: Games,
    /// By round, and then by contender.
    times: Vec<Vec<Times>>,
}

impl Rounds<'_> {
    fn times(&mut self, round: usize) -> &[Times] {
        while self.times.len() <= round {
            let game = self.games.next();
            let time = |contender: &Contender| {
                let started = Instant::now();
                let millions = (contender.play)(game);
                Times { whole: started.elapsed(), millions }
            };
            self.times.push(self.contenders.iter().map(time).collect());
        }
        &self.times[round]
    }
}
