//! The program as chapter 9 finds it, and as it leaves it.

#[path = "../src/chapters/ch09_visits/finished.rs"]
mod finished;
#[path = "../src/chapters/ch09_visits/slow.rs"]
mod slow;

use insta::{assert_snapshot, with_settings};
use proptest::prelude::*;
use rstest::rstest;

/// The slow program's lines come in any order, and the chapter chooses this one.
fn sorted(report: &str) -> String {
    let mut lines = Vec::from_iter(report.split_inclusive('\n'));
    lines.sort();
    lines.concat()
}

#[rstest]
#[case::ordinary("ordinary", "/shop ann 30\n/home bob 10\n/shop bob 90\n/shop bob 40")]
#[case::tie("tie", "/home bob 10\n/home ann 20")]
#[case::late_tie("late_tie", "/home bob 1\n/home ann 2\n/home ann 3\n/home bob 4")]
#[case::damaged("damaged", "/home ann\n\n/home ann slow\n/home ann 1 2\n/home bob 10")]
fn both_report(#[case] name: &str, #[case] log: &str) {
    let report = finished::report(log);
    assert_eq!(report, sorted(&slow::report(log)));
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("ch09_visits_{name}"), report);
    });
}

proptest! {
    #[test]
    fn both_agree(lines in prop::collection::vec("/[ab] [xyz] [0-9]", 0..30)) {
        let log = lines.join("\n");
        prop_assert_eq!(finished::report(&log), sorted(&slow::report(&log)));
    }
}

#[test]
fn only_the_slow_program_allocates_for_each_line() {
    let log = finished::sample_log(2_000);
    let allocations =
        |report: fn(&str) -> String| allocation_counter::measure(|| drop(report(&log))).count_total;
    assert!(allocations(slow::report) > 2_000);
    assert!(allocations(finished::report) < 1_000);
}
