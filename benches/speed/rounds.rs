//! Part 2 on the engines that run close, timed in turns.
//!
//! Criterion takes all of one benchmark's samples before it starts the next, and a shared cache can
//! halve its speed in between. So these games are played first, one each in every round, and their
//! times are then handed to criterion as its samples.

use crate::harness::Benchmark;
use crate::record::{is_measuring, name_of, source_of};
use crate::textbook;
use crate::whole_games::{solved_games, takes_seconds};
use crab_cups::chapters::ENGINES;
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use criterion::Criterion;
use std::cell::LazyCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 30;
const MILLION: u32 = 1_000_000;

/// Chapter 8's drafts: each of the first two lacks an idea, and the third has one too many.
const DRAFTS: [(&str, Plan); 3] = [
    ("ch08-warm-only", Plan { follow_route: false, only_when_needed: false, ..Plan::BEST }),
    ("ch08-always-out", Plan { only_when_needed: false, ..Plan::BEST }),
    ("ch08-long-trips", Plan { moves_per_crumb: 2000, ..Plan::BEST }),
];

/// The two cups after cup 1, and the time of each million moves if they were timed apart.
type Played = (Vec<Cup>, Vec<Duration>);

struct Contender {
    name: String,
    source: String,
    play: Box<dyn Fn(&Labeling) -> Played>,
}

struct Times {
    whole: Duration,
    millions: Vec<Duration>,
}

pub fn part2(criterion: &mut Criterion) {
    let contenders = contenders();
    let times = LazyCell::new(|| play_rounds(&contenders));
    for (index, Contender { name, source, .. }) in contenders.iter().enumerate() {
        let benchmark = Benchmark::new(format!("part2/{name}"), source);
        benchmark
            .hand_over(criterion, ROUNDS, || times[index].iter().map(|game| game.whole).collect());
        if !ENGINES.iter().any(|engine| name_of(engine) == *name) {
            continue;
        }
        for million in 0..10 {
            let benchmark = Benchmark::new(format!("by-million/{name}/{}", million + 1), source);
            let samples = || times[index].iter().map(|game| game.millions[million]).collect();
            benchmark.per(MILLION.into()).hand_over(criterion, ROUNDS, samples);
        }
    }
}

fn contenders() -> Vec<Contender> {
    let engines = ENGINES.iter().filter(|engine| engine.constant_work && !takes_seconds(engine));
    let engines = engines.map(|engine| Contender {
        name: name_of(engine),
        source: source_of(engine),
        play: Box::new(|labeling| by_million(engine.start(labeling, MILLION).unwrap().as_mut())),
    });
    let drafts = DRAFTS.map(|(name, plan)| Contender {
        name: name.to_string(),
        source: "src/chapters/ch08_scouts".to_string(),
        play: Box::new(move |labeling| {
            by_million(&mut Scouts::with_plan(labeling, MILLION, plan).unwrap())
        }),
    });
    let standalone = Contender {
        name: "ch06-standalone".to_string(),
        source: textbook::SOURCE.to_string(),
        play: Box::new(|labeling| {
            (textbook::after_cup_one(labeling, MILLION, 10_000_000, 2), Vec::new())
        }),
    };
    engines.chain([standalone]).chain(drafts).collect()
}

fn by_million(game: &mut dyn Engine) -> Played {
    let time_a_million = |_| {
        let started = Instant::now();
        game.play(MILLION.into());
        started.elapsed()
    };
    let millions = (0..10).map(time_a_million).collect();
    (game.after_cup_one(2), millions)
}

/// For each contender, the times of its game in each round.
fn play_rounds(contenders: &[Contender]) -> Vec<Vec<Times>> {
    let games = solved_games(MILLION, 10_000_000);
    let mut times: Vec<Vec<Times>> = contenders.iter().map(|_| Vec::new()).collect();
    for (labeling, answer) in games.iter().cycle().take(if is_measuring() { ROUNDS } else { 1 }) {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let started = Instant::now();
            let (pair, millions) = (contender.play)(black_box(labeling));
            times.push(Times { whole: started.elapsed(), millions });
            assert_eq!(&pair, answer, "{}", contender.name);
        }
    }
    times
}
