//! A book of one page, and the results that a reader's benchmarks would leave beside it.

use super::support::{PROGRAM, Ran, run};
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, Chapter};
use regex::Regex;
use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const FORMAT_1: &str = include_str!("../data/measurements-format-1.json");

/// A checkout, where the reader has run no benchmarks until a test says so.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn with_measurements(json: &str) -> Scratch {
        let scratch = Scratch(TempDir::new().unwrap());
        scratch.write("book/measurements.json", json);
        scratch
    }

    pub fn program(&self) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).env("CRITERION_HOME", self.path("criterion"));
        command
    }

    /// A filled page, without the links from its figures to their runs.
    pub fn fill(&self, markdown: &str) -> Ran {
        let ran = self.fill_with_links(markdown);
        let link = Regex::new(r#"<a class="measured"[^>]*>(.*?)</a>"#).unwrap();
        Ran { out: link.replace_all(&ran.out, "$1").into(), ..ran }
    }

    /// Sends one page through the preprocessor, as stock mdBook does.
    pub fn fill_with_links(&self, markdown: &str) -> Ran {
        let context =
            PreprocessorContext::new(self.path("book"), Default::default(), "html".into());
        let page = Chapter::new("Page", markdown.to_string(), "page.md", Vec::new());
        let input = self.path("input.json");
        fs::write(&input, json!([context, Book::new_with_items(vec![page.into()])]).to_string())
            .unwrap();
        let mut ran = run(self.program().arg("preprocess").stdin(fs::File::open(input).unwrap()));
        if let Ok(book) = serde_json::from_str::<Book>(&ran.out) {
            ran.out = book.chapters().next().unwrap().content.replace('\u{a0}', " ");
        }
        self.without_its_folder(ran)
    }

    fn without_its_folder(&self, ran: Ran) -> Ran {
        Ran { err: ran.err.replace(&*self.0.path().to_string_lossy(), "."), ..ran }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl ToString) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.to_string()).unwrap();
    }

    /// Saves a result as criterion does, and hands it over as `benches/record.rs` does.
    /// Its interval is one nanosecond each way.
    pub fn benchmark(&self, id: &str, mean: f64, samples: usize, mut notes: Value) -> Ran {
        let interval = json!({ "lower_bound": mean - 1.0, "upper_bound": mean + 1.0 });
        let estimates =
            json!({ "mean": { "point_estimate": mean, "confidence_interval": interval } });
        notes["before"] = run(self.program().args(["keep-result", id])).out.into();
        self.write(&format!("criterion/{id}/new/estimates.json"), estimates);
        self.write(
            &format!("criterion/{id}/new/sample.json"),
            json!({ "times": vec![mean; samples] }),
        );
        self.without_its_folder(run(self.program().args(["keep-result", id, &notes.to_string()])))
    }

    /// Results for `part1/slow` and `part1/fast`, from the run that began at `started`.
    pub fn run_benchmarks(&self, started: u64, slow: f64, fast: f64) {
        for (id, mean) in [("part1/slow", slow), ("part1/fast", fast)] {
            let ran = self.benchmark(id, mean, 10, json!({ "started": started }));
            assert_eq!(ran.code, 0, "{ran:?}");
        }
    }

    pub fn export(&self, flags: &[&str]) -> Ran {
        self.without_its_folder(run(self.program().arg("export-measurements").args(flags)))
    }
}
