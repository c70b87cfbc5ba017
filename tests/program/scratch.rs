//! A book of one page, and the files that criterion would leave beside it.

use super::support::{PROGRAM, Ran, run};
use mdbook_preprocessor::PreprocessorContext;
use mdbook_preprocessor::book::{Book, Chapter};
use serde_json::json;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const FORMAT_1: &str = include_str!("../data/measurements-format-1.json");

/// A book's root, where the reader has run no benchmarks until a test says so.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn with_measurements(json: &str) -> Scratch {
        let root = TempDir::new().unwrap();
        fs::write(root.path().join("measurements.json"), json).unwrap();
        Scratch(root)
    }

    pub fn program(&self) -> Command {
        let mut command = Command::new(PROGRAM);
        command.current_dir(&self.0).env("CRITERION_HOME", self.path("criterion"));
        command
    }

    /// Sends one page through the preprocessor, as stock mdBook does.
    pub fn fill(&self, markdown: &str) -> Ran {
        let context =
            PreprocessorContext::new(self.0.path().into(), Default::default(), "html".into());
        let page = Chapter::new("Page", markdown.to_string(), "page.md", Vec::new());
        let input = self.path("input.json");
        fs::write(&input, json!([context, Book::new_with_items(vec![page.into()])]).to_string())
            .unwrap();
        let mut ran = run(self.program().arg("preprocess").stdin(fs::File::open(input).unwrap()));
        if let Ok(book) = serde_json::from_str::<Book>(&ran.out) {
            ran.out = book.chapters().next().unwrap().content.replace('\u{a0}', " ");
        }
        ran
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, text: impl ToString) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text.to_string()).unwrap();
    }

    /// What `cargo bench` notes as it starts, in place of any earlier run.
    pub fn start_run(&self, started: u64, compiler: &str, fingerprint: &str) {
        if self.path("criterion").exists() {
            fs::remove_dir_all(self.path("criterion")).unwrap();
        }
        let fingerprints =
            json!({ "src/chapters/fast": fingerprint, "src/chapters/slow": fingerprint });
        let code = json!({ "compiler": compiler, "fingerprints": fingerprints });
        self.write(&format!("criterion/crab-cups-runs/{started}.json"), code);
    }

    /// A result whose interval is one nanosecond each way. It starts run 1 if none has started.
    pub fn benchmark(&self, id: &str, nanoseconds: f64) {
        if !self.path("criterion").exists() {
            self.start_run(1, "rustc", "x");
        }
        let benchmark = json!({ "full_id": id, "function_id": id.split('/').nth(1) });
        let interval =
            json!({ "lower_bound": nanoseconds - 1.0, "upper_bound": nanoseconds + 1.0 });
        let estimates =
            json!({ "mean": { "point_estimate": nanoseconds, "confidence_interval": interval } });
        self.write(&format!("criterion/{id}/new/benchmark.json"), benchmark);
        self.write(&format!("criterion/{id}/new/estimates.json"), estimates);
    }
}
