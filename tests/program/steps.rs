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
    #[exclude("drills")]
    path: PathBuf,
) {
    let pages = names(&read(project("book/src/SUMMARY.md")), r"\((.+\.md)\)");
    let pages: String = pages.iter().map(|page| read(project("book/src").join(page))).collect();
    let shown = names(&pages, &format!(r"#step {} ([\w-]+)", path.file_stem().unwrap().display()));
    assert_eq!(shown, names(&read(&path), r"(?m)^\[([a-z][\w-]*)\]$"));
}

#[test]
fn try_every_drill() {
    let drills = |path| names(&read(project(path)), r"(?m)^\[(drill\d+)\]");
    assert_eq!(drills("book/steps/drills.toml"), drills("src/workshop/drills.toml"));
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

/// CI ignores criterion's figures when it takes the steps again, so hold the record to the prose.
#[rstest]
#[case("borrow-run", true)]
#[case("hasher-run", true)]
#[case("capacity-run", false)]
#[case("lto-run", false)]
fn chapter_9_says_rightly_which_changes_pay(#[case] step: &str, #[case] pays: bool) {
    let record: toml::Table = read(project("book/records/ch09.toml")).parse().unwrap();
    let change = |step: &str| -> Vec<f64> {
        let output = record["output"][step].as_str().unwrap().replace('−', "-");
        names(&output, r"([-+][\d.]+)%").iter().map(|figure| figure.parse().unwrap()).collect()
    };
    let [low, _, high] = change(step)[..] else { panic!("{step} shows no change") };
    if pays {
        assert!(high < -change("noise")[1].abs(), "it is no larger than the noise");
    } else {
        assert!(low < 0.0 && 0.0 < high, "the interval does not take in zero");
    }
}

#[rstest]
#[case::test_time("1 passed; finished in 0.03s", "0.03", "12.50", true)]
#[case::thread("thread 'a' (1231) panicked at a.rs:24:9:", "1231", "77", true)]
#[case::interval("a    time:   [1.61 ms 1.62 ms 1.63 ms]", "1.61 ms", "998 µs", true)]
#[case::outliers("a\nb", "\n", "\nFound 3 outliers among 100\n  3 (3.00%) high mild\n", true)]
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
