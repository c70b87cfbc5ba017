//! Renders the book. Each `{{#directive}}` in the Markdown is filled in from the real code.

mod commands;
mod directive;
mod facts;
mod figures;
mod html;
mod listing;
mod measured;
mod mistakes;
mod publish;
mod simulator;
mod snapshots;
mod steps;

pub use measured::export as export_measurements;
pub use publish::build;

use anyhow::{Context, Result, bail};
use directive::Directive;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use measured::Measured;
use std::fs;
use std::io::{Read, Write};

/// Serves stock mdBook, which sends the book as JSON and expects it back the same way.
pub fn preprocess(notebook: Notebook, input: impl Read, out: &mut dyn Write) -> Result<()> {
    let (context, book) = mdbook_preprocessor::parse_input(input)?;
    Ok(out.write_all(&serde_json::to_vec(&notebook.run(&context, book)?)?)?)
}

/// The pages link to the workshop under this name.
const WORKSHOP: &str = "crab-cups-workshop.zip";

pub struct Notebook {
    /// Makes the zip file.
    pub workshop: fn() -> Result<Vec<u8>>,
}

impl Preprocessor for Notebook {
    /// The name of the table in `book.toml`, so that in process this replaces that command.
    fn name(&self) -> &str {
        "notebook"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let mut measured = Measured::load(&context.root.join("measurements.json"))?;
        let mut failures = Vec::new();
        book.for_each_chapter_mut(|chapter| {
            let page = chapter.source_path.clone().unwrap_or_default();
            match fill_page(&chapter.content, &mut measured) {
                Ok(content) => chapter.content = content,
                Err(error) => failures.push(format!("{}, {error:#}", page.display())),
            }
        });
        if !failures.is_empty() {
            bail!("{}", failures.join("\n"));
        }
        // mdBook copies whatever lies beside the pages, however it is run. An unchanged file is left
        // alone, or `mdbook serve` would rebuild for ever.
        if book.chapters().any(|chapter| chapter.content.contains(WORKSHOP)) {
            let (path, zip) =
                (context.root.join(&context.config.book.src).join(WORKSHOP), (self.workshop)()?);
            if fs::read(&path).ok().as_ref() != Some(&zip) {
                crate::disk::replace_file(&path, zip)
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
        }
        Ok(book)
    }
}

fn fill_page(markdown: &str, measured: &mut Measured) -> Result<String> {
    let mut page = String::new();
    for (number, line) in (1..).zip(markdown.lines()) {
        page += &directive::replace_all(line, |directive| fill(directive, measured))
            .with_context(|| format!("line {number}"))?;
        page.push('\n');
    }
    if let Some(note) = measured.take_stale_note() {
        let after_title = page.find('\n').unwrap_or(0);
        page.insert_str(after_title, &format!("\n\n{note}\n"));
    }
    Ok(html::mark_folds(&page))
}

fn fill(directive: &mut Directive, measured: &mut Measured) -> Result<String> {
    match directive.name.as_str() {
        "listing" => listing::listing(directive),
        "run" => commands::run(directive),
        "is" => facts::is(directive),
        "quote" => facts::quote(directive),
        "snapshot" => snapshots::snapshot(directive),
        "table" => snapshots::table(directive),
        "compare" => snapshots::compare(directive),
        "drill" => snapshots::drill(directive),
        "answers" => snapshots::answers(),
        "count" => snapshots::count(directive),
        "step" => steps::step(directive),
        "catalogue" => mistakes::catalogue(),
        "figure" => figures::figure(directive),
        "profile" => figures::profile::flame_graph(directive),
        "profile-share" => figures::profile::share(directive),
        "simulator" => simulator::simulator(directive),
        "rust-version" => Ok(env!("CARGO_PKG_RUST_VERSION").to_string()),
        "value" => measured.value(directive),
        "ratio" => measured.ratio(directive),
        "estimate" => measured.estimate(directive),
        "claim" => measured.claim(directive),
        "bars" => measured.bars(directive),
        "chart" => measured.chart(directive),
        "machine" => Ok(measured.machine()),
        "runs" => Ok(measured.runs()),
        "caches" => Ok(measured.caches()),
        "results" => measured.all_results(directive),
        name => bail!("there is no directive `{name}`"),
    }
}
