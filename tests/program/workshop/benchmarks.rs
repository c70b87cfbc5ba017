//! A benchmark is judged by the moves that it times.

use super::Workshop;
use crate::every_engine::worked_example;
use crab_cups::chapters::ENGINES;

#[test]
#[ignore = "compiles the workshop"]
fn only_moves_in_the_timed_closure_count() {
    let workshop = Workshop::shared();
    let speed = "exercises/bench2/benches/speed.rs";
    workshop.append(speed, "// It looks fine to me.");
    workshop.assert_verdict("bench2", "bug_left_in");

    let in_set_up =
        "iter_batched(|| game.clone().play(1000), |()| 1, criterion::BatchSize::SmallInput)";
    workshop.edit(speed, "iter(|| black_box(game.after_cup_one(2)))", in_set_up);
    workshop.assert_verdict("bench2", "moves_in_the_set_up");

    let one_short = "|| game.clone(), |mut game| game.play(999)";
    workshop.edit(speed, "|| game.clone().play(1000), |()| 1", one_short);
    workshop.assert_verdict("bench2", "one_move_short");

    workshop.edit(speed, "999", "1000");
    let long_form = "{ name = benches; config = Criterion::default(); targets = thousand_moves }";
    workshop.edit(speed, "(benches, thousand_moves);", long_form);
    workshop.assert_done("bench2");

    workshop.copy_from_solution("bench2", "");
    let own_clock =
        "criterion.bench_function(\"mine\", |it| it.iter_custom(|_| Default::default()));";
    workshop.edit(speed, "    let labeling", &format!("{own_clock} let labeling"));
    workshop.assert_verdict("bench2", "keeps_its_own_time");

    workshop.copy_from_solution("bench1", "benches");
    workshop.assert_verdict("bench1", "no_bench_table");
    workshop.copy_from_solution("bench1", "");
    let speed = "exercises/bench1/benches/speed.rs";
    workshop.edit(speed, "solve::<StringSlices>", "solve::<SuccessorArray>");
    workshop.assert_verdict("bench1", "one_engine_twice");
}

#[test]
#[ignore = "compiles the workshop"]
fn your_own_engines_are_traced_and_timed() {
    let workshop = Workshop::shared();
    let chapter = |source: &'static str| &source[..4];
    for engine in ENGINES {
        workshop.copy_from_solution(chapter(engine.source), "src");
    }
    assert_eq!(workshop.succeed("run -p yours ch04").out, worked_example());
    assert!(workshop.cargo("run -p yours ch05").err.contains("must pick out just one of"));
    assert!(workshop.cargo("bench --profile dev ch04").err.contains("cargo bench -p yours"));

    // Under `cargo test`, criterion runs each benchmark once.
    workshop.edit("exercises/ch04/src/lib.rs", "// 4. Advance.", "todo!();");
    let ran = workshop.succeed("test -p yours --bench engines -- part1|/1000$|part2/ch08");
    assert!(ran.err.contains("left out: ch04-deque\n"), "{ran:?}");
    let timed = ran.out.lines().filter_map(|line| line.strip_prefix("Testing part1/"));
    let written = ENGINES.iter().filter(|engine| engine.name != "deque");
    let written = written.map(|engine| format!("{}-{}", chapter(engine.source), engine.name));
    assert_eq!(Vec::from_iter(timed), Vec::from_iter(written));
}
