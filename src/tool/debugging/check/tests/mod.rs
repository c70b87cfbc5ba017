//! `check`, called as a function. `tests/program/traces.rs` runs it as a program.

mod circles;
mod numbered_form;
mod printing;
mod properties;
mod puzzle_form;

use super::ADVICE;
use anstream::adapter::strip_str;
use rstest::rstest;
use std::fs;
use std::path::{Path, PathBuf};

const SNAPSHOTS: &str = "../../../../../snapshots/tool";

/// What `check` said, without its colours.
#[derive(Debug)]
struct Said {
    /// `None` if it gave no verdict.
    is_right: Option<bool>,
    words: String,
}

/// A verdict without its wording.
#[derive(Debug, PartialEq)]
enum Outcome {
    RightFor(usize),
    WrongAt(usize),
    NoVerdict,
}

impl Said {
    fn outcome(&self) -> Outcome {
        let Some(is_right) = self.is_right else { return Outcome::NoVerdict };
        let mut words = self.words.split_whitespace();
        let first_number = words.find_map(|word| word.parse().ok()).unwrap();
        if is_right { Outcome::RightFor(first_number) } else { Outcome::WrongAt(first_number) }
    }
}

fn check(text: &str, labeling: Option<&str>) -> Said {
    let labeling = labeling.map(|labeling| labeling.parse().unwrap());
    let mut out = Vec::new();
    match super::check(text, labeling.as_ref(), &mut out) {
        Ok(is_right) => {
            let words = strip_str(str::from_utf8(&out).unwrap()).to_string();
            Said { is_right: Some(is_right), words }
        }
        Err(refusal) => Said { is_right: None, words: format!("{refusal}\n") },
    }
}

/// Each message under the name of its case. The advice is always the same, so it is cut short.
fn table<'a>(cases: impl IntoIterator<Item = (&'a str, Said)>) -> String {
    let mut table = String::new();
    for (name, Said { is_right, words }) in cases {
        let verdict = match is_right {
            Some(true) => "right",
            Some(false) => "wrong",
            None => "no verdict",
        };
        table += &format!("## {name}: {verdict}\n{}\n", words.replace(ADVICE, "[the advice]"));
    }
    table
}

/// A file under `tests/data`, with `\n` line endings however it was checked out.
fn stored(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/data/{name}.txt"));
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Unlike `str::replace`, this fails when there is nothing to replace.
#[track_caller]
fn replaced(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "there is no {old:?} in:\n{text}");
    text.replace(old, new)
}

/// A file's name says what it holds, and ends with its labeling if that is not the example.
#[rstest]
fn a_stored_trace_never_gets_a_false_verdict(#[files("tests/data/traces/**/*.txt")] path: PathBuf) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    let ending = name.rsplit('-').next().unwrap();
    let is_labeling = ending.parse::<u32>().is_ok_and(|number| number > 99);
    let text = fs::read_to_string(&path).unwrap();
    let told = check(&text, Some(if is_labeling { ending } else { "389125467" }));
    let untold = check(&text, None);

    let false_verdict = Some(name.starts_with("wrong-"));
    assert_ne!(told.is_right, false_verdict, "{told:?}");
    assert_ne!(untold.is_right, false_verdict, "{untold:?}");
    if !name.starts_with("wrong-") && !name.starts_with("unclear-") {
        assert_eq!(told.is_right, Some(true), "{told:?}");
    }
}
