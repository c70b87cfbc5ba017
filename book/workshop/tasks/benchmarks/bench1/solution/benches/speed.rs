use ch03::StringSlices;
use ch06::SuccessorArray;
use criterion::{Criterion, criterion_group, criterion_main};
use solutions::chapters::ch01_rules::{Engine, Labeling, labels_after_one};
use std::hint::black_box;

fn solve<E: Engine>(labeling: &Labeling) -> String {
    let mut game = E::start(labeling, 9).unwrap();
    game.play(100);
    labels_after_one(&game)
}

fn part_1(criterion: &mut Criterion) {
    let labeling: Labeling = "389125467".parse().unwrap();
    let mut group = criterion.benchmark_group("part 1");
    group.bench_function("slices", |bencher| {
        bencher.iter(|| solve::<StringSlices>(black_box(&labeling)))
    });
    group.bench_function("array", |bencher| {
        bencher.iter(|| solve::<SuccessorArray>(black_box(&labeling)))
    });
    group.finish();
}

criterion_group!(benches, part_1);
criterion_main!(benches);
