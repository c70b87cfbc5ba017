//! A claim about two benchmarks, or about what a script's steps measured.

use super::bounds::Bounds;
use super::directive::Directive;
use super::rounding::rounded;
use super::{Page, profile};
use crate::tool::record::Script;
use anyhow::{Context, Result, bail};
use regex::Regex;

/// `{{#claim ID ID min=2}}` is about the ratio of two benchmarks.
///
/// `{{#claim script=ch10 FIGURE… min=8 "about {} times"}}` gives those words, if the first figure
/// divided by the others is within the bounds. `{}` stands for the result.
pub fn claim(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let bounds = Bounds::of(directive)?;
    let Some(script) = directive.option::<String>("script")? else {
        return page.measured.ratio(directive, bounds);
    };
    let script = page.script(&script)?;
    let mut places = directive.rest();
    let words = places.pop().context("the claim needs words")?;
    let (first, divisors) = places.split_first().context("the claim needs a figure")?;
    let mut value = figure(script, first)?;
    for divisor in divisors {
        value /= figure(script, divisor)?;
    }
    bounds.require(
        [value, value],
        &format!("\"{words}\""),
        &format!("the figure is {value:.3}"),
    )?;
    Ok(words.replace("{}", &rounded(value)))
}

/// `growth:user:2` is the second user time that the step `growth` printed, in seconds.
/// `slow-profile:share:malloc,free` is the percentage of its flame graph that those have between them.
/// `ranked:rank:clone` is the percentage in the first row of its ranking whose name matches `clone`.
fn figure(script: &Script, place: &str) -> Result<f64> {
    let [step, kind, which] = Vec::from_iter(place.splitn(3, ':'))[..] else {
        bail!("`{place}` is not STEP:KIND:WHICH");
    };
    let pattern = match kind {
        "share" => {
            let name = script.step(step)?.flame_graph.as_ref();
            let name = name.with_context(|| format!("`{step}` keeps no flame graph"))?;
            return profile::share(name, which.split(','));
        }
        "rank" => &format!(r"([\d.]+)()% .*(?:{which})"),
        "time" => r"(?:σ\): +|time: +\[\S+ \S+ )([\d.]+) (\w+)",
        "speed-up" => r"([\d.]+)() ± \S+ times faster",
        "user" => r"User: ([\d.]+) (\w+)",
        "system" => r"System: ([\d.]+) (\w+)",
        "low" => r"rounds: ([\d.]+)()",
        "high" => r"to ([\d.]+)()\)",
        "stage" => r"(?m)^\w+: +(\d+) (ms)",
        "peak" => r"byte.: \[\s+(\d+)()",
        "instructions" => r"refs: +([\d,]+)()",
        _ => bail!("there is no kind of figure `{kind}`"),
    };
    let number: usize = if kind == "rank" { 1 } else { which.parse()? };
    let regex = Regex::new(pattern)?;
    let found = regex.captures_iter(script.output(step)?).nth(number.wrapping_sub(1));
    let (_, [digits, unit]) = found.with_context(|| format!("there is no `{place}`"))?.extract();
    let scale = match unit {
        "ms" => 1e-3,
        "µs" => 1e-6,
        "ns" => 1e-9,
        _ => 1.0,
    };
    Ok(digits.replace(',', "").parse::<f64>()? * scale)
}
