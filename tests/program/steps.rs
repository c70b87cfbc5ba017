//! The scripts in `book/steps`, and what counts as a change in their output. `cargo record` runs them.

#[path = "../record/steady.rs"]
mod steady;

use super::scratch::{FORMAT_1, Scratch};
use super::support::{project, read, replaced, run};
use regex::Regex;
use rstest::rstest;
use std::path::PathBuf;
use steady::steady;

fn names(text: &str, pattern: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|name| name[1].to_string()).collect()
}

#[rstest]
fn are_taken_in_the_order_of_the_pages(
    #[files("book/steps/*.toml")]
    #[exclude("drills|pinch")]
    path: PathBuf,
) {
    let pages = names(&read(project("book/src/SUMMARY.md")), r"\((.+\.md)\)");
    let pages = pages.iter().filter(|page| *page != "slides.md");
    let pages: String = pages.map(|page| read(project("book/src").join(page))).collect();
    let shown = names(&pages, &format!(r"#step {} ([\w-]+)", path.file_stem().unwrap().display()));
    assert_eq!(shown, names(&read(&path), r"(?m)^\[([a-z][\w-]*)\]$"));
}

#[test]
fn a_record_of_other_inputs_earns_a_note_that_names_the_command() {
    let scratch = Scratch::with_measurements(FORMAT_1);
    let script = "[list]\nrun = 'ls .'\nlines = []\n";
    scratch.write("book/steps/demo.toml", script);
    let fill = || scratch.fill("# Page\n{{#step demo list}}");
    assert!(fill().err.contains("has no output yet; run `cargo record`"));

    let inputs = run(scratch.program().args(["inputs", "demo"])).out;
    scratch.write("book/records/demo.toml", format!("inputs = '{inputs}'\noutput.list = 'cups'"));
    assert!(fill().out.contains("\ncups\n") && !fill().out.contains("cargo record"));

    scratch.write("book/steps/demo.toml", replaced(script, "ls .", "ls .."));
    assert!(fill().out.contains("\ncups\n") && fill().out.contains("<code>cargo record</code>"));
}

#[rstest]
#[case::test_time("1 passed; finished in 0.03s", "0.03", "12.50", true)]
#[case::thread("thread 'a' (1231) panicked at a.rs:24:9:", "1231", "77", true)]
#[case::interval("a    time:   [1.61 ms 1.62 ms 1.63 ms]", "1.61 ms", "998 µs", true)]
#[case::outliers("a\nb", "\n", "\nFound 3 outliers among 100\n  3 (3.00%) high mild\n", true)]
#[case::hyperfine("  Time (mean ± σ):  4.8 s ± 0.5 s", "4.8 s", "912.0 ms", true)]
#[case::hyperfines_warning(
    "a\nb",
    "\n",
    "\n\n  Warning: Statistical outliers were detected.\n",
    true
)]
#[case::winner("\nSummary\n  a ran\n  1.1 ± 0.1 times faster than b", "a ran", "b ran", true)]
#[case::timed_command("Benchmark 1: weather small", "small", "large", false)]
#[case::peak("\"memory_usage_byte\": [\n  5181440,", "518", "1369", true)]
#[case::race("1.01 times as fast as before (half: 0.99 to 1.02)", "1.0", "2.5", true)]
#[case::instructions("==7== I   refs:      311,815", "311", "312", true)]
#[case::reads("17001 reads", "17001", "3", false)]
#[case::compilers_wording("error[E0072]: too big\n --> a.rs", "big", "large", true)]
#[case::compilers_code("error[E0072]: too big", "72", "73", false)]
#[case::part_1("Part 1: 67384529", "529", "592", false)]
#[case::part_2("  left: 149245887792", "149245887792", "3216999728", false)]
#[case::line_of_a_panic("thread 'a' (1231) panicked at a.rs:24:9:", "24", "25", false)]
#[case::spacing("cups: (3) 8 9", "8 9", "89", false)]
#[case::a_time_in_an_answer("5 words, in 12 µs", "12", "13", false)]
#[case::verdict("Performance has improved.", "improved", "regressed", false)]
fn only_what_varies_is_erased(
    #[case] output: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] is_same: bool,
) {
    assert_eq!(steady(output) == steady(&replaced(output, old, new)), is_same);
}
