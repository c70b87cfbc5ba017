//! The one figure that a sentence gets.

use super::{about_times, rounded};
use rstest::rstest;

#[rstest]
#[case(0.744, "about 0.74 times")]
#[case(1.04, "about")]
#[case(1.09, "about 1.1 times")]
#[case(1.99, "about twice")]
#[case(2.44, "about 2.4 times")]
#[case(7.96, "about eight times")]
#[case(12.4, "about twelve times")]
#[case(19.9, "about 20 times")]
#[case(786.0, "about 790 times")]
#[case(1290.0, "about 1,300 times")]
fn a_ratio_is_put_into_words(#[case] ratio: f64, #[case] expected: &str) {
    assert_eq!(about_times(ratio), expected);
}

#[rstest]
#[case(0.826, "0.83")]
#[case(2.18, "2.2")]
#[case(9.97, "10")]
#[case(204.0, "200")]
#[case(8_192.0, "8,200")]
#[case(262_144.0, "260,000")]
#[case(8_388_608.0, "8.4 million")]
fn a_figure_keeps_two_digits(#[case] value: f64, #[case] expected: &str) {
    assert_eq!(rounded(value), expected);
}
