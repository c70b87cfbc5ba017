//! Blocks that run something: this program, or the compiler.

use super::directive::Directive;
use super::{html, mistakes};
use crate::embedded;
use anyhow::{Context, Result, ensure};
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
        fs::write(folder.path().join("my-trace.txt"), mistakes::trace_of(&name, 9)?)?;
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

/// `{{#rustc FILE E0505}}`: what this machine's compiler says, which must include that error.
pub fn compiler_error(directive: &mut Directive) -> Result<String> {
    let (path, error) = (directive.word("a file")?, directive.word("an error code")?);
    let (_, output) = compile(&path, TempDir::new()?.path())?;
    let start = output.find(&format!("error[{error}]"));
    let start = start
        .with_context(|| format!("{path} should fail with {error}, but rustc said: {output}"))?;
    let message = output[start..].split("\n\n").next().unwrap_or_default();
    Ok(html::code(&format!("$ rustc {path}"), "plaintext", message))
}

/// `{{#crash FILE ARGUMENT WORDS}}`: compiles a program, and runs it in a process that must die saying so.
pub fn crash(directive: &mut Directive) -> Result<String> {
    let (path, argument) = (directive.word("a file")?, directive.word("an argument")?);
    let says = directive.word("the words that it dies with")?;
    let folder = TempDir::new()?;
    let (code, output) = compile(&path, folder.path())?;
    ensure!(code == Some(0), "{path} does not compile: {output}");
    let program = folder.path().join(format!("program{}", env::consts::EXE_SUFFIX));
    let (code, output) = capture(Command::new(program).arg(&argument), folder.path())?;
    ensure!(
        code != Some(0) && output.contains(&says),
        "{path} should crash with {says:?}, but said: {output}"
    );
    Ok(html::code(&format!("{path}, run with {argument}"), "text", &output))
}

fn compile(path: &str, folder: &Path) -> Result<(Option<i32>, String)> {
    let source = embedded::text(path)?;
    let name = path.rsplit('/').next().unwrap_or(path);
    fs::write(folder.join(name), source)?;
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args([
        "--edition=2024",
        "-Awarnings",
        name,
        "-o",
        &format!("program{}", env::consts::EXE_SUFFIX),
    ]);
    capture(&mut rustc, folder)
        .context("the book shows real compiler errors, so it needs `rustc` on the PATH")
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
