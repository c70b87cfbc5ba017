//! Code that is right only at the sizes of the given cases does not pass.

use super::Workshop;
use super::exercises::with_bug;
use rstest::rstest;

#[rstest]
#[case("narrow_answer", "return candidate", "return candidate as u8 as Cup")]
#[case("wraps_to_20_at_most", "{ highest }", "{ highest.min(20) }")]
#[case(
    "narrow_comparison",
    "picked_up.contains(&candidate)",
    "picked_up.iter().any(|&cup| cup as u16 == candidate as u16)"
)]
#[ignore = "compiles the workshop"]
fn a_countdown(#[case] situation: &str, #[case] right: &str, #[case] wrong: &str) {
    with_bug("ch01", "moves.rs", right, wrong).assert_verdict("ch01", situation);
}

#[test]
#[ignore = "compiles the workshop"]
fn a_countdown_may_be_slow() {
    let lists_every_label = "let mut labels = Vec::from_iter(1..=highest);
        labels.rotate_left(current as usize - 1);
        let mut candidate = labels.into_iter().rfind(|cup| !picked_up.contains(cup)).unwrap() + 1;";
    let workshop = Workshop::shared();
    workshop.copy_from_solution("ch01", "");
    workshop.edit("exercises/ch01/src/moves.rs", "let mut candidate = current;", lists_every_label);
    workshop.assert_done("ch01");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_list_whose_moves_are_reported_rightly() {
    let narrow = "node.cup as u16 == destination as u16";
    let workshop = with_bug("ch05", "boxed.rs", "node.cup == destination", narrow);
    workshop.assert_verdict("ch05", "narrow_comparison");
}

#[test]
#[ignore = "compiles the workshop"]
fn a_cache() {
    let masked = "line & (self.slots.len() - 1)";
    let workshop = with_bug("ch07", "cache.rs", "line % self.slots.len()", masked);
    workshop.assert_verdict("ch07", "needs_a_power_of_two");
}
