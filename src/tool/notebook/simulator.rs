//! `{{#simulator row links move=4 full=true}}`: a place for `book/simulator/` to fill.

use super::directive::Directive;
use super::figures;
use anyhow::{Result, bail, ensure};
use std::num::NonZeroU16;

/// The limit in `book/simulator/input.js`. Past it the script would fall back to its defaults.
const MOST_MOVES: u16 = 10_000;

pub fn simulator(directive: &mut Directive) -> Result<String> {
    let number = directive.option("move")?.unwrap_or(1);
    let full = directive.option("full")?.unwrap_or(false);
    let views = directive.rest();
    ensure!((1..=MOST_MOVES).contains(&number), "`move` is from 1 to {MOST_MOVES}, not {number}");
    ensure!(matches!(views.len(), 1 | 2), "`simulator` needs one or two of ring, row and links");

    let stills: String = views.iter().map(|view| still(view, number)).collect::<Result<_>>()?;
    let class = if full { "simulator full" } else { "simulator" };
    let address = format!("move={number}&amp;view={}", views.join(","));
    Ok(format!("<div class=\"{class}\" data-address=\"{address}\">{stills}</div>\n"))
}

/// Stands in for a view on paper, and with scripts off.
fn still(view: &str, number: u16) -> Result<String> {
    let (figure, shows) = match view {
        "ring" => ("ring", "as a ring"),
        "row" => ("slices", "as four slices that change places"),
        "links" => ("array", "as three entries that change in the successor array"),
        _ => bail!("there is no view `{view}`; there are ring, row and links"),
    };
    let caption = format!("Move {number} of the nine-cup example, {shows}.");
    figures::draw(figure, NonZeroU16::new(number), &caption)
}
