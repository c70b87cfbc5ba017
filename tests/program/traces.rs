//! `check`, through the real binary. Its verdicts are tested beside it, in `src/tool/debugging`.

use super::support::piped;
use super::transcript::transcript;
use insta::{assert_snapshot, with_settings};
use rstest::rstest;

const RIGHT: &str = "move 1, cups: [3, 2, 4, 1, 5]\nmove 2, cups: [5, 2, 4, 1, 3]\n";
const WRONG: &str = "move 1, cups: [3, 2, 4, 1, 5]\nmove 2, cups: [5, 1, 4, 2, 3]\n";

#[test]
fn each_verdict_has_its_exit_code_and_its_stream() {
    let cases = [
        ("right", piped(RIGHT, "check --labeling [3,2,4,1,5]")),
        ("wrong", piped(WRONG, "check")),
        ("no verdict", piped("3 2 4 1 5\n", "check")),
        ("a bad labeling", piped(RIGHT, "check --labeling 32414")),
    ];
    let table = cases.map(|(name, ran)| transcript(name, &ran)).concat();
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cli_check", table);
    });
}

#[rstest]
#[case::windows(WRONG.replace('\n', "\r\n").into_bytes())]
#[case::byte_order_mark(format!("\u{feff}{WRONG}").into_bytes())]
#[case::powershell(format!("\u{feff}{WRONG}").encode_utf16().flat_map(u16::to_le_bytes).collect())]
fn the_encoding_makes_no_difference(#[case] bytes: Vec<u8>) {
    assert_eq!(piped(bytes, "check").out, piped(WRONG, "check").out);
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::the_puzzles_form(crate::program::support::crab_cups("trace 389125467 --moves 200000").out, 0)]
#[case::bare_circles(circles(1_600_000, |_, cups| crab_cups::chapters::ch01_rules::join(cups, "")), 0)]
#[case::numbered(circles(340_000, |number, cups| format!("move {number}, cups: {cups:?}")), 0)]
#[case::short_lines("1\n".repeat(8 << 20), 2)]
#[case::many_names("a1".repeat(500_000) + "\n", 2)]
#[case::one_long_line("1 ".repeat(8 << 20), 2)]
#[ignore = "reads 16 MiB many times"]
fn any_input_fits_in_a_gigabyte(#[case] text: String, #[case] code: i32) {
    use super::support::{PROGRAM, run};
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let limited =
        ["-c", "ulimit -v 1000000; exec \"$0\" check \"$1\" --labeling 389125467", PROGRAM];
    assert_eq!(run(std::process::Command::new("sh").args(limited).arg(file.path())).code, code);
}

#[cfg(target_os = "linux")]
fn circles(count: usize, print: fn(usize, &[u32]) -> String) -> String {
    use crab_cups::chapters::ch01_rules::Engine;
    let mut game: crab_cups::chapters::ch04_deque::Deque = crate::support::example(9);
    let mut text = String::new();
    for number in 1..=count {
        text += &(print(number, &game.circle()) + "\n");
        game.play_move();
    }
    text
}
