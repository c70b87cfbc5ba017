use crab_cups::chapters::ch01_rules::{Engine, Labeling, labels_after_one};
use crab_cups::chapters::ch02_string_rebuild::StringRebuild;
use criterion::{Criterion, criterion_group, criterion_main};
use std::hint::black_box;

fn part_1(criterion: &mut Criterion) {
    let labeling: Labeling = "389125467".parse().unwrap();

    criterion.bench_function("ch02 part 1", |bencher| {
        bencher.iter(|| {
            let mut game = StringRebuild::start(black_box(&labeling), 9).unwrap();
            game.play(100);
            labels_after_one(&game)
        })
    });
}

criterion_group!(benches, part_1);
criterion_main!(benches);
