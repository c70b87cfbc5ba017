//! A lab needs a test of the learner's own that fails on the original, and reads no clock.

use super::Workshop;
use rstest::rstest;

const GUARD: &str = "exercises/trails/tests/guard.rs";
const UNGUARDED: &str = "not done: the code is right, but no test of yours guards the gain";

#[rstest]
#[case::not_a_test("#[test]", "", UNGUARDED)]
#[case::too_loose("5 * lines", "5_000 * lines", UNGUARDED)]
#[case::too_tight("5 * lines", "lines", "a_few_times fails")]
#[case::clock(
    "    survey(",
    "let _ = std::time::Instant::now(); survey(",
    "guard.rs uses `Instant`"
)]
#[case::clock_in_a_comment("#[test]", "// No Instant::now() here.\n#[test]", "trails: done.")]
#[case::clock_in_a_module("#[test]", "mod slow; #[test]", "slow/mod.rs uses `Duration`")]
#[case::rstest_timeout(
    "#[test]",
    "#[rstest::rstest] #[timeout(std::time::Duration::from_secs(99))]",
    "no verdict: your test a_line_of_the_map_is_fetched_only_a_few_times fails on the original, but may read a clock"
)]
#[case::new_name("    survey(", "trails::mine(); survey(", "no verdict: your tests do not compile")]
#[ignore = "compiles the workshop"]
fn a_guard_is_judged(#[case] old: &str, #[case] new: &str, #[case] verdict: &str) {
    let workshop = Workshop::shared();
    workshop.copy_from_solution("trails", "");
    workshop.append("exercises/trails/src/lib.rs", "pub fn mine() {}\n");
    workshop.write("exercises/trails/tests/slow/mod.rs", "pub use std::time::Duration;\n");
    workshop.edit(GUARD, old, new);
    workshop.expect("check trails", verdict);
}
