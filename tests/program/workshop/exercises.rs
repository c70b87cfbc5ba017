use super::{Workshop, files, score, tasks};
use crate::every_engine::worked_example;
use crab_cups::chapters::ENGINES;
use std::fs;
use std::path::PathBuf;

#[test]
#[ignore = "compiles the workshop"]
fn fail_until_they_are_solved_even_with_crlf_or_in_a_moved_folder() {
    let mut workshop = Workshop::new();
    for file in files(&workshop.root) {
        fs::write(&file, fs::read_to_string(&file).unwrap().replace('\n', "\r\n")).unwrap();
    }
    workshop.succeed("fetch --locked");
    workshop.succeed("fetch --locked --manifest-path coach/Cargo.toml");
    workshop.succeed("fetch --locked --manifest-path coach/pinch/Cargo.toml");
    workshop.expect("ready", "You are ready.");
    let libraries = built_libraries(&workshop);
    assert!(libraries.iter().any(|path| path.to_string_lossy().contains("libcriterion")));
    workshop.expect("status", &score(0));

    for name in tasks("exercises").keys() {
        let starter = workshop.cargo(&format!("test --offline -p {name}"));
        let (code, says) =
            if name == "ch06" { (0, "running 0 tests") } else { (101, "not yet implemented") };
        assert!(starter.code == code && starter.out.contains(says), "{starter:?}");
        assert!(!starter.err.contains("criterion"), "{starter:?}");
        workshop.expect(&format!("hint {name} 3"), "Hint 3 of 3");

        workshop.copy_from_solution(name, "src");
        let still_to_write = match name.as_str() {
            "ch02" => "no test makes a snapshot",
            "ch06" => "your tests catch 0 of",
            _ => "needs a test of your own",
        };
        workshop.expect(&format!("check {name}"), still_to_write);
        workshop.copy_from_solution(name, "");
    }
    for name in tasks("benchmarks").keys().chain(tasks("labs").keys()) {
        workshop.copy_from_solution(name, "");
    }
    let done = ["exercises", "benchmarks", "labs"].map(|kind| tasks(kind).len()).iter().sum();
    workshop.expect("status", &score(done));
    workshop.expect("merge drill2", "right decision");
    workshop.accept_snapshots("drill2");
    workshop.expect("check drill2", "drill2: done.");
    workshop.expect("pull-requests", "is now a git repository");
    assert_eq!(built_libraries(&workshop), libraries, "`ready` should have built them all");
    workshop.succeed(
        "clippy --manifest-path coach/Cargo.toml --target-dir target/coach -- -D warnings",
    );

    workshop
        .append("drills/drill6/tests/main.rs", "use rstest::rstest;\n#[rstest]\nfn mine() {}\n");
    workshop.succeed("test -p drill6");
    let (old, new) = (workshop.root.clone(), workshop.root.with_file_name("moved"));
    fs::rename(&old, &new).unwrap();
    workshop.root = new;
    workshop.succeed("test -p drill6");
    workshop.expect("check drill2", "drill2: done.");
    assert!(!old.exists());
}

/// Every build of a library from outside the workshop.
fn built_libraries(workshop: &Workshop) -> Vec<PathBuf> {
    let is_ours = |name: &str| {
        let ours = ["libch0", "libdrill", "libbench", "libsolutions"].map(String::from);
        let labs = tasks("labs").into_iter().map(|(name, _)| format!("lib{name}"));
        ours.into_iter().chain(labs).any(|start| name.starts_with(&start))
    };
    let mut built = files(&workshop.path("target"));
    built.retain(|path| path.extension().is_some_and(|kind| kind == "rlib"));
    built.retain(|path| !is_ours(&path.file_name().unwrap().to_string_lossy()));
    built
}

fn solve_the_chapters(workshop: &Workshop) {
    tasks("exercises").keys().for_each(|name| workshop.copy_from_solution(name, ""));
}

#[test]
#[ignore = "compiles the workshop"]
fn your_own_engines_are_traced_and_timed() {
    let workshop = Workshop::shared();
    solve_the_chapters(&workshop);
    assert_eq!(workshop.succeed("run -p yours ch04").out, worked_example());
    assert!(workshop.cargo("run -p yours ch05").err.contains("must pick out just one of"));
    assert!(workshop.cargo("bench --profile dev ch04").err.contains("cargo bench -p yours"));

    // Under `cargo test`, criterion runs each benchmark once.
    workshop.edit("exercises/ch04/src/lib.rs", "// 4. Advance.", "todo!();");
    let ran = workshop.succeed("test -p yours --bench race -- part1|/1000$|part2/ch08");
    assert!(ran.err.contains("left out: ch04-deque\n"), "{ran:?}");
    for engine in ENGINES.iter().filter(|engine| engine.name != "deque") {
        let id = format!("Testing part1/{}-{}\n", &engine.source[..4], engine.name);
        assert!(ran.out.contains(&id), "{ran:?}");
    }
}

#[test]
#[ignore = "compiles the workshop"]
fn benchmarks_are_judged_by_their_moves() {
    let workshop = Workshop::shared();
    workshop.append("exercises/bench2/benches/speed.rs", "// It looks fine to me.\n");
    workshop.expect("check bench2", "the benchmark \"1000 moves\" times no moves");
    let (speed, timed) =
        ("exercises/bench2/benches/speed.rs", "iter(|| black_box(game.after_cup_one(2)))");
    let in_set_up =
        "iter_batched(|| game.clone().play(1000), |()| 1, criterion::BatchSize::SmallInput)";
    workshop.edit(speed, timed, in_set_up);
    workshop.expect("check bench2", "times no moves");
    workshop.edit(
        speed,
        "|| game.clone().play(1000), |()| 1",
        "|| game.clone(), |mut game| game.play(999)",
    );
    workshop.expect("check bench2", "played on it was 999");
    workshop.edit(speed, "999", "1000");
    workshop.edit(
        speed,
        "(benches, thousand_moves);",
        "{ name = benches; config = Criterion::default(); targets = thousand_moves }",
    );
    workshop.expect("check bench2", "bench2: done.");

    workshop.copy_from_solution("bench1", "benches");
    workshop.expect("check bench1", "`harness = false`");
    workshop.copy_from_solution("bench1", "");
    workshop.edit(
        "exercises/bench1/benches/speed.rs",
        "solve::<StringSlices>",
        "solve::<SuccessorArray>",
    );
    workshop.expect("check bench1", "no benchmark times StringSlices");
}

#[test]
#[ignore = "compiles the workshop"]
fn wrong_code_is_shown_its_evidence() {
    let workshop = Workshop::shared();
    solve_the_chapters(&workshop);
    // Deleting the cases that a bug fails does not hide it.
    workshop.edit("exercises/ch01/src/moves.rs", "{ highest }", "{ 9 }");
    workshop.write("exercises/ch01/tests/main.rs", "");
    workshop.expect("check ch01", "fails in move 1 of 32415 with 5 cups");
    workshop.expect("reset ch01", "attic");
    assert!(workshop.read("attic/ch01-1/src/moves.rs").contains("{ 9 }"));
    workshop.expect("check ch01", "not started.");

    let deque = "exercises/ch04/src/lib.rs";
    workshop.edit(
        deque,
        "Move { picked_up, destination }",
        "Move { picked_up, destination: current }",
    );
    workshop
        .expect("check ch04", "the Move should be Move { picked_up: [8, 9, 1], destination: 2 }");

    workshop.copy_from_solution("ch04", "src");
    workshop.edit(deque, "picked_up, self.highest)", "picked_up, 9)");
    let said = workshop.expect("check ch04", "Deque fails in move 1 of 32415 with 5 cups");
    assert!(
        said.contains("exercises/ch04/src/lib.rs:") && said.contains("was not picked up"),
        "{said}"
    );
    let again = said.lines().find_map(|line| line.trim().strip_prefix("cargo coach ")).unwrap();
    assert!(workshop.expect(again, "move 1: [3, 2, 4, 1, 5]").contains("was not picked up"));

    workshop.copy_from_solution("ch04", "src");
    workshop.edit(deque, "// 4. Advance.", "while gap > 0 { println!(\"gap is {gap}\"); }");
    let said = workshop.expect("check ch04", "no verdict: Deque was still printing in move 1");
    assert!(said.contains("gap is 1") && said.len() < 1_000, "{said}");

    let search = "let slot = nodes.iter().position(|node| node.cup == destination).unwrap();";
    workshop.edit(
        "exercises/ch05/src/indexed.rs",
        "let slot = self.slot_of[destination as usize];",
        search,
    );
    workshop.expect(
        "check ch05",
        "no verdict: IndexedList was still running on a shuffled million cups",
    );

    // The right pages in the wrong order are only slow, and no test of the learner's need say so.
    let (steps, pages) = ("for step in 1..steps", "for page in notebook.chunks_exact_mut(steps)");
    let nested = |outer, inner| format!("{outer} {{\n        {inner} {{");
    workshop.edit("exercises/ch08/src/walk.rs", &nested(steps, pages), &nested(pages, steps));
    workshop.write("exercises/ch08/tests/main.rs", "");
    workshop.expect("check ch08", "no scout may take two steps in a row");

    workshop.copy_from_solution("ch08", "src");
    workshop.edit("exercises/ch08/src/plain.rs", "&& start == current", "&& start == 0");
    workshop.expect("check ch08", "does not print what snapshots/ch08_guesses.snap should hold");

    // This passes every case with four slots.
    workshop.edit("exercises/ch07/src/cache.rs", "(bytes / LINE).max(1)", "bytes.min(4)");
    workshop.expect("check ch07", "does not print what snapshots/ch07_misses.snap should hold");

    let racing =
        "#[rstest]\n#[case(1)]\n#[case(2)]\nfn races(#[case] n: u32) { assert_snapshot!(n); }";
    workshop.append("exercises/ch03/tests/main.rs", racing);
    workshop.accept_snapshots("ch03");
    workshop.expect("check ch03", "races::case_1 and races::case_2 share the snapshot");
}

#[test]
#[ignore = "compiles the workshop"]
fn right_code_passes_in_any_shape() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch02", "src");
    let tests = "exercises/ch02/tests/main.rs";
    workshop.edit(tests, "#[case::five_cups", "#[case(\"615243\", \"415236\")]\n#[case::five_cups");
    let bare = "#[test]\nfn mine() { insta::assert_snapshot!(trace(&mut example::<StringRebuild>(9), 10)); }\n";
    workshop.append(tests, bare);
    workshop.expect("check ch02", "tests/snapshots/main__mine.snap is waiting to be accepted");
    workshop.accept_snapshots("ch02");
    workshop.expect("check ch02", "ch02: done.");

    workshop.append(tests, "#[test]\nfn inline() { insta::assert_snapshot!(1 + 1, @\"3\"); }\n");
    workshop.expect("check ch02", "your test inline fails");
    workshop.edit(tests, "@\"3\"", "@\"2\"");
    workshop.expect("check ch02", "ch02: done.");
}

#[test]
#[ignore = "compiles the workshop"]
fn slices_must_save_allocations() {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch03", "");
    let parsed = "highest = *Vec::from_iter(self.digits.bytes()).iter().max().unwrap() as Cup - 48";
    workshop.edit("exercises/ch03/src/lib.rs", "highest = self.digits.len() as Cup", parsed);
    workshop.write("exercises/ch03/tests/guard.rs", "");
    workshop.expect("check ch03", "a move makes 3 allocations");
}

#[test]
#[ignore = "compiles the workshop"]
fn the_rc_list_is_optional_and_the_drop_is_not() {
    let workshop = Workshop::shared();
    for part in ["src/boxed.rs", "src/indexed.rs", "tests"] {
        workshop.expect(&format!("take ch05 {part}"), "is now the solution's");
    }
    assert!(workshop.expect("check ch05", "ch05: done.").contains("src/rc.rs is optional"));

    let boxed = workshop.read("exercises/ch05/src/boxed.rs");
    workshop.write("exercises/ch05/src/boxed.rs", boxed.split_once("/// Left alone").unwrap().0);
    workshop.expect("check ch05", "linked_list_drops_a_million_boxes fails");

    workshop.copy_from_solution("ch05", "src");
    workshop.edit("exercises/ch05/src/rc.rs", "as Cup - 1", "as Cup - 2");
    workshop.expect("check ch05", "not done: RcList fails");
}
