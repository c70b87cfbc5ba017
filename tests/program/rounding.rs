//! The one figure that a sentence gets.

#[path = "../../src/notebook/rounding.rs"]
mod words;

use rstest::rstest;

#[rstest]
#[case(0.74, "about 0.8 times")]
#[case(0.93, "about")]
#[case(1.09, "about")]
#[case(1.99, "about 1.9 times")]
#[case(2.4, "about twice")]
#[case(3.75, "about three and a half times")]
#[case(7.9, "about seven times")]
#[case(19.9, "about 19 times")]
#[case(786.0, "about 700 times")]
#[case(1290.0, "about 1,200 times")]
fn a_ratio_is_rounded_towards_one(#[case] ratio: f64, #[case] expected: &str) {
    assert_eq!(words::about_times(ratio), expected);
}

#[rstest]
#[case(0.826, "0.8")]
#[case(2.18, "2.2")]
#[case(9.7, "10")]
#[case(204.0, "200")]
#[case(8_192.0, "8,000")]
#[case(262_144.0, "260,000")]
#[case(8_388_608.0, "8 million")]
fn any_other_figure_is_rounded_to_the_nearest(#[case] value: f64, #[case] expected: &str) {
    assert_eq!(words::rounded(value), expected);
}
