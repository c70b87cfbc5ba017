//! Finding a task, and the help that needs no compiler.

use crate::decisions::Review;
use crate::notes::{Drill, Files, REPOSITORY, Task};
use crate::{Result, decisions, files, source};
use std::fs;
use std::path::{Path, PathBuf};

impl Task {
    pub fn all() -> Result<Vec<Task>> {
        Ok(serde_json::from_str(&files::text("coach/tasks.json")?)?)
    }

    /// Also takes a path, as a shell completes it: `drills/drill3/`. And `.` is the task around `here`.
    pub fn named(name: &str, here: &Path) -> Result<Task> {
        let tasks = Task::all()?;
        let names = Vec::from_iter(tasks.iter().map(|task| task.name.as_str())).join(", ");
        let task = tasks.into_iter().find(|task| match name {
            "." => task.folder != REPOSITORY && is_within(here, Path::new(&task.folder)),
            _ => Path::new(name).ends_with(&task.name),
        });
        let newer =
            "If your book has it, this folder is older. See \"A newer workshop\" in the book.";
        Ok(task.ok_or(format!("there is no task {name:?}; the tasks are {names}\n{newer}"))?)
    }

    /// The coach's `starter`, `solution` or `checks` for this task.
    pub fn kept(&self, part: &str) -> Result<Files> {
        files::read(format!("coach/tasks/{}/{part}", self.name), "")
    }

    /// The solution's version of each optional file that the learner has left unwritten.
    pub fn skipped(&self) -> Result<Files> {
        let is_unwritten = |path: &str| {
            let text = files::text(Path::new(&self.folder).join(path)).unwrap_or_default();
            source::names(&text).iter().any(|name| name == "todo")
        };
        let mut ours = self.kept("solution")?;
        ours.retain(|path, _| self.optional.contains(path) && is_unwritten(path));
        Ok(ours)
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
            decisions::record_first(self, Review::Undecided)?;
            say!("The decision: cargo coach {decision} {}\n\n{why}\n", self.name);
        }
        say!("The finished files are in coach/tasks/{}/solution.", self.name);
        let starter = self.kept("starter")?;
        for (path, text) in self.kept("solution")? {
            if starter.get(&path) != Some(&text) {
                say!("  It changes {path}");
            }
        }
        Ok(())
    }

    /// Moves the attempt aside, so that a reset loses nothing.
    pub fn reset(&self, here: &Path) -> Result<()> {
        decisions::record(self, Review::Undecided)?;
        if self.folder == REPOSITORY {
            say!("{} is undecided again. The repository is left as it is.", self.name);
            return Ok(());
        }
        if Path::new(&self.folder).exists() {
            let place = self.place_in_attic();
            move_contents(Path::new(&self.folder), &place, here)?;
            say!("Your attempt is now in {}.", place.display());
        }
        files::write(&self.folder, &self.kept("starter")?)?;
        say!("{} is as it was at the start.", self.name);
        Ok(())
    }

    /// Puts a file or a folder of the solution in place of the learner's, which goes to the attic.
    pub fn take(&self, part: &str) -> Result<()> {
        let mut taken = self.kept("solution")?;
        taken.retain(|path, _| Path::new(path).starts_with(part));
        if taken.is_empty() {
            return Err(format!("coach/tasks/{}/solution has no {part:?}", self.name).into());
        }
        decisions::record_first(self, Review::Undecided)?;
        let place = self.place_in_attic();
        for path in taken.keys() {
            let yours = Path::new(&self.folder).join(path);
            if yours.exists() {
                files::update(&place.join(path), &fs::read(yours)?)?;
            }
        }
        files::write(&self.folder, &taken)?;
        say!("{part} is now the solution's. What it replaced is in {}.", place.display());
        Ok(())
    }

    fn place_in_attic(&self) -> PathBuf {
        let mut places = (1..).map(|number| PathBuf::from(format!("attic/{}-{number}", self.name)));
        places.find(|place| !place.exists()).unwrap_or_default()
    }
}

/// Files are moved one by one, because Windows will not rename a folder that an editor is watching.
/// The folder itself stays, and so does each on the way to `here`, since a shell is standing in it.
fn move_contents(from: &Path, to: &Path, here: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            move_contents(&from, &to, here)?;
            if !is_within(here, &from) {
                // It is empty, so it does no harm if it has to stay.
                let _ = fs::remove_dir(&from);
            }
        } else if let Err(error) = fs::rename(&from, to) {
            let cure = "Close whatever has it open, and reset again. The rest is safe in `attic`.";
            return Err(format!("cannot move {}: {error}\n{cure}", from.display()).into());
        }
    }
    Ok(())
}

fn is_within(path: &Path, folder: &Path) -> bool {
    let (path, folder) = (path.canonicalize(), folder.canonicalize());
    path.is_ok_and(|path| folder.is_ok_and(|folder| path.starts_with(folder)))
}
