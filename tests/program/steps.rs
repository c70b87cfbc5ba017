//! The scripts in `book/steps`, as the pages show them.

use super::scratch::{FORMAT_1, Scratch};
use super::support::{project, read};
use regex::Regex;
use rstest::rstest;
use std::path::PathBuf;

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
    let pages = pages.iter().filter(|page| *page != "slides.md");
    let pages: String = pages.map(|page| read(project("book/src").join(page))).collect();
    let shown = names(&pages, &format!(r"#step {} ([\w-]+)", path.file_stem().unwrap().display()));
    assert_eq!(shown, names(&read(&path), r"(?m)^\[([a-z][\w-]*)\]$"));
}

#[rstest]
#[case::replayed("", "cargo record demo")]
#[case::measured("measure = 'time'", "cargo measure demo")]
fn a_step_with_no_output_yet_names_the_command_to_run(#[case] key: &str, #[case] command: &str) {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.write("book/steps/demo.toml", format!("[list]\nrun = 'ls .'\nlines = []\n{key}"));
    let error = scratch.fill("{{#step demo list}}").err;
    assert_eq!(
        error,
        format!("error: page.md, line 1: `list` has no output yet; run `{command}`\n")
    );
}
