//! Whole games from a fresh circle, with set-up and reading the answer included.

use crate::harness::{Benchmark, labelings};
use crate::record::{name_of, source_of};
use crate::textbook;
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling, join, labels_after_one};
use crab_cups::chapters::ch08_scouts::{Plan, Scouts};
use crab_cups::chapters::{ENGINES, EngineInfo};
use criterion::Criterion;
use std::cell::LazyCell;
use std::hint::black_box;

pub fn part1(criterion: &mut Criterion) {
    let solved = |labeling| {
        let answer = join(&textbook::after_cup_one(&labeling, 9, 100, 8), "");
        (labeling, answer)
    };
    let games: Vec<(Labeling, String)> = labelings(16).into_iter().map(solved).collect();
    for engine in ENGINES {
        let mut games = games.iter().cycle();
        let benchmark = Benchmark::new(format!("part1/{}", name_of(engine)), source_of(engine));
        benchmark.run(criterion, |bencher| {
            // Time one whole game, on a different labeling each time.
            bencher.iter(|| {
                let (labeling, answer) = games.next().unwrap();
                let mut game = engine.start(black_box(labeling), 9).unwrap();
                game.play(100);
                assert_eq!(&labels_after_one(game.as_ref()), answer);
            })
        });
    }
}

/// Chapter 8's drafts: each of the first two lacks an idea, and the third has one too many.
const DRAFTS: [(&str, Plan); 3] = [
    ("ch08-warm-only", Plan { follow_route: false, only_when_needed: false, ..Plan::BEST }),
    ("ch08-always-out", Plan { only_when_needed: false, ..Plan::BEST }),
    ("ch08-long-trips", Plan { moves_per_crumb: 2000, ..Plan::BEST }),
];

pub fn part2(criterion: &mut Criterion) {
    let (cups, moves) = (1_000_000, 10_000_000);
    let games = LazyCell::new(|| solved_games(cups, moves));
    let mut time = |name: &str, source: &str, solve: &dyn Fn(&Labeling) -> Vec<Cup>| {
        // These two take seconds a game, and no close comparison rests on them.
        let samples = if name.ends_with("-list") || name.ends_with("-map") { 10 } else { 21 };
        let benchmark = Benchmark::new(format!("part2/{name}"), source).effort(samples, 5);
        time_games(criterion, benchmark, &games, solve);
    };
    for engine in ENGINES.iter().filter(|engine| engine.constant_work) {
        time(&name_of(engine), &source_of(engine), &|labeling| {
            solve(engine, labeling, cups, moves)
        });
    }
    time("ch06-standalone", textbook::SOURCE, &|labeling| {
        textbook::after_cup_one(labeling, cups, moves, 2)
    });
    for (name, plan) in DRAFTS {
        time(name, "src/chapters/ch08_scouts", &|labeling| {
            let mut game = Scouts::with_plan(labeling, cups, plan).unwrap();
            game.play(moves);
            game.after_cup_one(2)
        });
    }
}

/// Part 2's moves on a circle of 8 kB, which fits in any L1 cache.
pub fn floor(criterion: &mut Criterion) {
    let (cups, moves) = (2_000, 10_000_000);
    array_against_scouts(criterion, "floor", cups, moves, 30);

    let benchmark = Benchmark::new("floor/ch06-standalone".to_string(), textbook::SOURCE);
    let solve = |labeling: &Labeling| textbook::after_cup_one(labeling, cups, moves, 2);
    time_games(
        criterion,
        benchmark.effort(30, 3),
        &LazyCell::new(|| solved_games(cups, moves)),
        &solve,
    );
}

/// Ten times part 2's cups and moves.
pub fn tenfold(criterion: &mut Criterion) {
    array_against_scouts(criterion, "tenfold", 10_000_000, 100_000_000, 10);
}

fn array_against_scouts(
    criterion: &mut Criterion,
    group: &str,
    cups: u32,
    moves: u64,
    samples: usize,
) {
    let games = LazyCell::new(|| solved_games(cups, moves));
    for engine in ["successor-array", "scouts"].map(|name| EngineInfo::named(name).unwrap()) {
        let benchmark = Benchmark::new(format!("{group}/{}", name_of(engine)), source_of(engine));
        let solve = |labeling: &Labeling| solve(engine, labeling, cups, moves);
        time_games(criterion, benchmark.effort(samples, 3), &games, &solve);
    }
}

type Games = Vec<(Labeling, Vec<Cup>)>;

fn solved_games(cups: u32, moves: u64) -> Games {
    let solved = |labeling| {
        let pair = textbook::after_cup_one(&labeling, cups, moves, 2);
        (labeling, pair)
    };
    labelings(3).into_iter().map(solved).collect()
}

fn solve(engine: &EngineInfo, labeling: &Labeling, cups: u32, moves: u64) -> Vec<Cup> {
    let mut game = engine.start(labeling, cups).unwrap();
    game.play(moves);
    game.after_cup_one(2)
}

fn time_games(
    criterion: &mut Criterion,
    benchmark: Benchmark,
    games: &LazyCell<Games, impl FnOnce() -> Games>,
    solve: &dyn Fn(&Labeling) -> Vec<Cup>,
) {
    let mut turns = None;
    benchmark.run(criterion, |bencher| {
        let turns = turns.get_or_insert_with(|| games.iter().cycle());
        bencher.iter(|| {
            let (labeling, pair) = turns.next().unwrap();
            assert_eq!(&solve(black_box(labeling)), pair);
        });
    });
}
