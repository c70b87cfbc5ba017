//! Measurements laid out in rows.

use super::data::Run;
use super::units::{Unit, figure, quantity, size};
use super::{Measured, beside, engine_in};
use crate::notebook::directive::Directive;
use crate::notebook::html::{self, escape};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;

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

    pub fn machine(&self) -> String {
        let machine = &self.book.machine;
        let caches: String = (1..)
            .zip(&machine.caches)
            .map(|(level, &bytes)| format!(", L{level} cache {}", size(bytes)))
            .collect();
        escape(&format!("{}{caches}; {}; {}", machine.processor, machine.system, machine.compiler))
    }

    /// How many runs the timings come from, and how far apart they were.
    pub fn runs(&self) -> String {
        let timings = self.book.results.iter().filter(|(id, _)| Unit::of(id) == Unit::Nanoseconds);
        let runs = timings.flat_map(|(_, result)| &result.runs);
        match Vec::from_iter(BTreeSet::from_iter(runs.filter_map(|run| run.started)))[..] {
            ref starts @ [first, .., last] => {
                let minutes = (last - first) / 60_000;
                format!("{} runs, the last begun {minutes} minutes after the first", starts.len())
            }
            _ => "one run".to_string(),
        }
    }

    /// Each cache's size in entries of a successor array.
    pub fn caches(&self) -> String {
        let holds = |(level, &bytes): (u32, &u64)| {
            format!("L{level} has room for {} cups", figure(bytes as f64 / 4.0))
        };
        let levels: Vec<String> = (1..).zip(&self.book.machine.caches).map(holds).collect();
        if levels.is_empty() { "the sizes are unknown".to_string() } else { levels.join("; ") }
    }

    /// `{{#results GROUP}}`, folded away.
    pub fn all_results(&mut self, directive: &mut Directive) -> Result<String> {
        let group = directive.word("a group")? + "/";
        let mut ids: Vec<String> =
            self.book.results.keys().filter(|id| id.starts_with(&group)).cloned().collect();
        ensure!(!ids.is_empty(), "there are no measurements in {group}");
        ids.sort_by_key(|id| {
            let mut parts = id.split('/').skip(1);
            (
                parts.next().map(String::from),
                parts.next().and_then(|number| number.parse::<u64>().ok()),
            )
        });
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
            table += &format!("| {} | {mean}{yours} |", escape(&id[group.len()..]));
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
        Ok(html::fold(&format!("All {} results", ids.len()), &table))
    }
}
