//! Blocks that come from the scripts in `book/steps`, and from their output.

use super::directive::Directive;
use super::{Page, edit, html};
use crate::tool::embedded;
use crate::tool::record::Script;
use crate::tool::workshop::edits;
use anyhow::{Result, bail};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// `{{#step SCRIPT NAME}}`: something that the reader is told to do.
pub fn step(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let form: Option<String> = directive.option("as")?;
    let (script, name) = (directive.word("a script")?, directive.word("a step's name")?);
    let script = page.script(&script)?;
    let (step, output) = (script.step(&name)?, script.output(&name)?);
    if let Some((path, source)) = step.copy.first_key_value() {
        return Ok(html::file(path, &embedded::text(source)?));
    }
    let (write, edit) = (step.write.first_key_value(), step.edit.first_key_value());
    Ok(match (form.as_deref(), write, edit, &step.show) {
        (Some("markdown"), ..) => output.into(),
        (Some("numbered"), Some((path, text)), ..) if path.ends_with(".rs") => {
            html::numbered_rust(path, text)
        }
        (Some(form), ..) => bail!("this step cannot be shown `as={form}`"),
        (_, Some((path, text)), ..) => html::file(path, text),
        (_, _, Some((path, diff)), _) => match edits::sides(diff)? {
            [old, new] if old.is_empty() => html::file(&format!("Add to the end of {path}"), &new),
            _ => edit::edit(path, diff),
        },
        (.., Some(path)) => html::file(path, output),
        _ => html::command(&step.run, output),
    })
}

/// `{{#results steps}}`: what the scripts' timings and profiles were taken on.
pub fn machines(book: &Path) -> Result<String> {
    let mut scripts_by_machine: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for name in Script::names(book)? {
        for timing in Script::read(book, &name)?.timings.into_values() {
            scripts_by_machine.entry(timing.machine).or_default().insert(format!("`{name}`"));
        }
    }
    let mut table = String::from("| scripts | measured on |\n|---|---|\n");
    for (machine, scripts) in scripts_by_machine {
        table +=
            &format!("| {} | {} |\n", Vec::from_iter(scripts).join(", "), html::escape(&machine));
    }
    Ok(table)
}
