//! Timings, ratios and claims. The book's come from the committed data, with the reader's beside them.

mod axis;
mod chart;
mod data;
mod export;
mod local;
mod machine;
mod measure;
mod median;
mod prediction;
mod ratio;
mod source;
mod tables;
mod timed_code;
mod units;

pub use export::export;
pub use local::keep_result;
pub use machine::Machine;
pub use measure::measure;

use super::bounds::{Bounds, Verdict};
use super::directive::Directive;
use super::html;
use super::rounding::{about_times, in_words};
use anyhow::{Context, Result, ensure};
use data::{Measurement, Results};
use prediction::PREDICTED;
use ratio::Ratios;
use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::path::Path;
use units::{Unit, about, figure, quantity};

pub struct Measured {
    book: Results,
    yours: Results,
    /// The groups on this page whose code has changed since they were measured.
    stale: BTreeSet<String>,
    /// Every ratio on the pages so far, for the appendix.
    quoted: BTreeMap<[String; 2], Ratios>,
}

impl Measured {
    pub fn load(path: &Path) -> Result<Measured> {
        let (book, yours) = (data::read(path)?, local::read(&local::criterion_home())?);
        Ok(Measured { book, yours, stale: BTreeSet::new(), quoted: BTreeMap::new() })
    }

    /// The book's result, and the reader's if they have one.
    fn get(&mut self, id: &str) -> Result<(Measurement, Option<Measurement>)> {
        if let Some(million) = parameter_in(id).filter(|_| id.starts_with(PREDICTED)) {
            return Ok((self.predict(million as usize)?, None));
        }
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

    /// `{{#value ID}}`: the median of the runs, rounded. With `times=N` it is multiplied, and labelled
    /// as the extrapolation that it is.
    pub fn value(&mut self, directive: &mut Directive) -> Result<String> {
        let times: Option<NonZeroU32> = directive.option("times")?;
        let id = directive.word("a benchmark")?;
        times.map(|_| Unit::Nanoseconds.require(&id)).transpose()?;
        let scale = times.map_or(1.0, |times| times.get().into());

        let (book, yours) = self.get(&id)?;
        let median = book.median() * scale;
        let label = if times.is_some() { " (extrapolated)" } else { "" };
        let yours = beside(yours.map(|yours| quantity(&id, yours.median() * scale)));
        Ok(linked(&row_of(&[&id]), &about(&id, median), &quantity(&id, median)) + label + &yours)
    }

    /// `{{#claim A B min=2 max=3}}`: A / B, if in every run its whole interval is within the bounds.
    /// It stands within a sentence, or with `box="In words."` in a box.
    pub fn ratio(&mut self, directive: &mut Directive, bounds: Bounds) -> Result<String> {
        let claim: Option<String> = directive.option("box")?;
        let ids = [directive.word("two benchmarks")?, directive.word("two benchmarks")?];
        let (book, yours) = self.ratios(&ids)?;
        let what = claim.as_ref().map_or("this sentence".into(), |words| format!("\"{words}\""));
        book.require(bounds, &what)?;
        let (row, quoted, in_full) = (row_of(&[&ids[0], &ids[1]]), book.quoted, book.in_full());
        self.quoted.insert(ids, book);

        let yours = yours.map(|yours| (bounds.judge(yours.interval()), figure(yours.quoted) + "×"));
        let Some(words) = claim else {
            let yours = yours.map(|(verdict, yours)| match verdict {
                Verdict::Agrees => yours,
                Verdict::CannotTell => format!("{yours}, which is too close to call"),
                Verdict::Disagrees => format!("{yours}, which <strong>disagrees</strong>"),
            });
            return Ok(linked(&row, &about_times(quoted), &in_full) + &beside(yours));
        };

        let yours = yours.map_or(String::new(), |(verdict, yours)| {
            let verdict = match verdict {
                Verdict::Agrees => "agrees",
                Verdict::CannotTell => "finds it too close to call",
                Verdict::Disagrees => "<strong>disagrees</strong>",
            };
            format!(" <span class=\"yours\">Your machine {verdict}: {yours}.</span>")
        });
        let ratio = linked(&row, &format!("about {}", in_words(quoted)), &in_full);
        Ok(format!(
            "<p class=\"claim\">{} <small>We measured a factor of {ratio}.{yours}</small></p>\n",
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

    /// The ids of the book's results that start with `name` and a slash.
    fn under(&self, name: &str) -> Result<Vec<String>> {
        let predicted = (1..=10).map(|million| format!("{PREDICTED}/{million}"));
        let all = self.book.keys().cloned().chain(predicted);
        let mut ids = Vec::from_iter(all.filter(|id| id.starts_with(&format!("{name}/"))));
        ensure!(!ids.is_empty(), "there are no measurements under `{name}`");
        ids.sort_by_key(|id| (id.split('/').nth(1).map(String::from), parameter_in(id)));
        Ok(ids)
    }
}

/// The anchor, in the appendix, of the row for one result or for the ratio of two.
fn row_of(ids: &[&str]) -> String {
    html::escape(&ids.join("-over-").replace('/', "-"))
}

/// A rounded figure, which leads to its runs in the appendix.
fn linked(row: &str, words: &str, in_full: &str) -> String {
    format!(
        "<a class=\"measured\" href=\"measurements.html#{row}\" title=\"{in_full}\">{words}</a>"
    )
}

/// The label and the id in `Label: ID`. Without a label, the engine's name is used.
fn labelled(word: &str) -> (String, &str) {
    let (label, id) = word.rsplit_once(": ").unwrap_or((engine_in(word), word));
    (html::escape(label), id)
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
