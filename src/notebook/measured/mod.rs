//! Timings, ratios and claims. The book's come from the committed data, with the reader's beside them.

mod axis;
mod chart;
mod data;
mod export;
mod local;
mod machine;
mod measure;
mod ratio;
mod source;
mod tables;
mod timed_code;
mod units;

pub use export::export;
pub use local::keep_result;
pub use measure::measure;

use super::directive::Directive;
use super::html;
use super::rounding::{about_times, cautious};
use anyhow::{Context, Result, ensure};
use data::{Measurement, Results};
use ratio::{Ratios, Verdict};
use std::collections::BTreeSet;
use std::num::NonZeroU32;
use std::path::Path;
use units::{Unit, about, figure, quantity};

pub struct Measured {
    book: Results,
    yours: Results,
    /// The groups on this page whose code has changed since they were measured.
    stale: BTreeSet<String>,
}

impl Measured {
    pub fn load(path: &Path) -> Result<Measured> {
        let (book, yours) = (data::read(path)?, local::read(&local::criterion_home())?);
        Ok(Measured { book, yours, stale: BTreeSet::new() })
    }

    /// The book's result, and the reader's if they have one.
    fn get(&mut self, id: &str) -> Result<(Measurement, Option<Measurement>)> {
        let book = self.book.get(id).with_context(|| format!("there is no measurement `{id}`"))?;
        let yours = self.yours.get(id);
        for (whose, result) in [("the book's", Some(book)), ("your", yours)] {
            if result.is_some_and(|result| !result.is_current(id)) {
                let group = html::escape(source::group_of(id));
                self.stale.insert(format!("<code>{group}</code> since {whose} run"));
            }
        }
        Ok((book.clone(), yours.cloned()))
    }

    /// A note and not a failure, because learners edit engines all day.
    pub fn take_stale_note(&mut self) -> Option<String> {
        let groups = Vec::from_iter(std::mem::take(&mut self.stale)).join("; ");
        (!groups.is_empty()).then(|| {
            format!(
                "Some code that was measured for this page has changed: that of {groups}. \
                     Run <code>cargo bench</code> and rebuild the book to see it as it is now."
            )
        })
    }

    /// `{{#value ID}}`: the mean of the runs, rounded. With `times=N` it is multiplied, and labelled
    /// as the extrapolation that it is.
    pub fn value(&mut self, directive: &mut Directive) -> Result<String> {
        let times: Option<NonZeroU32> = directive.option("times")?;
        let id = directive.word("a benchmark")?;
        times.map(|_| Unit::Nanoseconds.require(&id)).transpose()?;
        let scale = times.map_or(1.0, |times| times.get().into());

        let (book, yours) = self.get(&id)?;
        let mean = book.figures.mean * scale;
        let label = if times.is_some() { " (extrapolated)" } else { "" };
        let yours = beside(yours.map(|yours| quantity(&id, yours.figures.mean * scale)));
        Ok(linked(&id, &about(&id, mean), &quantity(&id, mean)) + label + &yours)
    }

    /// `{{#ratio A B min=2 max=3}}`: A / B, if in every run its whole interval is within the bounds.
    /// It stands within a sentence, or with `claim="In words."` in a box.
    pub fn ratio(&mut self, directive: &mut Directive) -> Result<String> {
        let (min, max) = (directive.option("min")?, directive.option("max")?);
        let bounds = [min.unwrap_or(0.0), max.unwrap_or(f64::INFINITY)];
        let claim: Option<String> = directive.option("claim")?;
        let ids = [directive.word("two benchmarks")?, directive.word("two benchmarks")?];
        let (book, yours) = self.ratios(&ids)?;
        let yours = yours.map(|yours| (yours.judge(bounds), figure(yours.of_means) + "×"));
        let Some(words) = claim else {
            book.require(bounds, "this sentence")?;
            let yours = yours.map(|(verdict, yours)| match verdict {
                Verdict::Agrees => yours,
                Verdict::CannotTell => format!("{yours}, which is too close to call"),
                Verdict::Disagrees => format!("{yours}, which <strong>disagrees</strong>"),
            });
            return Ok(
                linked(&ids[0], &about_times(book.of_means), &book.in_full()) + &beside(yours)
            );
        };
        ensure!(min.or(max).is_some(), "a claim needs min= or max=");
        book.require(bounds, &format!("\"{words}\""))?;

        let yours = yours.map_or(String::new(), |(verdict, yours)| {
            let verdict = match verdict {
                Verdict::Agrees => "agrees",
                Verdict::CannotTell => "finds it too close to call",
                Verdict::Disagrees => "<strong>disagrees</strong>",
            };
            format!(" <span class=\"yours\">Your machine {verdict}: {yours}.</span>")
        });
        let ratio = linked(&ids[0], &format!("about {}", cautious(book.of_means)), &book.in_full());
        Ok(format!(
            "<p class=\"claim\">{} <small>On our machine the ratio is {ratio}.{yours}</small></p>\n",
            html::escape(&words)
        ))
    }

    fn ratios(&mut self, ids: &[String; 2]) -> Result<(Ratios, Option<Ratios>)> {
        Unit::of(&ids[0]).require(&ids[1])?;
        let ((top, your_top), (bottom, your_bottom)) = (self.get(&ids[0])?, self.get(&ids[1])?);
        ensure!(bottom.figures.low > 0.0, "`{}` is 0, so there is no ratio", ids[1]);
        let groups = ids.each_ref().map(|id| source::group_of(id)).join(" ");
        ensure!(
            top.machine == bottom.machine,
            "these were measured on different machines; run `cargo measure {groups}`"
        );
        let yours = your_top.zip(your_bottom).map(|(top, bottom)| Ratios::of(&top, &bottom));
        Ok((Ratios::of(&top, &bottom), yours))
    }

    /// The book's results whose ids start with `name` and a slash.
    fn under(&self, name: &str) -> Result<Vec<(String, &Measurement)>> {
        let results = self.book.iter().filter(|(id, _)| id.starts_with(&format!("{name}/")));
        let mut results = Vec::from_iter(results.map(|(id, result)| (id.clone(), result)));
        ensure!(!results.is_empty(), "there are no measurements under `{name}`");
        results.sort_by_key(|(id, _)| (id.split('/').nth(1).map(String::from), parameter_in(id)));
        Ok(results)
    }
}

/// A rounded figure, which leads to its runs in the appendix.
fn linked(id: &str, words: &str, in_full: &str) -> String {
    let group = html::escape(id.split('/').next().unwrap_or(id));
    format!(
        "<a class=\"measured\" href=\"measurements.html#runs-{group}\" title=\"{in_full}\">{words}</a>"
    )
}

fn beside(yours: Option<String>) -> String {
    yours.map_or(String::new(), |yours| format!(" <span class=\"yours\">(yours: {yours})</span>"))
}

/// `ch04-deque` without its chapter, from an id or the start of one.
fn engine_in(id: &str) -> &str {
    let name = id.split('/').nth(1).unwrap_or(id);
    name.split_once('-').map_or(name, |(_, engine)| engine)
}

fn parameter_in(id: &str) -> Option<u32> {
    id.split('/').nth(2)?.parse().ok()
}
