//! Timings, ratios and claims. The book's come from the committed data, with the reader's beside them.

mod chart;
mod data;
mod export;
mod local;
mod ratio;
mod tables;
mod units;

pub use export::export;

use super::directive::Directive;
use super::html;
use anyhow::{Context, Result, ensure};
use data::{Measurement, Measurements, Results};
use local::{Code, Local};
use ratio::{Bounds, Ratios, Verdict};
use std::collections::BTreeSet;
use std::path::Path;
use units::{Unit, figure, quantity, time};

pub struct Measured {
    book: Measurements,
    yours: Results,
    code: Code,
    /// Sources that this page's results were measured from, and that have changed since.
    stale: BTreeSet<String>,
}

impl Measured {
    pub fn load(path: &Path) -> Result<Measured> {
        Ok(Measured {
            book: Measurements::read(path)?,
            yours: Local::read().results,
            code: Code::of_this_program()?,
            stale: BTreeSet::new(),
        })
    }

    /// The book's result, and the reader's if they have one.
    fn get(&mut self, id: &str) -> Result<(Measurement, Option<Measurement>)> {
        let book =
            self.book.results.get(id).with_context(|| format!("there is no measurement `{id}`"))?;
        let yours = self.yours.get(id);
        for (whose, result) in [("the book's", Some(book)), ("your", yours)] {
            if let Some(result) = result.filter(|result| {
                self.code.fingerprints.get(&result.source) != Some(&result.fingerprint)
            }) {
                self.stale.insert(format!(
                    "<code>{}</code> since {whose} run",
                    html::escape(&result.source)
                ));
            }
        }
        Ok((book.clone(), yours.cloned()))
    }

    /// A note and not a failure, because learners edit engines all day.
    pub fn take_stale_note(&mut self) -> Option<String> {
        let sources = Vec::from_iter(std::mem::take(&mut self.stale)).join("; ");
        (!sources.is_empty()).then(|| {
            format!("<p class=\"stale\">Some code that was measured for this page has changed, or its rules or benchmarks have: {sources}. \
                     Run <code>cargo bench</code> and rebuild the book to see it as it is now.</p>")
        })
    }

    /// `{{#value ID}}`: the mean of the runs, or with `range=true` the lowest and the highest.
    pub fn value(&mut self, directive: &mut Directive) -> Result<String> {
        let as_range = directive.option("range")?.unwrap_or(false);
        let id = directive.word("a benchmark")?;
        let (book, yours) = self.get(&id)?;
        let ours = if as_range {
            let mut means = Vec::from_iter(book.runs.iter().map(|run| run.figures.mean));
            means.sort_by(f64::total_cmp);
            let mut ends = Vec::from([0, means.len() - 1].map(|run| quantity(&id, means[run])));
            ends.dedup();
            ends.join(" to ")
        } else {
            quantity(&id, book.figures.mean)
        };
        Ok(ours + &beside(yours.map(|yours| quantity(&id, yours.figures.mean))))
    }

    /// `{{#estimate ID N}}`: N times a measured time, labelled as the extrapolation that it is.
    pub fn estimate(&mut self, directive: &mut Directive) -> Result<String> {
        let id = directive.word("a benchmark")?;
        Unit::Nanoseconds.require(&id)?;
        let (book, yours) = self.get(&id)?;
        let times: f64 = directive.word("a multiplier")?.parse()?;
        ensure!(times.is_finite() && times > 0.0, "the multiplier must be above 0, not {times}");
        let yours = beside(yours.map(|yours| time(yours.figures.mean * times)));
        Ok(format!("{} (extrapolated){yours}", time(book.figures.mean * times)))
    }

    /// `{{#ratio A B min=2}}`: A / B, within a sentence. Any bounds are held as a claim's are.
    pub fn ratio(&mut self, directive: &mut Directive) -> Result<String> {
        let bounds = Bounds::of(directive)?;
        let (book, yours) = self.ratios(directive)?;
        bounds.require(&book, "this sentence")?;
        let yours = yours.map(|yours| match bounds.judge(&yours) {
            Verdict::Agrees => yours.to_string(),
            Verdict::CannotTell => format!("{yours}, which is too close to call"),
            Verdict::Disagrees => format!("{yours}, which <strong>disagrees</strong>"),
        });
        Ok(format!("{book}{}", beside(yours)))
    }

    /// `{{#claim "In words." A B min=2 max=3}}` holds if, in every run, the whole interval of A / B is within the bounds.
    pub fn claim(&mut self, directive: &mut Directive) -> Result<String> {
        let bounds = Bounds::of(directive)?;
        ensure!(bounds.min.or(bounds.max).is_some(), "a claim needs min= or max=");
        let words = directive.word("the claim in words")?;
        let (book, yours) = self.ratios(directive)?;
        bounds.require(&book, &format!("\"{words}\""))?;

        let yours = yours.map_or(String::new(), |yours| {
            let verdict = match bounds.judge(&yours) {
                Verdict::Agrees => "agrees",
                Verdict::CannotTell => "finds it too close to call",
                Verdict::Disagrees => "<strong>disagrees</strong>",
            };
            format!(" <span class=\"yours\">Your machine {verdict}: {yours}.</span>")
        });
        let [low, high] = book.interval().map(figure);
        let runs = match book.runs() {
            1 => ", and".to_string(),
            runs => format!(" in {runs} runs, each"),
        };
        Ok(format!(
            "<p class=\"claim\">{} <small>We measured {book}{runs} very likely between {low} and {high}.{yours}</small></p>\n",
            html::escape(&words)
        ))
    }

    fn ratios(&mut self, directive: &mut Directive) -> Result<(Ratios, Option<Ratios>)> {
        let ids = [directive.word("two benchmarks")?, directive.word("two benchmarks")?];
        Unit::of(&ids[0]).require(&ids[1])?;
        let ((top, your_top), (bottom, your_bottom)) = (self.get(&ids[0])?, self.get(&ids[1])?);
        ensure!(bottom.figures.low > 0.0, "`{}` is 0, so there is no ratio", ids[1]);
        let yours = your_top.zip(your_bottom).map(|(top, bottom)| Ratios::of(&top, &bottom));
        Ok((Ratios::of(&top, &bottom), yours))
    }
}

fn beside(yours: Option<String>) -> String {
    yours.map_or(String::new(), |yours| format!(" <span class=\"yours\">(yours: {yours})</span>"))
}

/// `ch04-deque` without its chapter, from an id or the start of one.
fn engine_in(id: &str) -> &str {
    let name = id.split('/').nth(1).unwrap_or(id);
    name.split_once('-').map_or(name, |(_, engine)| engine)
}
