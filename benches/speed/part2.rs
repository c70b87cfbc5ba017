//! Part 2, on every engine that can finish it and on scouts whose route is never used.

use super::turns::{Contender, take_turns, time};
use super::whole_games::{Game, Games};
use crate::record::name_of;
use crab_cups::chapters::ENGINES;
use crab_cups::chapters::ch01_rules::{Engine, Labeling};
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use criterion::Criterion;
use std::time::{Duration, Instant};

const MILLION: u32 = 1_000_000;

pub fn part2(criterion: &mut Criterion) {
    let games = &Games::new(MILLION, 10_000_000);

    // These take seconds over a game, and are far enough apart to need few rounds.
    let slower = ENGINES.iter().filter(|engine| engine.constant_work && !engine.finalist);
    take_turns(criterion, 10, slower.map(|engine| games.on_engine("part2", engine)).collect());

    let mut contenders = vec![games.standalone("part2")];
    for engine in ENGINES.iter().filter(|engine| engine.finalist) {
        let start = |labeling: &Labeling| engine.start(labeling, MILLION).unwrap();
        contenders.push(by_million(name_of(engine), games, start));
    }
    contenders.push(by_million("ch08-walk-only".into(), games, |labeling| {
        let plan = Plan { follow_route: false, only_when_needed: false, ..Plan::BEST };
        Box::new(Scouts::with_plan(labeling, MILLION, plan).unwrap())
    }));
    take_turns(criterion, 30, contenders);
}

/// Times the whole game, and each million moves of it.
fn by_million<'a>(
    name: String,
    games: &'a Games,
    start: impl Fn(&Labeling) -> Box<dyn Engine> + 'a,
) -> Contender<'a> {
    let mut ids = vec![format!("part2/{name}")];
    ids.extend((1..=10).map(|million| format!("by-million/{name}/{million}")));
    let take_turn = move |round| {
        let game = games.of_round(round);
        let started = Instant::now();
        let millions = time_each_million(start(&game.labeling), game);
        [vec![started.elapsed()], millions].concat()
    };
    Contender { ids, batch: None, take_turn: Box::new(take_turn) }
}

fn time_each_million(mut engine: Box<dyn Engine>, game: &Game) -> Vec<Duration> {
    let millions = (0..10).map(|_| time(|| engine.play(MILLION.into()))).collect();
    assert_eq!(engine.after_cup_one(2), game.pair);
    millions
}
