//! What the output of a script depends on.

use super::script::Script;
use crate::tool::{embedded, workshop};
use anyhow::{Result, ensure};

/// A fingerprint of the script and all that it uses. Appendix D lists those.
pub fn inputs(script: &Script) -> Result<String> {
    let mut inputs = script.text.clone();
    let steps = script.steps.iter().map(|(_, step)| step);
    for path in
        steps.flat_map(|it| it.reads.iter().chain(it.copy.values()).chain(it.equals.values()))
    {
        let files = Vec::from_iter(embedded::under(path).map(|(file, _)| embedded::text(file)));
        ensure!(!files.is_empty(), "a step reads {path}, which is not there");
        inputs += &files.into_iter().collect::<Result<String>>()?;
    }
    let words = Vec::from_iter(script.text.split([' ', '"', '\n']));
    for package in workshop::packages()? {
        if words.windows(2).any(|pair| pair == ["-p", &package.task.name]) {
            let files = package.starter.iter().chain(&package.solution);
            inputs.extend(files.filter(|(path, _)| !path.ends_with(".md")).map(|file| &**file.1));
        }
    }
    if script.text.contains(" -p ") {
        let is_used =
            |path: &str| !path.starts_with("coach/") || script.text.contains("cargo coach");
        let mut template = embedded::folder("book/workshop/template")?;
        template.retain(|path, _| is_used(path) && path != "README.md" && path != "Cargo.lock.in");
        inputs.extend(template.into_values());
    }
    if script.steps.iter().any(|(_, step)| step.mistake.is_some()) {
        inputs.extend(embedded::folder("src/tool/mistakes")?.into_values());
    }
    // A chapter imports only from those before it.
    for (path, text) in embedded::folder("src/chapters")?.iter().rev() {
        let module = path.split(['/', '.']).next().unwrap_or(path);
        if inputs.contains(&format!("chapters::{module}::")) {
            inputs += text;
        }
    }
    let lock = embedded::text("book/workshop/template/Cargo.lock.in")?;
    inputs.extend(lock.lines().filter(|line| line.starts_with("checksum")));
    Ok(embedded::fingerprint(&inputs))
}
