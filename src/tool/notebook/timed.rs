//! Holds a sentence to the figures in a step's output, which a replay ignores because they vary.

use super::directive::Directive;
use super::rounding::rounded;
use super::{Page, steps};
use anyhow::{Context, Result, ensure};
use regex::Regex;

/// `{{#timed SCRIPT STEP:KIND:N… min=8 max=13 "about {} times"}}`: the words, if the first figure
/// divided by the others is within the bounds. `{}` stands for it.
pub fn timed(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let (min, max) = (directive.option("min")?, directive.option("max")?);
    ensure!(min.or(max).is_some(), "a claim needs min= or max=");
    let (script, mut places) = (directive.word("a script")?, directive.rest());
    let words = places.pop().context("`timed` needs words")?;
    let figures = places.iter().map(|place| figure(page, &script, place));
    let value =
        figures.reduce(|so_far, next| Ok(so_far? / next?)).context("`timed` needs a figure")??;
    let bounds = min.unwrap_or(0.0)..=max.unwrap_or(f64::INFINITY);
    ensure!(
        bounds.contains(&value),
        "\"{words}\" needs {bounds:?}, and the record gives {value:.3}"
    );
    Ok(words.replace("{}", &rounded(value)))
}

/// `growth:user:2` is the second user time in that step's output. Times are in seconds.
fn figure(page: &mut Page, script: &str, place: &str) -> Result<f64> {
    let parts = <[&str; 3]>::try_from(Vec::from_iter(place.split(':')));
    let [step, kind, number] =
        parts.ok().with_context(|| format!("`{place}` is not STEP:KIND:N"))?;
    let pattern = match kind {
        "time" => r"(?:σ\): +|time: +\[\S+ \S+ )([\d.]+) (\w+)",
        "user" => r"User: ([\d.]+) (\w+)",
        "system" => r"System: ([\d.]+) (\w+)",
        "fastest" => r"max\): +([\d.]+) (\w+)",
        "slowest" => r"… +([\d.]+) (\w+)",
        "low" => r"rounds: ([\d.]+)()",
        "high" => r"to ([\d.]+)()\)",
        "peak" => r"byte.: \[\s+(\d+)()",
        "instructions" => r"refs: +([\d,]+)()",
        function => &format!(r"(?m)(\d+)()% {}$", regex::escape(function)),
    };
    let (output, pattern) = (steps::recorded(page, script, step)?.1, Regex::new(pattern)?);
    let found = pattern.captures_iter(&output).nth(number.parse::<usize>()?.wrapping_sub(1));
    let (_, [digits, unit]) = found.with_context(|| format!("there is no `{place}`"))?.extract();
    let thousandths = ["ms", "µs", "ns"].iter().position(|it| *it == unit).map_or(0, |at| at + 1);
    Ok(digits.replace(',', "").parse::<f64>()? / 1e3_f64.powi(thousandths as i32))
}
