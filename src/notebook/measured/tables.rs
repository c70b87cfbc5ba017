//! Measurements laid out in rows.

use super::data::{Measurement, Run};
use super::units::{Unit, quantity};
use super::{Measured, beside, engine_in};
use crate::notebook::directive::Directive;
use crate::notebook::html::{self, escape};
use crate::notebook::rounding::rounded;
use anyhow::{Context, Result};

impl Measured {
    /// `{{#bars "Caption" ID "Label: ID"}}`
    pub fn bars(&mut self, directive: &mut Directive) -> Result<String> {
        let caption = escape(&directive.word("a caption")?);
        let mut results = Vec::new();
        for word in directive.rest() {
            let (label, id) = word.rsplit_once(": ").unwrap_or((engine_in(&word), &word));
            results.push((escape(label), id.to_string(), self.get(id)?));
        }
        let (_, first, _) = results.first().context("`bars` needs a benchmark")?;
        results.iter().try_for_each(|(_, id, _)| Unit::of(first).require(id))?;
        let longest = results.iter().map(|(_, _, (book, _))| book.figures.mean).fold(0.0, f64::max);
        let mut rows = String::new();
        for (label, id, (book, yours)) in results {
            let (value, width) =
                (quantity(&id, book.figures.mean), 100.0 * book.figures.mean / longest);
            let yours = beside(yours.map(|yours| quantity(&id, yours.figures.mean)));
            rows += &format!(
                "<div><dt>{label}</dt><dd>{value}{yours}<span class=\"bar\" style=\"width:{width:.1}%\"></span></dd></div>"
            );
        }
        Ok(format!(
            "<figure class=\"picture\"><dl class=\"bars\">{rows}</dl><figcaption>{caption}</figcaption></figure>\n"
        ))
    }

    /// `{{#machine GROUP}}`: its runs and their machine, or with `caches=true` how many cups each cache holds.
    pub fn machine(&self, directive: &mut Directive) -> Result<String> {
        let only_caches = directive.option("caches")?.unwrap_or(false);
        let result = self.under(&directive.word("a group")?)?[0].1;
        if !only_caches {
            return Ok(runs_and_machine(result));
        }
        let holds = |(level, &bytes): (u32, &u64)| {
            format!("L{level} has room for about {} cups", rounded(bytes as f64 / 4.0))
        };
        let levels: Vec<String> = (1..).zip(&result.machine.caches).map(holds).collect();
        Ok(if levels.is_empty() { "the sizes are unknown".into() } else { levels.join("; ") })
    }

    /// `{{#results GROUP}}`, folded away.
    pub fn all_results(&mut self, directive: &mut Directive) -> Result<String> {
        let group = directive.word("a group")?;
        let results = self.under(&group)?;
        let origin = format!("From {}.", runs_and_machine(results[0].1));
        let ids = Vec::from_iter(results.into_iter().map(|(id, _)| id));
        // A count is exact, and has no interval.
        let is_timed = Unit::of(&group) == Unit::Nanoseconds;
        let mut table = String::from(if is_timed {
            "| benchmark | mean | each run's 95% interval |\n|---|--:|--:|\n"
        } else {
            "| benchmark | count |\n|---|--:|\n"
        });
        for id in &ids {
            let (book, yours) = self.get(id)?;
            let mean = quantity(id, book.figures.mean);
            let yours = beside(yours.map(|yours| quantity(id, yours.figures.mean)));
            table += &format!("| {} | {mean}{yours} |", escape(&id[group.len() + 1..]));
            if is_timed {
                let interval = |run: &Run| {
                    let ends = [run.figures.low, run.figures.high].map(|end| quantity(id, end));
                    ends.join("\u{a0}to\u{a0}")
                };
                let intervals = Vec::from_iter(book.runs.iter().map(interval));
                table += &format!(" {} |", intervals.join("<br>"));
            }
            table += "\n";
        }
        let (id, summary) = (format!("runs-{group}"), format!("All {} results", ids.len()));
        Ok(html::fold(Some(&id), &summary, &format!("{table}\n{origin}")))
    }
}

fn runs_and_machine(result: &Measurement) -> String {
    let runs = match &result.runs[..] {
        runs @ [first, .., last] => {
            let minutes = last.started.unwrap_or(0).abs_diff(first.started.unwrap_or(0)) / 60_000;
            format!("{} runs, the last begun {minutes} minutes after the first", runs.len())
        }
        _ => "one run".to_string(),
    };
    escape(&format!("{runs}, on: {}", result.machine))
}
