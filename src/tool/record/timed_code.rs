//! A fingerprint of the code that a step measures, as it stands in the reader's folder at that step.
//! Comments, layout and the versions of libraries are no part of it.

use super::script::Step;
use crate::tool::embedded;
use anyhow::{Result, anyhow, ensure};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const USUAL_FOLDERS: [&str; 3] = ["src", "benches", "examples"];

pub fn fingerprint(step: &Step, folder: &Path) -> Result<String> {
    let mut code = step.run.clone() + &build_settings(folder)?;
    for path in paths(step, folder)? {
        for entry in WalkDir::new(path).sort_by_file_name() {
            let file = entry?.into_path();
            if file.is_file() {
                code += &code_in(&file)?;
            }
        }
    }
    Ok(embedded::fingerprint(&code))
}

fn paths(step: &Step, folder: &Path) -> Result<Vec<PathBuf>> {
    let paths: Vec<PathBuf> = match &step.code {
        Some(named) => named.iter().map(|path| folder.join(path)).collect(),
        None => USUAL_FOLDERS.iter().map(|it| folder.join(it)).filter(|it| it.exists()).collect(),
    };
    ensure!(!paths.is_empty(), "there is no code here to measure; name it in `code`");
    Ok(paths)
}

/// The `[profile]` tables of `Cargo.toml`, but for the one that nothing is timed with.
fn build_settings(folder: &Path) -> Result<String> {
    let manifest: toml::Table = fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
    let profiles = manifest.get("profile").and_then(toml::Value::as_table).into_iter().flatten();
    let optimised = profiles.filter(|(name, _)| *name != "dev");
    Ok(optimised.map(|(name, settings)| format!("{name} = {settings}")).collect())
}

fn code_in(file: &Path) -> Result<String> {
    let text = fs::read_to_string(file)?.replace("\r\n", "\n");
    if file.extension().is_none_or(|extension| extension != "rs") {
        return Ok(text);
    }
    let tokens = text.parse().map_err(|_| anyhow!("{} is not Rust", file.display()))?;
    Ok(words(tokens).join(" "))
}

/// Ordinary comments are no tokens, but a doc comment is `#[doc = "…"]` or `#![doc = "…"]`.
fn words(tokens: TokenStream) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            kept.push(token.to_string());
            continue;
        };
        let inside = words(group.stream());
        if group.delimiter() == Delimiter::Bracket
            && inside.starts_with(&["doc".into(), "=".into()])
        {
            kept.pop_if(|word| word == "!");
            kept.pop();
        } else {
            kept.push(format!("{:?}({})", group.delimiter(), inside.join(" ")));
        }
    }
    kept
}
