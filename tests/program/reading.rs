//! Labelings, in the forms that people really save them in.

use super::support::{Ran, piped};
use crate::any_game::{any_game, seeded};
use crab_cups::chapters::ch01_rules::join;
use insta::{assert_snapshot, with_settings};
use proptest::prelude::*;
use rstest::{Context, rstest};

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

#[test]
fn the_rest_is_ignored_with_a_note() {
    let cases: [(&str, &[u8]); _] = [
        ("move count", b"389125467,100"),
        ("counts below", b"389125467\n100\n10000000\n"),
        ("title", b"Day 23\n389125467"),
        ("title in latin 1", b"D\xeda 23\n389125467"),
        ("title above lines", b"Day 23\n3\n8\n9\n1\n2\n5\n4\n6\n7"),
        ("count below words", b"3 8 9 1 2 5 4 6 7\n100\n10"),
        ("count in its own paragraph", b"3\n8\n9\n1\n2\n5\n4\n6\n7\n\n100"),
        ("answer", b"389125467\nPart 1: 67384529"),
        ("source line", b"let cups = [3, 8, 9, 1, 2, 5, 4, 6, 7];"),
        ("count after quotes", b"\"3,8,9,1,2,5,4,6,7\",10"),
        ("count after a tuple", b"((3,8,9,1,2,5,4,6,7), 10)"),
        ("count after a trailing comma", b"('3','8','9','1','2','5','4','6','7',), 10"),
        ("twice", b"389125467\n389125467"),
    ];
    let mut table = String::new();
    for (name, bytes) in cases {
        let (labeling, note) = labeling(bytes).unwrap();
        assert_eq!(labeling, "389125467", "{name}");
        table += &format!("## {name}\n{}\n\n", note.unwrap());
    }
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("labeling_notes", table);
    });
}

#[rstest]
#[case::two("389125467\n32415")]
#[case::repeated("389125466")]
#[case::missing("Day 23\n38912546\n100")]
#[case::missing_from_a_list("3,8,9,1,2,5,4,6,7,11")]
#[case::zero_based("278014356")]
#[case::ten_without_commas("38912546710")]
#[case::four("3241")]
#[case::short_numbers_on_lines("32\n415")]
#[case::empty("")]
#[case::only_a_title("Day 23")]
#[case::scientific("9.12345678E+08")]
#[case::log_in("Puzzle inputs differ by user.  Please log in to get your puzzle input.")]
#[case::binary(b"\x89PNG\x00\x00")]
#[case::half_a_character(b"\xff\xfe3\x008")]
#[case::long_and_broken(join(&Vec::from_iter(2..=12_350), ","))]
fn a_labeling_is_refused_with_the_cause(#[context] case: Context, #[case] bytes: impl AsRef<[u8]>) {
    with_settings!({
        snapshot_path => "../../snapshots/tool",
        prepend_module_to_snapshot => false,
        snapshot_suffix => case.description.unwrap(),
    }, {
        assert_snapshot!("labeling_refused", labeling(bytes).unwrap_err());
    });
}

#[test]
fn a_last_cup_that_is_set_apart_earns_a_note() {
    let (cups, note) = labeling("3 8 9 1 2 5 4 6 7, 10").unwrap();
    assert_eq!(cups, "3,8,9,1,2,5,4,6,7,10");
    assert_eq!(labeling("3,8,9,1,2,5,4,6,7\n10"), Ok((cups, note.clone())));
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("labeling_last_cup", note.unwrap());
    });
}

#[test]
#[ignore = "reads 16 MiB twice"]
fn input_is_at_most_16_mebibytes() {
    let at_the_limit = " ".repeat((16 << 20) - 5) + "32415";
    assert_eq!(labeling(&at_the_limit), Ok(("32415".to_string(), None)));
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("labeling_too_long", labeling(at_the_limit + " ").unwrap_err());
    });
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
