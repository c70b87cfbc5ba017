//! The workspace's lock file is stored with its libraries only. The members' entries follow from
//! their manifests, so a new task changes nothing in it.

use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::BTreeSet;
use toml::Table;

const START_OF_ENTRY: &str = "\n[[package]]\n";

#[derive(Deserialize)]
pub struct Entry {
    pub name: String,
    pub version: String,
    /// A member of the workspace has none.
    pub source: Option<String>,
    /// As Cargo wrote it.
    #[serde(skip)]
    text: String,
}

pub struct LockFile {
    header: String,
    pub entries: Vec<Entry>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Manifest {
    package: Named,
    #[serde(default)]
    dependencies: Table,
    #[serde(default)]
    dev_dependencies: Table,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl LockFile {
    pub fn parse(text: &str) -> Result<LockFile> {
        let mut parts = text.split(START_OF_ENTRY);
        let header = parts.next().unwrap_or_default().to_string();
        let mut entries = Vec::new();
        for text in parts {
            let entry = toml::from_str(text).context("in a lock file")?;
            entries.push(Entry { text: text.into(), ..entry });
        }
        Ok(LockFile { header, entries })
    }

    pub fn version_of(&self, library: &str) -> Option<&str> {
        self.entries.iter().find(|entry| entry.name == library).map(|entry| &*entry.version)
    }

    pub fn remove_members(&mut self) {
        self.entries.retain(|entry| entry.source.is_some());
    }

    pub fn add_member(&mut self, manifest: &str) -> Result<()> {
        let Manifest { package, dependencies, dev_dependencies } = toml::from_str(manifest)?;
        let (name, version) = (package.name, "0.0.0".to_string());
        let mut text = format!("name = \"{name}\"\nversion = \"{version}\"\n");
        let used = BTreeSet::from_iter(dependencies.keys().chain(dev_dependencies.keys()));
        if !used.is_empty() {
            let lines: String = used.iter().map(|name| format!(" \"{name}\",\n")).collect();
            text += &format!("dependencies = [\n{lines}]\n");
        }
        self.entries.push(Entry { name, version, source: None, text });
        self.entries.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(())
    }

    pub fn text(&self) -> String {
        let mut text = self.header.clone();
        for entry in &self.entries {
            text += START_OF_ENTRY;
            text += &entry.text;
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use insta::assert_snapshot;

    const LIBRARIES: &str = r#"version = 4

[[package]]
name = "insta"
version = "1.0.0"
source = "registry"
"#;

    #[test]
    fn members_go_in_as_cargo_writes_them_and_come_out_again() {
        let mut lock = LockFile::parse(LIBRARIES).unwrap();
        lock.add_member("package.name = 'solutions'").unwrap();
        let uses = "dependencies.solutions = {}\ndev-dependencies.insta = {}";
        lock.add_member(&format!("package.name = 'ch01'\n{uses}")).unwrap();
        assert_snapshot!(lock.text(), @r#"
        version = 4

        [[package]]
        name = "ch01"
        version = "0.0.0"
        dependencies = [
         "insta",
         "solutions",
        ]

        [[package]]
        name = "insta"
        version = "1.0.0"
        source = "registry"

        [[package]]
        name = "solutions"
        version = "0.0.0"
        "#);
        lock.remove_members();
        assert_eq!(lock.text(), LIBRARIES);
    }
}
