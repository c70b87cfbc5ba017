//! Labelings, in the forms that people really save them in.

use super::support::{Ran, piped};
use crate::any_game::{any_game, seeded};
use crab_cups::chapters::ch01_rules::join;
use proptest::prelude::*;
use rstest::rstest;

/// The labeling that the program read and its note, or its reason for refusing.
fn labeling(bytes: impl AsRef<[u8]>) -> Result<(String, Option<String>), String> {
    let Ran { code, out, err } = piped(bytes, "solve --part 1 --json");
    let message = Some(err.trim_end().to_string()).filter(|message| !message.is_empty());
    if code == 2 {
        return Err(message.unwrap());
    }
    assert_eq!(code, 0, "{err}");
    let report: serde_json::Value = serde_json::from_str(&out).unwrap();
    Ok((report["labeling"].as_str().unwrap().to_string(), message))
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

#[rstest]
#[case::bare("389125467")]
#[case::padded("\r\n 389125467 \r\n\r\n")]
#[case::old_mac("389125467\r")]
#[case::byte_order_mark("\u{feff}389125467")]
#[case::powershell(utf16("389125467\r\n", u16::to_le_bytes))]
#[case::big_endian(utf16("389125467", u16::to_be_bytes))]
#[case::sentence("Your puzzle input is `389125467`.")]
#[case::past_sentence("Your puzzle input was 389125467.")]
#[case::string("\"389125467\"")]
#[case::literal("389_125_467")]
#[case::typed_literal("389125467u64")]
#[case::array("[3, 8, 9, 1, 2, 5, 4, 6, 7]")]
#[case::wrapped_array("[3, 8, 9, 1, 2,\n 5, 4, 6, 7,\n]")]
#[case::characters("['3', '8', '9', '1', '2', '5', '4', '6', '7']")]
#[case::braces("{3,8,9,1,2,5,4,6,7}")]
#[case::words("3 8 9 1 2 5 4 6 7")]
#[case::lines("3\r\n8\r\n9\r\n1\r\n2\r\n5\r\n4\r\n6\r\n7\r\n")]
#[case::semicolons("3;8;9;1;2;5;4;6;7")]
#[case::thousands("389,125,467")]
#[case::spreadsheet("389125467.0")]
fn the_example_is_read_without_a_note(#[case] bytes: impl AsRef<[u8]>) {
    assert_eq!(labeling(bytes), Ok(("389125467".to_string(), None)));
}

#[rstest]
#[case::ten("3,8,9,1,2,5,4,6,7,10", "3,8,9,1,2,5,4,6,7,10")]
#[case::eleven("3,8,9,1,2,5,4,6,7,11,10", "3,8,9,1,2,5,4,6,7,11,10")]
#[case::five_in_thousands("32,415", "32415")]
fn other_sizes_are_read_whole(#[case] text: &str, #[case] expected: &str) {
    assert_eq!(labeling(text), Ok((expected.to_string(), None)));
}

#[rstest]
#[case::move_count("389125467,100", "100")]
#[case::counts_below("389125467\n100\n10000000\n", "100 10000000")]
#[case::title("Day 23\n389125467", "Day 23")]
#[case::title_in_latin_1(b"D\xeda 23\n389125467", "D\u{fffd}a 23")]
#[case::title_above_lines("Day 23\n3\n8\n9\n1\n2\n5\n4\n6\n7", "Day 23")]
#[case::count_below_words("3 8 9 1 2 5 4 6 7\n100\n10", "100 10")]
#[case::count_in_its_own_paragraph("3\n8\n9\n1\n2\n5\n4\n6\n7\n\n100", "100")]
#[case::answer("389125467\nPart 1: 67384529", "Part 1: 67384529")]
#[case::source_line("let cups = [3, 8, 9, 1, 2, 5, 4, 6, 7];", "let cups")]
#[case::count_after_quotes("\"3,8,9,1,2,5,4,6,7\",10", "10")]
#[case::count_after_a_tuple("((3,8,9,1,2,5,4,6,7), 10)", "10")]
#[case::count_after_a_trailing_comma("('3','8','9','1','2','5','4','6','7',), 10", "10")]
#[case::twice("389125467\n389125467", "389125467")]
fn the_rest_is_ignored_with_a_note(#[case] bytes: impl AsRef<[u8]>, #[case] ignored: &str) {
    let (labeling, note) = labeling(bytes).unwrap();
    assert_eq!(labeling, "389125467");
    assert!(note.as_ref().unwrap().ends_with(&format!("ignoring \"{ignored}\"")), "{note:?}");
}

#[rstest]
#[case::two("389125467\n32415", "two labelings, \"389125467\" and \"32415\"; keep one")]
#[case::repeated(
    "389125466",
    "label 6 is repeated and label 7 is missing; use each label from 1 up, once."
)]
#[case::missing("Day 23\n38912546\n100", "\"38912546\" is not a labeling: label 7 is missing")]
#[case::missing_from_a_list(
    "3,8,9,1,2,5,4,6,7,11",
    "label 10 is missing; use each label from 1 up, once."
)]
#[case::zero_based("278014356", "labels start at 1")]
#[case::ten_without_commas("38912546710", "more than nine cups need commas")]
#[case::four("3241", "a move needs five cups")]
#[case::short_numbers_on_lines("32\n415", "is not a labeling")]
#[case::empty("", "one looks like 389125467")]
#[case::only_a_title("Day 23", "one looks like 389125467")]
#[case::scientific("9.12345678E+08", "found no labeling")]
#[case::log_in(
    "Puzzle inputs differ by user.  Please log in to get your puzzle input.",
    "download failed"
)]
#[case::binary(b"\x89PNG\x00\x00", "found no labeling")]
#[case::half_a_character(b"\xff\xfe3\x008", "a move needs five cups")]
fn a_labeling_is_refused_with_the_cause(#[case] bytes: impl AsRef<[u8]>, #[case] cause: &str) {
    let error = labeling(bytes).unwrap_err() + ".";
    assert!(error.contains(cause), "{error}");
}

#[rstest]
fn a_last_cup_that_is_set_apart_earns_a_note(
    #[values("3 8 9 1 2 5 4 6 7, 10", "3,8,9,1,2,5,4,6,7\n10")] text: &str,
) {
    let (labeling, note) = labeling(text).unwrap();
    assert_eq!(labeling, "3,8,9,1,2,5,4,6,7,10");
    assert!(note.unwrap().ends_with("10, as a cup and not as a number of moves"));
}

#[test]
fn a_label_in_a_long_broken_list_is_not_a_labeling() {
    let error = labeling(join(&Vec::from_iter(2..=12_350), ",")).unwrap_err();
    assert!(
        error.contains("\"... is not a labeling: label 1 is missing") && error.len() < 200,
        "{error}"
    );
}

#[test]
#[ignore = "reads 16 MiB twice"]
fn input_is_at_most_16_mebibytes() {
    let at_the_limit = " ".repeat((16 << 20) - 5) + "32415";
    assert_eq!(labeling(&at_the_limit), Ok(("32415".to_string(), None)));
    assert!(labeling(at_the_limit + " ").unwrap_err().contains("16 MiB"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    #[ignore = "starts the program hundreds of times"]
    fn any_bytes_give_a_labeling_or_a_reason(bytes in any::<Vec<u8>>(), text in "[0-9,_.é \n()\\[\\]a-]{0,40}") {
        for result in [labeling(bytes), labeling(text)] {
            prop_assert!(result.map_or_else(|reason| !reason.is_empty(), |(found, _)| found.len() >= 5));
        }
    }

    #[test]
    #[ignore = "starts the program hundreds of times"]
    fn what_is_printed_is_read_back((printed, _, _) in any_game()) {
        prop_assert_eq!(labeling(printed.to_string()), Ok((printed.to_string(), None)));
    }
}
