//! Finding a task, and the help that changes nothing in it.

use crate::Result;
use crate::decisions::{self, UNDECIDED};
use crate::files::{self, is_within};
use crate::notes::{Drill, Files, REPOSITORY, Task};
use std::path::Path;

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
        let newer = "If the book mentions it, this folder is out of date. See \"A newer workshop\" in the book.";
        Ok(task
            .ok_or(format!("there's no task called {name:?}. The tasks are {names}.\n{newer}"))?)
    }

    /// The coach's `starter`, `solution` or `checks` for this task.
    pub fn kept(&self, part: &str) -> Result<Files> {
        files::read(format!("coach/tasks/{}/{part}", self.name), "")
    }

    /// The solution's version of each optional file that the learner has left unwritten.
    pub fn skipped(&self) -> Result<Files> {
        let is_unwritten = |path: &str| {
            has_todo(&files::text(Path::new(&self.folder).join(path)).unwrap_or_default())
        };
        let mut ours = self.kept("solution")?;
        ours.retain(|path, _| self.optional.contains(path) && is_unwritten(path));
        Ok(ours)
    }

    pub fn hint(&self, number: &str) -> Result<String> {
        let (name, count) = (&self.name, self.hints.len());
        let number = number.parse().ok().filter(|number| (1..=count).contains(number));
        let number: usize = number.ok_or(format!("{name} has hints 1 to {count}"))?;
        let next_step = if number < count {
            format!("For another hint: cargo coach hint {name} {}", number + 1)
        } else {
            format!("For the answer: cargo coach solution {name}")
        };
        Ok(format!("Hint {number} of {count}: {}\n\n{next_step}", self.hints[number - 1]))
    }

    pub fn solution(&self) -> Result<String> {
        let name = &self.name;
        let mut text = String::new();
        if let Some(Drill { decision, why, .. }) = &self.drill {
            decisions::record_first(self, &UNDECIDED)?;
            text += &format!("The decision: cargo coach {decision} {name}\n\n{why}\n\n");
        }
        text += &format!("The finished files are in coach/tasks/{name}/solution.");
        let (starter, mut changed) = (self.kept("starter")?, self.kept("solution")?);
        changed.retain(|path, text| starter.get(path) != Some(text));
        for path in changed.keys() {
            text += &format!("\n  It changes {path}");
        }
        if !changed.is_empty() {
            // One that is copied by hand may keep its old time, and Cargo would overlook it.
            text += &format!("\nTo use one of them: cargo coach take {name} FILE");
        }
        Ok(text)
    }
}

fn has_todo(source: &str) -> bool {
    source.lines().any(|line| {
        let code = line.split_once("//").map_or(line, |(code, _comment)| code);
        code.contains("todo!(")
    })
}
