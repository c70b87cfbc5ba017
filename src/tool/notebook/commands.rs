//! Blocks that run this program.

use super::directive::Directive;
use super::html;
use crate::tool::mistakes;
use anyhow::{Result, ensure};
use std::process::{Command, Stdio};
use std::{env, fs, io};
use tempfile::TempDir;

/// `{{#run solve 389125467}}`. With `trace-of=MISTAKE`, that mistake's trace is in `my-trace.txt`.
/// A failure needs `says=WORDS` as well as `exit=`, since a mistyped command fails too.
pub fn run(directive: &mut Directive) -> Result<String> {
    let expected = directive.option("exit")?.unwrap_or(0);
    let says: String = directive.option("says")?.unwrap_or_default();
    ensure!(expected == 0 || !says.is_empty(), "`exit=` needs `says=`, to name the failure");
    let folder = TempDir::new()?;
    if let Some(name) = directive.option::<String>("trace-of")? {
        fs::write(folder.path().join("my-trace.txt"), mistakes::trace_of(&name, 9, 10)?)?;
    }
    let arguments = directive.rest();

    // One pipe takes both streams, in the order that a terminal would show them.
    let (log, writer) = io::pipe()?;
    let mut program = Command::new(env::current_exe()?)
        .args(&arguments)
        .current_dir(&folder)
        .env("NO_COLOR", "1")
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let (output, code) = (io::read_to_string(log)?, program.wait()?.code());
    let arguments = arguments.join(" ");
    ensure!(
        code == Some(expected) && output.contains(&says),
        "`crab-cups {arguments}` should exit with {expected} and say {says:?}, but said: {output}"
    );
    let block = html::command(&format!("cargo run -q -- {arguments}"), &output);
    Ok(format!("<div class=\"in-the-checkout\">{block}</div>\n"))
}
