//! Starts the coach from below the workshop's top folder.
//!
//! A path in a Cargo alias starts from the current folder, so it is right at only one depth. Cargo
//! finds this package from any depth, and tells it where it is.

use std::env;
use std::path::Path;
use std::process::{self, Command};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solutions = env::var_os("CARGO_MANIFEST_DIR").ok_or("use `cargo coach`")?;
    let top = Path::new(&solutions).parent().ok_or("use `cargo coach`")?;
    let mut coach = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    coach.args(["run", "--quiet", "--manifest-path"]).arg(top.join("coach/Cargo.toml"));
    coach.arg("--target-dir").arg(top.join("target/coach"));
    let status = coach.arg("--").args(env::args_os().skip(1)).status()?;
    process::exit(status.code().unwrap_or(2))
}
