//! Measurements laid out in rows.

use super::data::Measurement;
use super::median::range;
use super::units::{Unit, figure, quantity};
use super::{Measured, beside, labelled, linked, row_of};
use crate::tool::notebook::directive::Directive;
use crate::tool::notebook::html::{self, escape};
use crate::tool::notebook::rounding::rounded;
use anyhow::{Context, Result};

impl Measured {
    /// `{{#bars "Caption" ID "Label: ID"}}`
    pub fn bars(&mut self, directive: &mut Directive) -> Result<String> {
        let caption = escape(&directive.word("a caption")?);
        let mut results = Vec::new();
        for word in directive.rest() {
            let (label, id) = labelled(&word);
            results.push((label, id.to_string(), self.get(id)?));
        }
        let (_, first, _) = results.first().context("`bars` needs a benchmark")?;
        results.iter().try_for_each(|(_, id, _)| Unit::of(first).require(id))?;
        let [_, longest] = range(results.iter().flat_map(|(_, _, (book, _))| book.by_run()));
        let percent = |value: f64| format!("{:.1}%", 100.0 * value / longest);

        let (mut rows, mut legend) = (String::new(), "");
        for (label, id, (book, yours)) in results {
            let [low, high] = range(book.by_run());
            let runs = format!("{} to {} by run", quantity(&id, low), quantity(&id, high));
            let value = linked(&row_of(&[&id]), &quantity(&id, book.median()), &runs);
            let yours = beside(yours.map(|yours| quantity(&id, yours.median())));
            let width = percent(book.median());
            let mut bar = format!("<span class=\"bar\" style=\"width:{width}\"></span>");
            if book.runs.len() > 1 {
                let (left, width) = (percent(low), percent(high - low));
                bar +=
                    &format!("<span class=\"spread\" style=\"left:{left};width:{width}\"></span>");
                legend =
                    "<p class=\"legend\">Error bars go from the fastest run to the slowest.</p>";
            }
            rows += &format!("<div><dt>{label}</dt><dd>{value}{yours}{bar}</dd></div>");
        }
        Ok(format!(
            "<figure class=\"picture\"><dl class=\"bars\">{rows}</dl>{legend}<figcaption>{caption}</figcaption></figure>\n"
        ))
    }

    /// `{{#machine GROUP}}`: its runs and their machine, or with `caches=true` how many cups each cache holds.
    pub fn machine(&mut self, directive: &mut Directive) -> Result<String> {
        let only_caches = directive.option("caches")?.unwrap_or(false);
        let (result, _) = self.get(&self.under(&directive.word("a group")?)?[0])?;
        if !only_caches {
            return Ok(runs_and_machine(&result));
        }
        let holds = |(level, &bytes): (u32, &u64)| {
            format!("L{level} has room for about {} cups", rounded(bytes as f64 / 4.0))
        };
        let levels: Vec<String> = (1..).zip(&result.machine.caches).map(holds).collect();
        Ok(if levels.is_empty() { "the sizes are unknown".into() } else { levels.join("; ") })
    }

    /// `{{#results GROUP}}`, folded away.
    pub fn all_results(&mut self, group: &str) -> Result<String> {
        let ids = self.under(group)?;
        let origin = format!("From {}.", runs_and_machine(&self.get(&ids[0])?.0));
        // A count is exact, and is taken once.
        let is_timed = Unit::of(group) == Unit::Nanoseconds;
        let mut table = String::from(if is_timed {
            "| benchmark | median | each run |\n|---|--:|--:|\n"
        } else {
            "| benchmark | count |\n|---|--:|\n"
        });
        for id in &ids {
            let (book, yours) = self.get(id)?;
            let (name, median) = (escape(&id[group.len() + 1..]), quantity(id, book.median()));
            let yours = beside(yours.map(|yours| quantity(id, yours.median())));
            table += &format!("| <span id=\"{}\">{name}</span> | {median}{yours} |", row_of(&[id]));
            if is_timed {
                let runs = Vec::from_iter(book.by_run().into_iter().map(|run| quantity(id, run)));
                table += &format!(" {} |", runs.join(", "));
            }
            table += "\n";
        }
        let (id, summary) = (format!("runs-{group}"), format!("All {} results", ids.len()));
        Ok(html::fold(Some(&id), &summary, &format!("{table}\n{origin}")))
    }

    /// `{{#results ratios}}`: every one that an earlier page has quoted, folded away.
    pub fn all_ratios(&self) -> String {
        let mut table = String::from("| one over the other | ratio | each run | interval |\n");
        table += "|---|--:|--:|--:|\n";
        for ([top, bottom], ratios) in &self.quoted {
            let link = |id: &str| format!("<a href=\"#{}\">{}</a>", row_of(&[id]), escape(id));
            let (row, names) = (row_of(&[top, bottom]), [link(top), link(bottom)].join("<br>"));
            let runs = Vec::from_iter(ratios.by_run().into_iter().map(figure)).join(", ");
            let (quoted, [low, high]) = (figure(ratios.quoted), ratios.interval().map(figure));
            table += &format!(
                "| <span id=\"{row}\">{names}</span> | {quoted} | {runs} | {low} to {high} |\n"
            );
        }
        html::fold(None, &format!("All {} ratios", self.quoted.len()), &table)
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
