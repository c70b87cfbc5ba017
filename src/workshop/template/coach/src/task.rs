//! Finding a task, and the help that needs no compiler.

use crate::notes::{Drill, Files, Task};
use crate::{Result, decisions, files};
use std::fs;
use std::path::Path;

impl Task {
    pub fn all() -> Result<Vec<Task>> {
        Ok(serde_json::from_str(&files::text("coach/tasks.json")?)?)
    }

    /// Also takes a path, as a shell completes it: `drills/drill3/`.
    pub fn named(name: &str) -> Result<Task> {
        let name = Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        let tasks = Task::all()?;
        let names = Vec::from_iter(tasks.iter().map(|task| task.name.as_str())).join(", ");
        let task = tasks.into_iter().find(|task| task.name == name);
        Ok(task.ok_or(format!("there is no task {name:?}; the tasks are {names}"))?)
    }

    /// The coach's `starter`, `solution` or `checks` for this task.
    pub fn kept(&self, part: &str) -> Result<Files> {
        files::read(format!("coach/tasks/{}/{part}", self.name))
    }

    pub fn hint(&self, number: &str) -> Result<()> {
        let (name, count) = (&self.name, self.hints.len());
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize = number.ok_or(format!("{name} has hints 1 to {count}"))?;
        say!("Hint {number} of {count}: {}\n", self.hints[number - 1]);
        if number < count {
            say!("For more: cargo coach hint {name} {}", number + 1);
        } else {
            say!("For the answer: cargo coach solution {name}");
        }
        Ok(())
    }

    pub fn show_solution(&self) -> Result<()> {
        if let Some(Drill { decision, why, .. }) = &self.drill {
            decisions::record_first(self, None)?;
            say!("The decision: cargo coach {decision} {}\n\n{why}\n", self.name);
        }
        say!("The finished package is in coach/tasks/{}/solution.", self.name);
        let starter = self.kept("starter")?;
        for (path, text) in self.kept("solution")? {
            if starter.get(&path) != Some(&text) {
                say!("  It changes {path}");
            }
        }
        Ok(())
    }

    /// Moves the attempt aside, so that a reset loses nothing.
    pub fn reset(&self) -> Result<()> {
        if Path::new(&self.folder).exists() {
            let places =
                (1..).map(|number| Path::new("attic").join(format!("{}-{number}", self.name)));
            let place = places.into_iter().find(|place| !place.exists()).unwrap_or_default();
            fs::create_dir_all(&place)?;
            // The folder itself stays, since a shell or an editor may be standing in it.
            for entry in fs::read_dir(&self.folder)? {
                let entry = entry?;
                fs::rename(entry.path(), place.join(entry.file_name()))?;
            }
            say!("Your attempt is now in {}.", place.display());
        }
        files::write(&self.folder, &self.kept("starter")?)?;
        say!("{} is as it was at the start.", self.name);
        Ok(())
    }
}
