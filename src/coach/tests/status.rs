//! `status` shows what the learner has started, and how their first attempts went.

use super::assert_snapshot;
use super::samples::{Workshop, write};
use crate::status;

fn report() -> String {
    let mut rows = String::new();
    let summary = status::report(|row| rows += &format!("{row}\n")).unwrap();
    rows + &summary
}

#[test]
fn before_anything_is_started() {
    let _workshop = Workshop::enter();
    assert_snapshot("status_at_the_start", &report());
}

#[test]
fn someone_who_came_for_the_reviews_sees_only_those_and_the_lines_they_missed_with() {
    let workshop = Workshop::enter();
    workshop.transcript(&["merge drill1", "send-back drill1 innocent"]);
    workshop.transcript(&["send-back drill2 innocent", "send-back drill2 guilty"]);
    workshop.transcript(&["send-back pr1 innocent"]);
    assert_snapshot("status_of_reviews", &report());
}

#[test]
fn only_a_first_decision_counts_and_only_if_made_before_seeing_the_answer() {
    let workshop = Workshop::enter();
    workshop.transcript(&["send-back drill1 nowhere", "send-back drill1 12", "merge drill1"]);
    workshop.transcript(&["merge drill2", "reset drill2", "send-back drill2 guilty"]);
    workshop.transcript(&["solution drill3", "send-back drill3 guilty"]);
    workshop.transcript(&["take pr1 src", "send-back pr1 guilty"]);
    assert_snapshot("status_of_first_decisions", &report());
}

#[test]
fn decisions_stored_by_version_0_1_are_read() {
    let _workshop = Workshop::enter();
    for (task, first, last) in [
        ("drill1", "SentBackGoodWork", "Right"),
        ("drill2", "MergedAFault", "PointedElsewhere"),
        ("drill3", "Undecided", "Undecided"),
        ("pr1", "Right", "Right"),
    ] {
        write(&format!("coach/tasks/{task}/first-review.json"), &format!("{first:?}"));
        write(&format!("coach/tasks/{task}/last-review.json"), &format!("{last:?}"));
    }
    assert_snapshot("status_of_stored_decisions", &report());
}
