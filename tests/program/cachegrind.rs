//! Chapter 7's model, against another simulator that watches the real machine code.

use super::support::{PROGRAM, read, run};
use crate::support::example;
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use crab_cups::chapters::ch07_memory_wall::{Cache, count_misses, list_loads};
use insta::{assert_snapshot, with_settings};
use std::collections::HashMap;
use std::iter::zip;
use std::process::Command;
use tempfile::NamedTempFile;

const CACHES: [usize; 2] = [32 << 10, 1 << 20];

/// The loads that miss each cache in a whole run of the program, from the totals in cachegrind's file.
fn misses_by_cachegrind(moves: &str) -> [f64; 2] {
    let file = NamedTempFile::new().unwrap();
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=cachegrind", "--cache-sim=yes", "--I1=32768,8,64"]);
    valgrind.args([format!("--D1={},8,64", CACHES[0]), format!("--LL={},8,64", CACHES[1])]);
    valgrind.arg(format!("--cachegrind-out-file={}", file.path().display()));
    valgrind.args([PROGRAM, "solve", "389125467", "--part=2", "--engine=successor-array"]);
    let ran = run(valgrind.args(["--moves", moves]));
    assert_eq!(ran.code, 0, "{ran:?}");

    let text = read(file);
    let line = |key| text.lines().find_map(|line| line.strip_prefix(key)).unwrap();
    let [events, totals] = ["events:", "summary:"].map(|key| line(key).split_whitespace());
    let totals: HashMap<&str, &str> = zip(events, totals).collect();
    ["D1mr", "DLmr"].map(|event| totals[event].parse().unwrap())
}

#[test]
#[ignore = "needs valgrind"]
fn agrees_with_the_model() {
    let (whole, set_up) = (misses_by_cachegrind("10000000"), misses_by_cachegrind("0"));
    let loads = list_loads(&mut example::<SuccessorArray>(1_000_000), 1_000_000, 10_000_000);
    let mut table = String::from("  cache  model  cachegrind\n");
    for (level, bytes) in CACHES.into_iter().enumerate() {
        let model = count_misses(&mut Cache::new(bytes), &loads) as f64 / 1e6;
        let cachegrind = (whole[level] - set_up[level]) / 1e6;
        assert!((model / cachegrind - 1.0).abs() < 0.03, "{model} against {cachegrind}");
        table += &format!("{:4}KiB  {model:5.1}  {cachegrind:10.1}\n", bytes >> 10);
    }
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("cachegrind", table);
    });
}
