//! Runs a reader's commands with no shell, so that a script means the same on every system.

use super::review_screen;
use anyhow::{Context, Result, ensure};
use regex::Regex;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};
use tempfile::{NamedTempFile, TempDir};

/// The steps must work with the formats that Git 3.0 plans as its defaults, and whatever a new
/// repository's branch is called.
const GIT_CONFIG: &str = "\
[user]
name = Reader
email = reader@example.invalid
[init]
defaultBranch = trunk
defaultObjectFormat = sha256
defaultRefFormat = reftable
";

/// How the names of the variables start that would make a command behave unlike a reader's.
const SETTINGS: [&str; 8] = [
    "CARGO_BUILD_",
    "CARGO_TARGET_DIR",
    "CARGO_TERM_",
    "CLICOLOR_FORCE",
    "CRITERION_",
    "GIT_",
    "INSTA_",
    "RUST_BACKTRACE",
];

pub struct Terminal {
    pub folder: PathBuf,
    checkout: PathBuf,
    scratch: TempDir,
    times_nothing: bool,
}

impl Terminal {
    /// Starts in an empty folder, which goes when the terminal does.
    pub fn open(times_nothing: bool) -> Result<Terminal> {
        let scratch = TempDir::new()?;
        fs::write(scratch.path().join("gitconfig"), GIT_CONFIG)?;
        let folder = scratch.path().join("home");
        fs::create_dir(&folder)?;
        Ok(Terminal { folder, checkout: env::current_dir()?, scratch, times_nothing })
    }

    /// The exit code, and all that was printed. With `keys` to press, it is the screen that asks for the first.
    pub fn run(&mut self, line: &str, keys: Option<&str>) -> Result<(i32, String)> {
        let words = shlex::split(&self.expanded(line)?).context("a quote is not closed")?;
        match Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["cd", "$CHECKOUT"] => self.folder = self.checkout.clone(),
            ["cd", path] => self.folder.push(path),
            ["cp", from, to] => copy(&self.folder.join(from), &self.folder.join(to))?,
            ["rm", path] => fs::remove_file(self.folder.join(path))?,
            ["ls", path] => return Ok((0, listing(&self.folder.join(path))?)),
            ref words if let Some(keys) = keys => {
                return review_screen::press(keys, &self.command(words)?);
            }
            ref words => return self.capture(self.command(words)?),
        }
        Ok((0, String::new()))
    }

    /// bash, zsh and PowerShell all replace `$PWD` and `$(a command)`.
    fn expanded(&self, line: &str) -> Result<String> {
        let mut expanded = line.replace("$PWD", &self.folder.to_string_lossy().replace('\\', "/"));
        for found in Regex::new(r"\$\((.*?)\)")?.captures_iter(line) {
            let ran = self.command(&Vec::from_iter(found[1].split(' ')))?.output()?;
            ensure!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
            expanded = expanded.replace(&found[0], str::from_utf8(&ran.stdout)?.trim_end());
        }
        Ok(expanded)
    }

    /// As in a shell, words such as `CI=true` may come before the program.
    fn command(&self, words: &[&str]) -> Result<Command> {
        let variables = Vec::from_iter(words.iter().map_while(|word| word.split_once('=')));
        let (program, arguments) = words[variables.len()..].split_first().context("no command")?;
        let mut command = match *program {
            "crab-cups" => self.program(env::current_exe()?),
            program => self.program(program),
        };
        command.args(arguments).envs(variables);
        Ok(command)
    }

    pub fn program(&self, name: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(name);
        for (variable, _) in env::vars_os() {
            let variable = variable.to_string_lossy();
            if variable == "CI" || SETTINGS.iter().any(|start| variable.starts_with(start)) {
                command.env_remove(&*variable);
            }
        }
        command.current_dir(&self.folder);
        command.env("GIT_CONFIG_GLOBAL", self.scratch.path().join("gitconfig"));
        command.env("CRITERION_HOME", self.scratch.path().join("criterion"));
        command.env("RUST_TEST_THREADS", "1").env("LC_ALL", "C.UTF-8");
        command.env("PROPTEST_RNG_SEED", "23");
        if self.folder != self.checkout {
            // Nobody will debug these builds, and they take half as long without it.
            command
                .env("CARGO_PROFILE_DEV_DEBUG", "false")
                .env("CARGO_BUILD_BUILD_DIR", self.builds());
        }
        if self.times_nothing {
            command.env("CARGO_PROFILE_BENCH_OPT_LEVEL", "0");
        }
        command
    }

    /// The scripts take turns with one folder of built libraries.
    fn builds(&self) -> PathBuf {
        self.checkout.join("target/tmp/steps")
    }

    /// Both streams, in the order that a terminal would show them.
    fn capture(&self, mut command: Command) -> Result<(i32, String)> {
        let log = NamedTempFile::new()?;
        command.stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);
        let code = command.output()?.status.code().unwrap_or(-1);
        let printed = fs::read_to_string(log)?.replace(&*self.builds().to_string_lossy(), "target");
        Ok((code, printed.replace(&*self.scratch.path().join("home").to_string_lossy(), "…")))
    }
}

fn listing(folder: &Path) -> io::Result<String> {
    let names =
        fs::read_dir(folder)?.map(|entry| Ok(format!("{}\n", entry?.file_name().display())));
    let mut names = names.collect::<io::Result<Vec<String>>>()?;
    names.sort();
    Ok(names.concat())
}

/// As in PowerShell, the copy keeps the time of the original, so Cargo may not see that it is new.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    fs::File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}
