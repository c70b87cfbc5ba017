//! Each mistake in words, from `catalogue.toml`. `game`, `answers` and `readings` act them out.

use super::bug::Bug;
use anyhow::{Context, Result};
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mistake {
    pub name: String,
    pub symptom: String,
    pub cause: String,
    pub fix: String,
}

impl Mistake {
    pub fn named(name: &str) -> Result<&'static Mistake> {
        let found = CATALOGUE.iter().find(|mistake| mistake.name == name);
        found.with_context(|| format!("there is no mistake `{name}`"))
    }

    pub fn bug(&self) -> Bug {
        toml::Value::from(self.name.as_str()).try_into().expect("each name is that of a bug")
    }
}

pub static CATALOGUE: LazyLock<Vec<Mistake>> = LazyLock::new(|| {
    let file: toml::Table = include_str!("catalogue.toml").parse().expect("the catalogue is TOML");
    file["mistake"].clone().try_into().expect("each table is a mistake")
});
