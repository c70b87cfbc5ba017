//! Wrong code is shown its evidence, whatever has been done to the tests.

use super::Workshop;

const DEQUE: &str = "exercises/ch04/src/lib.rs";

/// Our code for that task, with an edit, and no tests in `tests/main.rs` to give it away.
pub fn with_bug(task: &str, file: &str, right: &str, wrong: &str) -> Workshop {
    let workshop = Workshop::shared();
    workshop.copy_from_solution(task, "src");
    workshop.edit(&format!("exercises/{task}/src/{file}"), right, wrong);
    workshop.write(&format!("exercises/{task}/tests/main.rs"), "");
    workshop
}

#[test]
#[ignore = "compiles the workshop"]
fn a_wrong_move_is_shown_beside_the_right_one() {
    let workshop = with_bug("ch01", "moves.rs", "{ highest }", "{ 9 }");
    workshop.assert_verdict("ch01", "wraps_to_9");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_panic_is_shown_and_can_be_replayed() {
    let workshop = with_bug("ch04", "lib.rs", "picked_up, self.highest)", "picked_up, 9)");
    workshop.assert_verdict("ch04", "panics");
    let replay = workshop.cargo("coach replay ch04 Deque 32415 5");
    let moves = Vec::from_iter(replay.out.lines().filter(|line| line.starts_with("move")));
    assert_eq!((replay.code, moves), (1, vec!["move 1: [3, 2, 4, 1, 5]"]));
    assert!(replay.err.contains("was not picked up"), "{replay:?}");
}

#[test]
#[ignore = "compiles the workshop"]
fn endless_printing_is_stopped() {
    let endless = "while gap > 0 { print!(\"{}\", \"Still here.\\n\".repeat(9_999)); }";
    with_bug("ch04", "lib.rs", "// 4. Advance.", endless).assert_verdict("ch04", "floods");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_compiler_error_is_the_learners_own_or_is_said_not_to_be() {
    let workshop = with_bug("ch04", "lib.rs", "// 4. Advance.", "mistyped();");
    workshop.assert_verdict("ch04", "does_not_compile");
    workshop.write(DEQUE, "pub struct Renamed;");
    workshop.assert_verdict("ch04", "renamed");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_search_is_stopped() {
    let lookup = "self.slot_of[destination as usize]";
    let search = "nodes.iter().position(|node| node.cup == destination).unwrap()";
    with_bug("ch05", "indexed.rs", lookup, search).assert_verdict("ch05", "searches");
}

#[test]
#[ignore = "compiles the workshop"]
fn the_books_own_tests_are_run() {
    // The right rows in the wrong order are only slow.
    let (steps, rows) = ("for step in 1..steps", "for row in buffer.chunks_exact_mut(steps)");
    let nested = |outer, inner| format!("{outer} {{\n        {inner} {{");
    let workshop = with_bug("ch08", "walk.rs", &nested(steps, rows), &nested(rows, steps));
    workshop.assert_verdict("ch08", "scouts_do_not_take_turns");

    workshop.copy_from_solution("ch08", "src");
    workshop.edit("exercises/ch08/src/plain.rs", "&& start == current", "&& start == 0");
    workshop.assert_verdict("ch08", "never_guesses");
}

#[test]
#[ignore = "compiles the workshop"]
fn the_books_own_snapshots_are_compared() {
    // This passes every case with four slots.
    let workshop = with_bug("ch07", "cache.rs", "(bytes / LINE).max(1)", "bytes.min(4)");
    workshop.assert_verdict("ch07", "always_four_slots");
}

#[test]
#[ignore = "compiles the workshop"]
fn the_limit_on_allocations_is_for_every_move() {
    let on_a_wrap = "destination = highest; std::hint::black_box(vec![highest]);";
    let workshop = with_bug("ch03", "lib.rs", "destination = highest;", on_a_wrap);
    workshop.write("exercises/ch03/tests/regression.rs", "");
    workshop.assert_verdict("ch03", "allocates_when_it_wraps");
}

#[test]
#[ignore = "compiles the workshop"]
fn the_rc_list_is_optional_and_the_drop_is_not() {
    let workshop = Workshop::shared();
    workshop.succeed("coach take ch05 src/boxed.rs");
    workshop.succeed("coach take ch05 src/indexed.rs");
    workshop.assert_verdict("ch05", "no_test_of_your_own");
    let tests = "exercises/ch05/tests/main.rs";
    workshop.append(tests, "#[test]\nfn mine() {}\n");
    workshop.assert_verdict("ch05", "done_without_rc");

    workshop.write(tests, "");
    let boxed = workshop.read("exercises/ch05/src/boxed.rs");
    workshop.write("exercises/ch05/src/boxed.rs", boxed.split_once("/// Left alone").unwrap().0);
    workshop.assert_verdict("ch05", "no_drop");

    workshop.copy_from_solution("ch05", "src");
    workshop.edit("exercises/ch05/src/rc.rs", "as Cup - 1", "as Cup - 2");
    workshop.assert_verdict("ch05", "wrong_rc_list");
}
