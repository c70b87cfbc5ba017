//! The syntax of a directive: `{{#name word "two words" option=value}}`, on one line.

use anyhow::{Context, Result, bail, ensure};
use std::collections::VecDeque;
use std::fmt::Display;
use std::str::FromStr;

/// Words are taken out as they are used, so that a mistyped one is left over and reported.
pub struct Directive {
    pub name: String,
    words: VecDeque<String>,
}

/// Replaces each directive in `line`. A backslash before one leaves it as text.
pub fn replace_all(
    mut line: &str,
    mut fill: impl FnMut(&mut Directive) -> Result<String>,
) -> Result<String> {
    let mut filled = String::new();
    while let Some((before, rest)) = line.split_once("{{#") {
        let (inside, after) = rest.split_once("}}").context("`{{#` has no `}}` on its line")?;
        line = after;
        if let Some(before) = before.strip_suffix('\\') {
            filled += &[before, "{{#", inside, "}}"].concat();
            continue;
        }
        let mut words = VecDeque::from(shlex::split(inside).context("a quote is not closed")?);
        let name = words.pop_front().context("the directive has no name")?;
        let mut directive = Directive { name, words };
        filled += before;
        filled += &fill(&mut directive)?;
        ensure!(
            directive.words.is_empty(),
            "`{}` does not take {:?}",
            directive.name,
            directive.words
        );
    }
    Ok(filled + line)
}

impl Directive {
    pub fn word(&mut self, what: &str) -> Result<String> {
        self.words.pop_front().with_context(|| format!("`{}` needs {what}", self.name))
    }

    pub fn rest(&mut self) -> Vec<String> {
        self.words.drain(..).collect()
    }

    /// Take options before words, since they may stand anywhere.
    pub fn option<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<Option<T>> {
        let prefix = format!("{key}=");
        let position = self.words.iter().position(|word| word.starts_with(&prefix));
        let Some(word) = position.and_then(|at| self.words.remove(at)) else { return Ok(None) };
        match word[prefix.len()..].parse() {
            Ok(value) => Ok(Some(value)),
            Err(error) => bail!("`{word}`: {error}"),
        }
    }
}
