//! Blocks that run this program.

use super::directive::Directive;
use super::{html, mistakes};
use anyhow::{Result, ensure};
use std::io::{Read, Seek};
use std::path::Path;
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

/// `{{#run solve 389125467}}`. With `trace-of=MISTAKE`, that mistake's trace is in `my-trace.txt`.
/// A failure needs `says=WORDS` as well as `exit=`, since a mistyped command fails too.
pub fn run(directive: &mut Directive) -> Result<String> {
    let expected = directive.option("exit")?.unwrap_or(0);
    let says: Option<String> = directive.option("says")?;
    ensure!(
        expected == 0 || says.is_some(),
        "`exit={expected}` needs `says=`, to name the failure"
    );
    let folder = TempDir::new()?;
    if let Some(name) = directive.option::<String>("trace-of")? {
        fs::write(folder.path().join("my-trace.txt"), mistakes::trace_of(&name)?)?;
    }
    let arguments = directive.rest();
    let (code, output) =
        capture(Command::new(env::current_exe()?).args(&arguments), folder.path())?;
    let arguments = arguments.join(" ");
    ensure!(
        code == Some(expected),
        "`crab-cups {arguments}` should exit with {expected}, but said: {output}"
    );
    let says = says.unwrap_or_default();
    ensure!(
        output.contains(&says),
        "`crab-cups {arguments}` should say {says:?}, but said: {output}"
    );
    Ok(html::command(&format!("cargo run -q -- {arguments}"), "text", &output))
}

/// The exit code, and both streams in the order that a terminal would show them.
fn capture(command: &mut Command, folder: &Path) -> Result<(Option<i32>, String)> {
    let mut log = tempfile::tempfile()?;
    command.current_dir(folder).env("NO_COLOR", "1").env_remove("CLICOLOR_FORCE");
    let finished = command.stdout(log.try_clone()?).stderr(log.try_clone()?).output()?;
    let mut output = String::new();
    log.rewind()?;
    log.read_to_string(&mut output)?;
    Ok((finished.status.code(), output.replace("\r\n", "\n")))
}
