use criterion::{Criterion, criterion_group, criterion_main};
use solutions::chapters::ch01_rules::{Engine, Labeling};
use solutions::chapters::ch06_successor_array::SuccessorArray;
use std::hint::black_box;

fn thousand_moves(criterion: &mut Criterion) {
    let labeling: Labeling = "389125467".parse().unwrap();
    criterion.bench_function("1000 moves", |bencher| {
        let mut game = SuccessorArray::start(black_box(&labeling), 9).unwrap();
        game.play(1000);
        bencher.iter(|| black_box(game.after_cup_one(2)))
    });
}

criterion_group!(benches, thousand_moves);
criterion_main!(benches);
