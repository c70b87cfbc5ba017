//! `cargo insta review` takes keys only from a terminal, so it is given one.

use anyhow::{Context, Result};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::process::Command;
use std::thread;

/// The exit code, and the screen that asks for the first key.
pub fn press(keys: &str, command: &Command) -> Result<(i32, String)> {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.cwd(command.get_current_dir().context("the command has no folder")?);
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
