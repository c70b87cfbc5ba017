//! `{{#step SCRIPT NAME}}`: something that the reader is told to do, from `book/steps/SCRIPT.toml`.
//!
//! `tests/program/steps.rs` does each one in the order of the pages, and keeps the output as a snapshot.

use super::directive::Directive;
use super::{html, snapshots};
use crate::embedded;
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::collections::BTreeMap;

/// The keys that show on the page. Appendix D describes them all.
#[derive(Deserialize)]
struct Step {
    write: Option<String>,
    append: Option<String>,
    edit: Option<String>,
    show: Option<String>,
    run: Option<String>,
    text: Option<String>,
    from: Option<String>,
    #[serde(default)]
    numbered: bool,
}

pub fn step(directive: &mut Directive) -> Result<String> {
    let (script, name) = (directive.word("a script")?, directive.word("a step's name")?);
    let steps: BTreeMap<String, Step> =
        toml::from_str(&embedded::text(&format!("book/steps/{script}.toml"))?)?;
    let step = steps.get(&name).with_context(|| format!("{script} has no step `{name}`"))?;
    let recorded = |what: &str| {
        let record = embedded::snapshot(&format!("steps_{script}"))?;
        let title = format!("{name}: {}", what.trim().replace('\n', "; "));
        let output = snapshots::section(&record, &title);
        anyhow::Ok(output.context("record it with `cargo test steps -- --ignored`")?.to_string())
    };
    Ok(match step {
        Step { write: Some(path), text: Some(text), numbered: true, .. } => {
            html::numbered_code(path, language(path), text)
        }
        Step { write: Some(path), text: Some(text), .. } => html::code(path, language(path), text),
        Step { append: Some(path), text: Some(text), .. } => {
            html::code(&format!("Add to the end of {path}"), language(path), text)
        }
        Step { edit: Some(path), text: Some(lines), .. } => {
            html::diff(&format!("In {path}: − take out, + put in"), lines)
        }
        Step { show: Some(path), .. } => html::code(path, language(path), &recorded(path)?),
        Step { run: Some(command), from: None, .. } => html::command(command, "plaintext", ""),
        Step { run: Some(command), .. } => {
            let output = recorded(command)?;
            // Diffs and compiler errors are laid out in columns. Other lines may wrap on a phone.
            let has_columns = output.contains('│') || output.starts_with("error[");
            html::command(command, if has_columns { "plaintext" } else { "text" }, &output)
        }
        _ => bail!("`{name}` needs `run` or `show`, or `text` with `write`, `append` or `edit`"),
    })
}

fn language(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("rs") => "rust,noplayground",
        Some("toml") => "toml",
        _ => "plaintext",
    }
}
