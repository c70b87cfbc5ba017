//! An exercise or a drill, and the help that needs no compiler.

use crate::Result;
use crate::files::{self, Files};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Task {
    pub name: String,
}

impl Task {
    pub fn all() -> Result<Vec<Task>> {
        let mut names = Vec::new();
        for entry in fs::read_dir("coach/tasks")?.flatten().filter(|entry| entry.path().is_dir()) {
            names.push(entry.file_name().to_string_lossy().into_owned());
        }
        names.sort();
        Ok(names.into_iter().map(|name| Task { name }).collect())
    }

    /// Also takes a path, as a shell completes it: `drills/drill3/`.
    pub fn named(name: &str) -> Result<Task> {
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let names: Vec<String> = Task::all()?.into_iter().map(|task| task.name).collect();
        if !names.contains(&name) {
            return Err(
                format!("there is no task {name:?}; the tasks are {}", names.join(", ")).into()
            );
        }
        Ok(Task { name })
    }

    pub fn is_drill(&self) -> bool {
        self.name.starts_with("drill")
    }

    pub fn folder(&self) -> PathBuf {
        Path::new(if self.is_drill() { "drills" } else { "exercises" }).join(&self.name)
    }

    pub fn kept(&self, name: &str) -> PathBuf {
        Path::new("coach").join("tasks").join(&self.name).join(name)
    }

    pub fn starter(&self) -> Result<Files> {
        files::read(&self.kept("starter"))
    }

    pub fn solution(&self) -> Result<Files> {
        files::read(&self.kept("solution"))
    }

    pub fn note(&self, name: &str) -> Option<String> {
        Some(fs::read_to_string(self.kept(&format!("{name}.txt"))).ok()?.trim().to_string())
    }

    pub fn decide(&self, decision: &str) -> Result<()> {
        if !self.is_drill() {
            return Err(
                format!("{0} is an exercise; use `cargo coach check {0}`", self.name).into()
            );
        }
        // A package folder with no Cargo.toml would break the whole workspace.
        if self.folder().is_dir() {
            fs::write(self.folder().join("decision.txt"), format!("{decision}\n"))?;
        }
        Ok(())
    }

    pub fn hint(&self, number: &str) -> Result<()> {
        let (name, hints) = (&self.name, self.note("hints").unwrap_or_default());
        let hints: Vec<&str> = hints.lines().collect();
        let count = hints.len();
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize = number.ok_or(format!("{name} has hints 1 to {count}"))?;
        say!("Hint {number} of {count}: {}\n", hints[number - 1]);
        if number < count {
            say!("For more: cargo coach hint {name} {}", number + 1);
        } else {
            say!("For the answer: cargo coach solution {name}");
        }
        Ok(())
    }

    pub fn show_solution(&self) -> Result<()> {
        if let Some(why) = self.note("why") {
            say!("Decision: {}.\n\n{why}\n", self.solution()?["decision.txt"].trim());
        }
        say!("The finished package is in {}.", self.kept("solution").display());
        let starter = self.starter()?;
        for (path, text) in self.solution()? {
            if starter.get(&path) != Some(&text) && path != "decision.txt" {
                say!("  It changes {path}");
            }
        }
        Ok(())
    }

    /// Moves the attempt aside, so that a reset loses nothing.
    pub fn reset(&self) -> Result<()> {
        if self.folder().exists() {
            let places =
                (1..).map(|number| Path::new("attic").join(format!("{}-{number}", self.name)));
            let place = places.into_iter().find(|place| !place.exists()).unwrap_or_default();
            fs::create_dir_all(&place)?;
            // The folder itself stays, since a shell or an editor may be standing in it.
            for entry in fs::read_dir(self.folder())? {
                let entry = entry?;
                fs::rename(entry.path(), place.join(entry.file_name()))?;
            }
            say!("Your attempt is now in {}.", place.display());
        }
        files::write(&self.folder(), &self.starter()?)?;
        say!("{} is as it was at the start.", self.name);
        Ok(())
    }
}
