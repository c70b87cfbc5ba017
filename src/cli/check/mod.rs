//! `check`: the first wrong step in a trace, the rule that it broke, and the mistake behind it.
//!
//! A trace can be read in several ways. It is right if one reading checks every line that looks
//! like the game. It is wrong if none does, and the best accounts for every such line up to a
//! fault. Anything else is refused.

mod causes;
mod circles;
mod facts;
mod judge;
mod readings;
mod refusal;
mod report;
mod verdict;
mod walk;

use super::input::trace::{NoCircle, read_trace};
use super::{WRONG, source};
use anyhow::Result;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use verdict::Verdict;

pub fn run(file: Option<&Path>, out: &mut dyn Write) -> Result<ExitCode> {
    let how =
        "give a trace, as in `crab-cups check my-trace.txt`, or pipe your program's output in";
    let text = source::text(file, how)?;
    let traces = read_trace(&text).map_err(|why| refusal::no_circle(&text, why))?;
    let nothing = || refusal::no_circle(&text, NoCircle::NoLabeling { nearest_line: None });
    let judgement = judge::judge(&traces).ok_or_else(nothing)?;
    match &judgement.verdict {
        Verdict::Right => report::right(&judgement, out).map(|()| ExitCode::SUCCESS),
        Verdict::Wrong(fault) => {
            report::wrong(&text, &judgement, fault, out).map(|()| ExitCode::from(WRONG))
        }
        Verdict::Unsure(doubt) => Err(refusal::unsure(&text, &judgement, *doubt)),
    }
}
