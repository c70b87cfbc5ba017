//! The subcommands, through the real binary.

use super::support::{PROGRAM, crab_cups, piped, run};
use crate::every_engine::{each_engine, worked_example};
use rstest::rstest;
use rstest_reuse::apply;
use std::io::Read;
use std::process::{Command, Stdio};

#[rstest]
#[case::both_parts("solve 389125467", "Part 1: 67384529\nPart 2: 149245887792\n")]
#[case::one_part("solve 32415 --part 1", "5324\n")]
#[case::unquoted_words("solve 3 2 4 1 5 --part 1", "5324\n")]
#[case::fewer_moves("solve 389125467 --part 1 --moves 10 --engine string-slices", "92658374\n")]
#[case::sizes("solve 389125467 --part 2 --cups 20 --moves 10,000", "285\n")]
#[case::commas_past_nine("solve 389125467 --part 1 --cups 10 --moves 0", "2,5,4,6,7,10,3,8,9\n")]
fn solve_prints(#[case] arguments: &str, #[case] expected: &str) {
    let ran = crab_cups(arguments);
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, expected, ""));
}

#[test]
fn solve_prints_json() {
    let printed: serde_json::Value =
        serde_json::from_str(&crab_cups("solve 389125467 --json").out).unwrap();
    let expected = serde_json::json!({
        "labeling": "389125467",
        "engine": "scouts",
        "part1": { "cups": 9, "moves": 100, "answer": "67384529" },
        "part2": { "cups": 1_000_000, "moves": 10_000_000, "answer": "149245887792" },
    });
    assert_eq!(printed, expected);
}

#[test]
fn a_file_and_a_pipe_are_read_alike_and_the_note_is_no_result() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "Day 23\r\n389125467\r\n").unwrap();
    let from_file =
        run(Command::new(PROGRAM).args(["solve", "--part", "1", "--file"]).arg(file.path()));
    for ran in [from_file, piped("Day 23\n389125467", "solve --part 1")] {
        assert_eq!(ran.out, "67384529\n");
        assert_eq!(ran.err, "note: using the labeling \"389125467\", and ignoring \"Day 23\"\n");
    }
}

#[rstest]
#[case::bad_labeling("solve 389125466", "label 6 is repeated")]
#[case::empty_pipe("solve", "one looks like 389125467")]
#[case::missing_file("solve --file no-such.txt", "cannot read no-such.txt: ")]
#[case::folder("solve --file src", "src is a folder")]
#[case::file_as_labeling("solve Cargo.toml", "use --file Cargo.toml")]
#[case::missing_file_as_labeling("solve nofile.txt", "use --file nofile.txt")]
#[case::exponent("solve 389125467 --moves 1e6", "a whole number in digits")]
#[case::three_labels("explain 389125467 --part 2 --answer 1,22,3333", "is neither")]
#[case::too_few_cups("solve 389125467 --cups 8", "cannot hold a labeling of 9")]
#[case::too_many_cups("solve 389125467 --cups 100000001", "at most 100000000 cups")]
#[case::decimal_comma("solve 389125467 --moves 1,5", "invalid value")]
#[case::string_engine("solve 389125467 --part 2 --engine string-rebuild", "one character")]
#[case::unknown_engine("solve 389125467 --engine abacus", "successor-array")]
#[case::wide_trace("trace 389125467 --cups 101", "too wide to read")]
#[case::no_trace("check", "the trace is empty")]
#[case::rounded_answer("explain 389125467 --part 2 --answer 1.49e11", "in full")]
fn unusable_input_exits_2(#[case] arguments: &str, #[case] cause: &str) {
    let ran = crab_cups(arguments);
    assert!(ran.code == 2 && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
}

#[apply(each_engine)]
fn traces_the_worked_example(name: &str) {
    assert_eq!(crab_cups(&format!("trace 389125467 --engine {name}")).out, worked_example());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut command = Command::new(PROGRAM);
    command.args(["trace", "389125467", "--moves", "1000000000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[rstest]
#[case("check tests/data/traces/wrong-stale-index.txt")]
#[case("explain 389125467 --part 1 --answer 92658374")]
fn a_closed_pipe_keeps_a_verdict(#[case] arguments: &str) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ran = run(Command::new(PROGRAM).args(arguments.split(' ')).stdout(writer));
    assert_eq!((ran.code, ran.err.as_str()), (1, ""));
}

#[rstest]
fn help_shows_examples_and_fits_in_80_columns(
    #[values("", " book", " solve", " trace", " check", " explain", " workshop")] subcommand: &str,
) {
    let help = crab_cups(&format!("help{subcommand}")).out;
    assert!(help.contains("Examples:\n  crab-cups "));
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

#[rstest]
#[case::right("389125467 --part 2 --answer 149,245,887,792", 0, "is the right answer")]
#[case::ten_moves("389125467 --part 1 --answer 92658374", 1, "\n  ten-moves\n")]
#[case::example("32415 --part 1 --answer 67384529", 1, "\n  example-left-in\n")]
#[case::pair("389125467 --part 2 --answer 934001,159792", 0, "are the right two cups")]
#[case::commas_matter(
    "3,8,9,1,2,5,4,6,7,11,10 --part 1 --answer 1,0,6,8,7,1,1,2,9,4,5,3",
    1,
    "is not"
)]
#[case::stale_index("389125467 --part 1 --answer 73685942", 1, "\n  stale-index\n")]
#[case::doubt("389125467 --part 1 --answer 73685942", 1, "That may be chance: about one in ")]
#[case::one_last("389125467 --part 1 --answer 673845291", 1, "value:\n\n  cup-one-at-the-end\n")]
#[case::not_turned("389125467 --part 1 --answer 291673845", 1, "value:\n\n  not-turned\n")]
#[case::from_any_cup("389125467 --part 1 --answer 845291673", 1, "value:\n\n  not-turned\n")]
#[case::one_removed("389125467 --part 1 --answer 29673845", 1, "value:\n\n  cup-one-removed\n")]
#[case::no_wrap("389125467 --part 1 --answer 673845", 1, "value:\n\n  no-wrap\n")]
#[case::backwards("389125467 --part 1 --answer 92548376", 1, "value:\n\n  backwards\n")]
#[case::ten_moves_not_turned(
    "389125467 --part 1 --answer 583741926",
    1,
    "together give exactly that value:\n\n  ten-moves\n"
)]
#[case::other_part("389125467 --part 2 --answer 67384529", 1, "but it is to part 1.")]
#[case::other_part("389125467 --part 2 --answer 6,7,3,8,4,5,2,9", 1, "but it is to part 1.")]
#[case::other_part("389125467 --part 1 --answer 149245887792", 1, "but it is to part 2.")]
#[case::negative(
    "389125467 --part 1 --answer -5",
    1,
    "No known mistake, or pair of them, gives that value.\nNext, "
)]
fn explain_says(#[case] arguments: &str, #[case] code: i32, #[case] words: &str) {
    let ran = crab_cups(&format!("explain {arguments}"));
    assert!(ran.code == code && ran.out.contains(words), "{ran:?}");
}

#[rstest]
#[case::one_mistake("389125467", "This mistake gives exactly that value:\n\n  unsigned-overflow\n")]
#[case::two_mistakes("32415", "together give exactly that value:\n\n  example-left-in\n")]
#[ignore = "plays part 2 for each mistake"]
fn explain_finds_an_overflow_and_keeps_the_answer_to_itself(
    #[case] labeling: &str,
    #[case] words: &str,
) {
    let ran = crab_cups(&format!("explain {labeling} --part 2 --answer 3216999728"));
    assert!(
        ran.code == 1 && ran.out.contains(words) && !ran.out.contains("149245887792"),
        "{ran:?}"
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "plays part 2 for each mistake"]
fn explain_fits_in_a_gigabyte() {
    let script = "ulimit -v 1000000; exec \"$0\" explain 389125467 --part 2 --answer 934001159792";
    let ran = run(Command::new("sh").args(["-c", script, PROGRAM]));
    assert!(ran.code == 1 && ran.out.contains("\n  joined\n"), "{ran:?}");
}
