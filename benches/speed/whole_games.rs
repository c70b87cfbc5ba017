//! Whole games from a fresh circle, with set-up and reading the answer included.

use crate::harness::{Benchmark, labelings};
use crate::record::{name_of, source_of};
use crate::textbook;
use crab_cups::chapters::ch01_rules::{Cup, Labeling, join, labels_after_one};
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

/// These are too slow to play thirty times in `rounds`, and no close comparison rests on them.
pub fn takes_seconds(engine: &EngineInfo) -> bool {
    ["indexed-list", "successor-map"].contains(&engine.name)
}

pub fn slow_part2(criterion: &mut Criterion) {
    let (cups, moves) = (1_000_000, 10_000_000);
    let games = LazyCell::new(|| solved_games(cups, moves));
    for engine in ENGINES.iter().filter(|engine| takes_seconds(engine)) {
        let benchmark = Benchmark::new(format!("part2/{}", name_of(engine)), source_of(engine));
        let solve = |labeling: &Labeling| solve(engine, labeling, cups, moves);
        time_games(criterion, benchmark.effort(10, 5), &games, &solve);
    }
}

/// Part 2's moves on a circle of 8 kB, which fits in any L1 cache.
pub fn floor(criterion: &mut Criterion) {
    let (cups, moves) = (2_000, 10_000_000);
    array_against_scouts(criterion, "floor", cups, moves, 30);

    let games = LazyCell::new(|| solved_games(cups, moves));
    let benchmark = Benchmark::new("floor/ch06-standalone".to_string(), textbook::SOURCE);
    let solve = |labeling: &Labeling| textbook::after_cup_one(labeling, cups, moves, 2);
    time_games(criterion, benchmark.effort(30, 3), &games, &solve);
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

pub fn solved_games(cups: u32, moves: u64) -> Games {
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
