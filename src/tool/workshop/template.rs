//! Fills in the `{{placeholders}}` of manifests and READMEs.

use crate::tool::embedded;
use anyhow::{Context, Result};
use toml::{Table, Value};

/// The workshop has these at the versions that this project's own tests use.
pub const SHARED_LIBRARIES: [&str; 4] = ["criterion", "insta", "proptest", "rstest"];

pub fn filled(text: &str, values: &[(&str, &str)]) -> String {
    let mut text = text.to_string();
    for (name, value) in values {
        text = text.replace(&["{{", name, "}}"].concat(), value);
    }
    text
}

/// Fills in `{{rust-version}}`, `{{insta-version}}` and the like, from this project's `Cargo.toml`.
pub fn with_versions(text: &str) -> Result<String> {
    let manifest: Table = embedded::text("Cargo.toml")?.parse()?;
    let mut text = filled(text, &[("rust-version", env!("CARGO_PKG_RUST_VERSION"))]);
    for library in SHARED_LIBRARIES {
        let entry = manifest.get("dev-dependencies").and_then(|table| table.get(library));
        let version = entry.map(|it| it.get("version").unwrap_or(it)).and_then(Value::as_str);
        let version = version.with_context(|| format!("Cargo.toml has no version of {library}"))?;
        text = filled(&text, &[(&format!("{library}-version"), version)]);
    }
    Ok(text)
}
