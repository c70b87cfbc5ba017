//! The subcommands, through the real binary.

use super::support::{PROGRAM, crab_cups, piped, run};
use super::transcript::transcript;
use crate::every_engine::{each_engine, worked_example};
use insta::{assert_snapshot, with_settings};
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

#[test]
fn unusable_input_exits_2() {
    let commands = [
        "solve 389125466",
        "solve",
        "solve --file no-such.txt",
        "solve --file src",
        "solve Cargo.toml",
        "solve nofile.txt",
        "solve 389125467 --moves 1e6",
        "explain 389125467 --part 2 --answer 1,22,3333",
        "solve 389125467 --cups 8",
        "solve 389125467 --cups 100000001",
        "solve 389125467 --moves 1,5",
        "solve 389125467 --part 2 --engine string-rebuild",
        "solve 389125467 --engine abacus",
        "trace 389125467 --cups 101",
        "check",
        "explain 389125467 --part 2 --answer 1.49e11",
    ];
    let mut table = String::new();
    for command in commands {
        let ran = crab_cups(command);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{command}");
        table += &transcript(command, &ran);
    }
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cli_unusable", table);
    });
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
    #[values("", " book", " solve", " trace", " check", " explain", " workshop", " review")]
    subcommand: &str,
) {
    let help = crab_cups(&format!("help{subcommand}")).out;
    assert!(help.contains("Examples:\n  crab-cups "));
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
}

#[test]
fn the_help_for_check_pipes_both_streams() {
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cli_check_help", crab_cups("check --help").out);
    });
}

#[test]
fn explain_exits_0_only_for_the_right_answer() {
    let code = |answer| crab_cups(&format!("explain 389125467 --part 1 --answer {answer}")).code;
    assert_eq!(["67384529", "92658374", "-5"].map(code), [0, 1, 1]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "plays part 2 for each mistake"]
fn explain_fits_in_a_gigabyte() {
    let script = "ulimit -v 1000000; exec \"$0\" explain 389125467 --part 2 --answer 934001159792";
    let ran = run(Command::new("sh").args(["-c", script, PROGRAM]));
    with_settings!({ snapshot_path => "../../snapshots/tool", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cli_explain_joined", transcript("explain", &ran));
    });
}
