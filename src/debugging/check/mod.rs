//! `check`: the first wrong step in a trace, the rule that it broke, and the mistake behind it.
//!
//! `exact` reads the two forms that the book documents. Only a trace in neither goes to `loose`.

mod exact;
mod loose;
mod order;
mod refusal;
mod replay;
mod report;
mod verdict;

use anyhow::{Result, anyhow};
use regex::Regex;
use std::io::Write;
use verdict::{Doubt, Verdict};

/// How Rust, Python, Java and Go start the report of a crash.
const CRASH: &str = r"(?m)^(thread '.*' .*(panicked at|overflowed its stack)|Traceback \(most recent|Exception in thread |panic: )";

/// Gives whether the trace is right. An error is a refusal to say.
pub fn check(output: &str, out: &mut dyn Write) -> Result<bool> {
    let output = &anstream::adapter::strip_str(output).to_string();
    let crash = Regex::new(CRASH)?.find(output);
    let text = crash.map_or(&output[..], |crash| &output[..crash.start()]);
    let crash = crash.map_or(String::new(), |_| {
        format!("Your program crashed at {}.\n", refusal::quote(output, text.lines().count() + 1))
    });
    let refuse = |why: String| anyhow!("{}", format!("{why}\n{crash}").trim_end());

    let outcome = exact::judge(text).map_or_else(|| loose::judge(text), Ok);
    let outcome = outcome.map_err(|why| refuse(format!("{why}.\n{}", refusal::ADVICE)))?;
    let is_cut_short = !crash.is_empty() && outcome.how.is_none();
    match outcome.verdict {
        Verdict::Wrong(ref fault) => report::wrong(text, &outcome, fault, out)?,
        Verdict::Right if crash.is_empty() => return report::right(&outcome, out).map(|()| true),
        Verdict::Unsure(doubt) if !(is_cut_short && doubt == Doubt::StopsInMove) => {
            return Err(refuse(refusal::unsure(text, &outcome, doubt)));
        }
        Verdict::Right | Verdict::Unsure(_) => {
            writeln!(out, "The moves are right as far as they go.{}", refusal::crashes(&outcome))?;
            write!(out, "{}", outcome.how.unwrap_or_default())?;
        }
    }
    write!(out, "{crash}")?;
    Ok(false)
}
