//! Blocks that come from `book/steps` and `book/records`.

use super::directive::Directive;
use super::inputs::inputs;
use super::script::{Script, Step};
use super::{Page, html};
use crate::tool::embedded;
use crate::tool::workshop::edits;
use anyhow::{Context, Result, bail};

const STALE: &str = "Some output on this page was recorded before its code or its steps last changed. \
    Run <code>cargo record</code> and rebuild the book to see it as it is now.";

/// `{{#step SCRIPT NAME}}`: something that the reader is told to do.
pub fn step(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let form: Option<String> = directive.option("as")?;
    let (script, name) = (directive.word("a script")?, directive.word("a step's name")?);
    let (step, output) = recorded(page, &script, &name)?;
    if let Some((path, source)) = step.copy.first_key_value() {
        return Ok(html::file(path, &embedded::text(source)?));
    }
    let (write, edit) = (step.write.first_key_value(), step.edit.first_key_value());
    Ok(match (form.as_deref(), write, edit, &step.show) {
        (Some("markdown"), ..) => output,
        (Some("numbered"), Some((path, text)), ..) if path.ends_with(".rs") => {
            html::numbered_rust(path, text)
        }
        (Some(form), ..) => bail!("this step cannot be shown `as={form}`"),
        (_, Some((path, text)), ..) => html::file(path, text),
        (_, _, Some((path, diff)), _) => match edits::sides(diff)? {
            [old, new] if old.is_empty() => html::file(&format!("Add to the end of {path}"), &new),
            _ => html::edit(
                &format!("In {path}: − take out, + put in"),
                &diff.replace("@@\n", " ⋮\n"),
            ),
        },
        (.., Some(path)) => html::file(path, &output),
        _ => html::command(&step.run, &output),
    })
}

/// A step and its output. Learners edit engines all day, so a stale record earns only a note.
pub fn recorded<'a>(page: &'a mut Page, script: &str, name: &str) -> Result<(&'a Step, String)> {
    if !page.scripts.contains_key(script) {
        let read = Script::read(page.book, script)?;
        if !inputs(&read).is_ok_and(|inputs| inputs == read.record.inputs) {
            page.notes.insert(STALE.into());
        }
        page.scripts.insert(script.into(), read);
    }
    let Script { steps, record, .. } = &page.scripts[script];
    let found = steps.iter().find(|(known, _)| known == name);
    let (_, step) = found.with_context(|| format!("{script} has no step `{name}`"))?;
    match record.output.get(name).cloned() {
        None if step.has_output() => bail!("`{name}` has no output yet; run `cargo record`"),
        output => Ok((step, output.unwrap_or_default())),
    }
}
