//! Builds and runs a copy of a package, so that a verdict never touches the learner's files.

use crate::Result;
use crate::files::{self, Files};
use crate::set_up::cargo;
use std::path::{Path, PathBuf, absolute};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

/// A wrong countdown can loop for ever.
const PATIENCE: Duration = Duration::from_secs(20);

const WORKSPACE: &str = "target/trial";
const PACKAGE: &str = "target/trial/package";

pub struct Trial {
    /// Cargo's report, which names the test programs.
    log: String,
}

pub enum Outcome {
    Passed,
    Failed(String),
    Hung,
}

impl Trial {
    /// Gives `None` if the package does not compile.
    pub fn build(package: &Files) -> Result<Option<Trial>> {
        if Path::new(PACKAGE).exists() {
            fs::remove_dir_all(PACKAGE)?;
        }
        files::write(Path::new(PACKAGE), package)?;
        // The copy shares the workshop's build folder. Its paths differ, so Cargo keeps the two apart.
        let manifest = fs::read_to_string("Cargo.toml")?
            .replace(r#""coach", "solutions", "exercises/*", "drills/*""#, r#""package""#)
            .replace(r#"path = "solutions""#, r#"path = "book""#);
        let workspace = Path::new(WORKSPACE);
        files::write(&workspace.join("book"), &files::read(Path::new("solutions"))?)?;
        fs::write(workspace.join("Cargo.toml"), manifest)?;
        fs::write(workspace.join("Cargo.lock"), fs::read("Cargo.lock")?)?;

        let target = absolute(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))?;
        let mut build = cargo();
        build.args(["test", "--no-run", "--color=never"]).current_dir(PACKAGE);
        let built =
            build.env("CARGO_TARGET_DIR", target).env("CARGO_TERM_QUIET", "false").output()?;
        let log = String::from_utf8_lossy(&built.stderr).into_owned();
        match built.status.success() {
            true => Ok(Some(Trial { log })),
            false if log.contains("could not compile") => Ok(None),
            false => Err(format!("cargo could not start the build:\n{log}").into()),
        }
    }

    /// Runs the tests of `tests/<name>.rs`, with `INSTA_UPDATE` set to `update`.
    pub fn run(&self, name: &str, update: &str) -> Result<Outcome> {
        let log = Path::new(WORKSPACE).join("output.txt");
        let output = fs::File::create(&log)?;
        let mut tests = Command::new(self.program(name).ok_or("cargo built no tests")?)
            .env("INSTA_UPDATE", update)
            .env("INSTA_WORKSPACE_ROOT", absolute(WORKSPACE)?)
            .env_remove("INSTA_FORCE_PASS")
            .stdout(output.try_clone()?)
            .stderr(output)
            .spawn()?;
        let started = Instant::now();
        let mut warned = false;
        while started.elapsed() < PATIENCE {
            if !warned && started.elapsed() > PATIENCE / 4 {
                eprintln!(
                    "A test is slow. It will be stopped after {} seconds.",
                    PATIENCE.as_secs()
                );
                warned = true;
            }
            match tests.try_wait()? {
                Some(status) if status.success() => return Ok(Outcome::Passed),
                Some(_) => {
                    return Ok(Outcome::Failed(
                        String::from_utf8_lossy(&fs::read(log)?).into_owned(),
                    ));
                }
                None => thread::sleep(Duration::from_millis(20)),
            }
        }
        tests.kill()?;
        tests.wait()?;
        Ok(Outcome::Hung)
    }

    /// The package as its tests left it.
    pub fn files(&self) -> Result<Files> {
        files::read(Path::new(PACKAGE))
    }

    fn program(&self, name: &str) -> Option<PathBuf> {
        let line = self
            .log
            .lines()
            .find(|line| line.contains("Executable") && line.contains(&format!("{name}.rs (")))?;
        Some(Path::new(PACKAGE).join(line.split_once(".rs (")?.1.strip_suffix(')')?))
    }
}
