//! Runs a reader's commands with no shell, so that a script means the same on every system.

use crate::support::{as_a_reader, files, project};
use anyhow::{Context, Result};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};
use tempfile::{NamedTempFile, TempDir};

/// The scripts take turns with one folder of built libraries.
const BUILDS: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/steps");

pub struct Terminal {
    pub folder: PathBuf,
    home: TempDir,
}

impl Terminal {
    /// Starts in a folder of this name, within an empty one that goes when the terminal does.
    pub fn open(name: &str) -> Result<Terminal> {
        let home = TempDir::new()?;
        let identity = "[user]\nname = Reader\nemail = reader@example.invalid";
        fs::write(home.path().join("gitconfig"), identity)?;
        Ok(Terminal { folder: home.path().join(name), home })
    }

    /// The exit code, and all that was printed. With `keys` to press, it is the screen that asks for the first.
    pub fn run(&mut self, line: &str, keys: Option<&str>) -> Result<(i32, String)> {
        let line = line.replace("$PWD", &self.folder.to_string_lossy().replace('\\', "/"));
        let words = shlex::split(&line).context("a quote is not closed")?;
        match Vec::from_iter(words.iter().map(String::as_str))[..] {
            ["cd", "$CHECKOUT"] => self.folder = project(""),
            ["cd", path] => self.folder.push(path),
            ["cp", from, to] => copy(&self.folder.join(from), &self.folder.join(to))?,
            ["rm", path] => fs::remove_file(self.folder.join(path))?,
            ["ls", path] => {
                let name = |file: &PathBuf| format!("{}\n", file.file_name().unwrap().display());
                return Ok((0, files(&self.folder.join(path)).iter().map(name).collect()));
            }
            ref words if let Some(keys) = keys => return press(keys, &self.command(words)?),
            ref words => return self.capture(self.command(words)?),
        }
        Ok((0, String::new()))
    }

    /// As in a shell, words such as `CI=true` may come before the program.
    fn command(&self, words: &[&str]) -> Result<Command> {
        let variables = Vec::from_iter(words.iter().map_while(|word| word.split_once('=')));
        let (program, arguments) = words[variables.len()..].split_first().context("no command")?;
        let mut command = as_a_reader(program);
        command.args(arguments).current_dir(&self.folder).envs(variables);
        command.env("GIT_CONFIG_GLOBAL", self.home.path().join("gitconfig"));
        command.env("CRITERION_HOME", self.home.path().join("criterion"));
        command.env("RUST_TEST_THREADS", "1").env("LC_ALL", "C.UTF-8");
        command.env("PROPTEST_RNG_SEED", "23");
        if self.folder != project("") {
            command.env("CARGO_BUILD_BUILD_DIR", BUILDS);
        }
        Ok(command)
    }

    /// Both streams, in the order that a terminal would show them.
    fn capture(&self, mut command: Command) -> Result<(i32, String)> {
        let log = NamedTempFile::new()?;
        command.stdout(log.as_file().try_clone()?).stderr(log.as_file().try_clone()?);
        let code = command.output()?.status.code().unwrap_or(-1);
        let printed = fs::read_to_string(log)?.replace(BUILDS, "target");
        Ok((code, printed.replace(&*self.home.path().to_string_lossy(), "…")))
    }
}

/// As in PowerShell, the copy keeps the time of the original, so Cargo may not see that it is new.
fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to)?;
    fs::File::options().write(true).open(to)?.set_modified(from.metadata()?.modified()?)
}

/// `cargo insta review` takes keys only from a terminal.
fn press(keys: &str, command: &Command) -> Result<(i32, String)> {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.cwd(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    let terminal = native_pty_system().openpty(PtySize::default())?;
    let mut child = terminal.slave.spawn_command(builder)?;
    let mut screen = terminal.master.try_clone_reader()?;
    let printed = thread::spawn(move || {
        let mut bytes = Vec::new();
        // The end of a terminal may come as an error.
        let _ = screen.read_to_end(&mut bytes);
        anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string()
    });
    let mut keyboard = terminal.master.take_writer()?;
    keyboard.write_all(keys.as_bytes())?;
    let code = child.wait()?.exit_code().cast_signed();
    drop((keyboard, terminal.slave, terminal.master));
    Ok((code, first_screen(&printed.join().expect("reading does not panic"))))
}

/// As many rows as a terminal has, down to the end of the first list of keys.
fn first_screen(printed: &str) -> String {
    let rows = Vec::from_iter(printed.lines().map(str::trim_end));
    let Some(last) = rows.iter().position(|row| row.contains("Tip: ")) else {
        return printed.into();
    };
    // The cursor has the last row.
    let height = usize::from(PtySize::default().rows) - 1;
    rows[(last + 1).saturating_sub(height)..=last].join("\n")
}
