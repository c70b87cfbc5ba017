use super::explain;
use crate::tool::mistakes::Part;
use indicatif::ProgressBar;
use insta::{assert_snapshot, with_settings};

const SNAPSHOTS: &str = "../../../../snapshots/tool";
const EXAMPLE: &str = "389125467";

/// What `explain` says of each labeling, part and answer.
fn table(cases: &[(&str, Part, &str)]) -> String {
    let mut table = String::new();
    for &(labeling, part, answer) in cases {
        let mut out = Vec::new();
        let no_bar = |_, _| ProgressBar::hidden();
        let is_right = explain(&labeling.parse().unwrap(), part, answer, no_bar, &mut out).unwrap();
        let verdict = if is_right { "right" } else { "wrong" };
        table += &format!("## {answer} for part {} of {labeling}: {verdict}\n", part as u8);
        table += &format!("{}\n", String::from_utf8(out).unwrap());
    }
    table
}

#[test]
fn a_right_answer_is_recognised_even_in_the_other_part() {
    let cases = [
        (EXAMPLE, Part::Two, "149,245,887,792"),
        (EXAMPLE, Part::Two, "934001,159792"),
        (EXAMPLE, Part::Two, "67384529"),
        (EXAMPLE, Part::Two, "6,7,3,8,4,5,2,9"),
        (EXAMPLE, Part::One, "149245887792"),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("explain_right", table(&cases));
    });
}

#[test]
fn a_wrong_answer_gets_the_mistakes_that_give_it() {
    let cases = [
        (EXAMPLE, Part::One, "92658374"),
        ("32415", Part::One, "67384529"),
        (EXAMPLE, Part::One, "73685942"),
        (EXAMPLE, Part::One, "673845291"),
        (EXAMPLE, Part::One, "291673845"),
        // The same list, from another cup.
        (EXAMPLE, Part::One, "845291673"),
        (EXAMPLE, Part::One, "29673845"),
        (EXAMPLE, Part::One, "673845"),
        (EXAMPLE, Part::One, "92548376"),
        (EXAMPLE, Part::One, "583741926"),
        (EXAMPLE, Part::One, "-5"),
        // The right digits, with commas in the wrong places.
        ("3,8,9,1,2,5,4,6,7,11,10", Part::One, "1,0,6,8,7,1,1,2,9,4,5,3"),
    ];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("explain_wrong", table(&cases));
    });
}

#[test]
#[ignore = "plays part 2 for each mistake"]
fn an_overflow_is_found_without_giving_the_answer_away() {
    let cases = [(EXAMPLE, Part::Two, "3216999728"), ("32415", Part::Two, "3216999728")];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("explain_overflow", table(&cases));
    });
}
