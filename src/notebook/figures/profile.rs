//! Flame graphs, from the call stacks in `book/profiles`.

use super::svg::{Svg, WIDTH};
use crate::embedded;
use crate::notebook::directive::Directive;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;

const ROW: f64 = 26.0;
const LETTER: f64 = 7.4;

/// The calls from the function of interest down, and how often the program was found there.
struct Stack {
    functions: Vec<String>,
    weight: f64,
}

/// This also takes in `alloc::raw_vec`, the part of `Vec` and `String` that grows them.
fn allocates(function: &str) -> bool {
    let name = function.rsplit("::").next().unwrap_or(function);
    name.contains("alloc") || name.contains("free") || function.starts_with("alloc::raw_vec")
}

fn stacks(name: &str) -> Result<Vec<Stack>> {
    let stack = |line: &str| {
        let (calls, weight) = line.rsplit_once(' ').context("a stack ends with its weight")?;
        Ok(Stack {
            functions: calls.split(';').map(String::from).collect(),
            weight: weight.parse()?,
        })
    };
    // The first line is a fingerprint.
    embedded::text(&format!("book/profiles/{name}.txt"))?.lines().skip(1).map(stack).collect()
}

fn total<'a>(stacks: impl IntoIterator<Item = &'a Stack>) -> f64 {
    stacks.into_iter().map(|stack| stack.weight).sum()
}

/// `{{#fact allocation-share min=50}}`: the percentage of the time that went on allocation.
pub fn share(directive: &mut Directive) -> Result<String> {
    let least: f64 = directive.option("min")?.context("the share needs min=")?;
    let stacks = stacks("string-rebuild")?;
    let allocating =
        stacks.iter().filter(|stack| stack.functions.iter().any(|name| allocates(name)));
    let percent = 100.0 * total(allocating) / total(&stacks);
    ensure!(percent >= least, "allocation is {percent:.0}% of the profile, and must be {least}%");
    Ok(format!("{percent:.0}%"))
}

pub fn flame_graph(svg: &mut Svg, name: &str) -> Result<f64> {
    let stacks = stacks(name)?;
    Ok(ROW * draw(svg, Vec::from_iter(&stacks), 0, 0.0, WIDTH / total(&stacks)) as f64)
}

/// Draws the functions at `depth`, and those below them. Gives the number of rows in use.
fn draw(svg: &mut Svg, stacks: Vec<&Stack>, depth: usize, mut left: f64, scale: f64) -> usize {
    let mut by_function: BTreeMap<&str, Vec<&Stack>> = BTreeMap::new();
    for stack in stacks.into_iter().filter(|stack| depth < stack.functions.len()) {
        by_function.entry(&stack.functions[depth]).or_default().push(stack);
    }
    let mut rows = depth;
    for (function, stacks) in by_function {
        let width = scale * total(stacks.iter().copied());
        let is_allocating = stacks[0].functions[..=depth].iter().any(|name| allocates(name));
        if width >= 1.0 {
            let name =
                function.rsplit("::").next().unwrap_or(function).trim_start_matches("__GI___libc_");
            let label = if LETTER * name.len() as f64 <= width { name } else { "" };
            let class = if is_allocating { "entry frame allocating" } else { "entry frame" };
            let centre = (left + width / 2.0, ROW * (depth as f64 + 0.5));
            svg.cell(class, centre, ((10.0 * width).round() / 10.0, ROW - 2.0), 2.0, label);
            rows = rows.max(draw(svg, stacks, depth + 1, left, scale));
        }
        left += width;
    }
    rows
}
