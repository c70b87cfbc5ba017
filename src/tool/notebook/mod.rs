//! Renders the book. Each `{{#directive}}` in the Markdown is filled in from the real code.

mod bounds;
mod claim;
mod commands;
mod counts;
mod directive;
mod downloads;
mod edit;
mod facts;
mod figures;
mod html;
mod listing;
mod measured;
mod mistakes;
mod profile;
mod publish;
mod readers_file;
mod review;
mod rounding;
mod search;
mod simulator;
mod slides;
mod steps;

pub use measured::{Machine, export, keep_result, measure};
pub use publish::build;
pub use review::markup;

use crate::tool::record::Script;
use crate::tool::workshop;
use anyhow::{Context, Result, bail};
use directive::Directive;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use measured::Measured;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{Read, Write};
use std::path::Path;
use std::thread;

/// Serves stock mdBook, which sends the book as JSON and expects it back the same way.
pub fn preprocess(input: impl Read, out: &mut dyn Write) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(input)?;
    Ok(out.write_all(&serde_json::to_vec(&Notebook.run(&context, book)?)?)?)
}

struct Notebook;

impl Preprocessor for Notebook {
    /// The name of the table in `book.toml`, so that in process this replaces that command.
    fn name(&self) -> &str {
        "notebook"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let pages: String = book.chapters().map(|chapter| chapter.content.as_str()).collect();
        let folder = context.root.join(&context.config.book.src);
        thread::scope(|scope| {
            let zips = scope.spawn(|| downloads::write(&folder, &pages));
            let filled = fill_pages(&mut book, &context.root);
            zips.join().expect("writing a zip does not panic").and(filled)
        })?;
        Ok(book)
    }
}

fn fill_pages(book: &mut Book, root: &Path) -> Result<()> {
    let mut measured = Measured::load(&root.join("measurements.json"))?;
    let mut failures = Vec::new();
    book.for_each_chapter_mut(|chapter| {
        let file = chapter.source_path.clone().unwrap_or_default();
        let (scripts, notes, minutes) = Default::default();
        let page = Page { book: root, measured: &mut measured, scripts, notes, minutes };
        match page.fill(&chapter.content) {
            Ok(content) => chapter.content = content,
            Err(error) => failures.push(format!("{}, {error:#}", file.display())),
        }
    });
    if !failures.is_empty() {
        bail!("{}", failures.join("\n"));
    }
    Ok(())
}

struct Page<'a> {
    /// The folder that `book.toml` is in.
    book: &'a Path,
    measured: &'a mut Measured,
    scripts: BTreeMap<String, Script>,
    /// HTML for the top of the page, saying what on it no longer comes from today's code.
    notes: BTreeSet<String>,
    /// Those of the slides so far.
    minutes: u32,
}

impl Page<'_> {
    fn fill(mut self, markdown: &str) -> Result<String> {
        let mut page = String::new();
        for (number, line) in (1..).zip(markdown.lines()) {
            page += &directive::replace_all(line, |directive| self.block(directive))
                .with_context(|| format!("line {number}"))?;
            page.push('\n');
        }
        if markdown.contains(downloads::WORKSHOP) {
            self.or_note(workshop::packages());
        }
        let after_title = page.find('\n').unwrap_or(0);
        for note in self.notes.into_iter().chain(self.measured.take_stale_note()) {
            page.insert_str(after_title, &format!("\n\n<p class=\"stale\">{note}</p>\n"));
        }
        Ok(search::add_brackets(&page))
    }

    fn script(&mut self, name: &str) -> Result<&Script> {
        if !self.scripts.contains_key(name) {
            self.scripts.insert(name.into(), Script::read(self.book, name)?);
        }
        Ok(&self.scripts[name])
    }

    /// For what the page can do without, so that a reader who edits an engine still gets a book.
    fn or_note<T>(&mut self, part: Result<T>) -> Option<T> {
        let note = |why: anyhow::Error| format!("Part of this page is missing, because {why}.");
        part.map_err(|why| self.notes.insert(html::escape(&note(why)))).ok()
    }

    fn block(&mut self, directive: &mut Directive) -> Result<String> {
        match directive.name.as_str() {
            "listing" => listing::listing(directive),
            "snapshot" => listing::snapshot(directive),
            "count" => counts::count(directive),
            "run" => commands::run(directive),
            "step" => steps::step(directive, self),
            "claim" => claim::claim(directive, self),
            "drill" => review::drill(directive, self),
            "excerpt" => review::excerpt(directive, self),
            "minutes" => slides::minutes(directive, self),
            "timetable" => slides::timetable(),
            "figure" => figures::figure(directive),
            "profile" => profile::profile(directive),
            "simulator" => simulator::simulator(directive),
            "is" => facts::is(directive),
            "quote" => facts::quote(directive),
            "fact" => facts::fact(directive),
            "value" => self.measured.value(directive),
            "bars" => self.measured.bars(directive),
            "chart" => self.measured.chart(directive),
            "live" => self.measured.live(directive),
            "results" => match directive.word("a group")?.as_str() {
                "ratios" => Ok(self.measured.all_ratios()),
                "steps" => steps::machines(self.book),
                group => self.measured.all_results(group),
            },
            "machine" => self.measured.machine(directive),
            name => bail!("there is no directive `{name}`"),
        }
    }
}
