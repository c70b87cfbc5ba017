//! The commands that replace a learner's files. Whatever they replace goes to `attic`.
//!
//! Cargo rebuilds only what is newer than its last build, and a file that is moved keeps its time.
//! So every file that these commands put in a task is written afresh.

use crate::Result;
use crate::decisions::{self, UNDECIDED};
use crate::files::{self, is_within};
use crate::notes::{REPOSITORY, Task};
use std::fs;
use std::path::{Path, PathBuf};

pub fn reset(task: &Task, here: &Path) -> Result<String> {
    let name = &task.name;
    decisions::record(task, &UNDECIDED)?;
    if task.folder == REPOSITORY {
        return Ok(format!("{name} is undecided again. The repository hasn't been touched."));
    }
    let place = new_place(task);
    if Path::new(&task.folder).exists() {
        move_contents(task.folder.as_ref(), place.as_ref(), here)?;
    }
    files::write(&task.folder, &task.kept("starter")?)?;
    Ok(format!("{name} is back at its starting point.{}", way_back(task, &place)))
}

/// Puts a file or a folder of the solution in place of the learner's.
pub fn take(task: &Task, part: &str) -> Result<String> {
    let mut taken = task.kept("solution")?;
    taken.retain(|path, _| Path::new(path).starts_with(part));
    if taken.is_empty() {
        return Err(format!("coach/tasks/{}/solution has no {part:?}", task.name).into());
    }
    decisions::record_first(task, &UNDECIDED)?;
    let place = new_place(task);
    for (path, text) in taken {
        replace(task, path.as_ref(), text.as_bytes(), &place)?;
    }
    Ok(format!("You now have the solution's {part}.{}", way_back(task, &place)))
}

pub fn restore_latest(task: &Task) -> Result<String> {
    let number = last_number(task).ok_or(format!("`attic` has nothing from {}", task.name))?;
    let place = place(task, number);
    restore(task, place.as_ref(), &place)
}

/// `typed` is a folder in the attic, or the task's own folder in another workshop.
pub fn restore_from(task: &Task, typed: &str, here: &Path) -> Result<String> {
    let folder = [here.join(typed), PathBuf::from(typed)].into_iter().find(|it| it.is_dir());
    let folder = folder.ok_or(format!("there's no folder {typed}"))?.canonicalize()?;
    let name = &task.name;
    if !folder.ends_with(name) && number_of(task, &folder).is_none() {
        let examples = format!("attic/{name}-1, or the folder {name} in another workshop");
        return Err(
            format!("{typed} isn't an attempt at {name}. Try one such as {examples}").into()
        );
    }
    restore(task, &folder, typed)
}

fn restore(task: &Task, folder: &Path, shown: &str) -> Result<String> {
    let mut paths = files_under(folder)?;
    // Another workshop's would describe the task as it was there.
    paths.retain(|path| path != Path::new("README.md"));
    if paths.is_empty() {
        return Err(format!("{shown} has nothing to restore").into());
    }
    let place = new_place(task);
    for path in paths {
        let source = folder.join(&path);
        let (bytes, permissions) = (fs::read(&source)?, source.metadata()?.permissions());
        replace(task, &path, &bytes, &place)?;
        fs::set_permissions(Path::new(&task.folder).join(path), permissions)?;
    }
    Ok(format!("{} has the files from {shown} again.{}", task.name, way_back(task, &place)))
}

/// Writes one file of a task, once any that is in its way has been moved to `place`.
fn replace(task: &Task, path: &Path, bytes: &[u8], place: &str) -> Result<()> {
    let file = Path::new(&task.folder).join(path);
    if file.symlink_metadata().is_ok() {
        move_file(&file, &Path::new(place).join(path))?;
    }
    files::update(&file, bytes)
}

fn way_back(task: &Task, place: &str) -> String {
    if !Path::new(place).exists() {
        return String::new();
    }
    format!(
        "\nYour version is in {place}. To get it back: cargo coach restore {} {place}",
        task.name
    )
}

fn place(task: &Task, number: u32) -> String {
    format!("attic/{}-{number}", task.name)
}

fn new_place(task: &Task) -> String {
    place(task, last_number(task).unwrap_or(0) + 1)
}

fn last_number(task: &Task) -> Option<u32> {
    let places = fs::read_dir("attic").ok()?.flatten();
    places.filter_map(|place| number_of(task, &place.path())).max()
}

/// The 2 of `attic/ch04-2`.
fn number_of(task: &Task, place: &Path) -> Option<u32> {
    let (name, number) = place.file_name()?.to_str()?.rsplit_once('-')?;
    if name == task.name { number.parse().ok() } else { None }
}

/// Unlike `files::list`, this has hidden files, since a reset puts those in the attic too.
fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_file() {
            paths.push(name);
        } else if entry.file_type()?.is_dir() && name != Path::new("target") {
            paths.extend(files_under(&entry.path())?.iter().map(|path| name.join(path)));
        }
    }
    Ok(paths)
}

/// Files are moved one by one, because Windows will not rename a folder that an editor is watching.
/// The folder itself stays, and so does each on the way to `here`, since a shell is standing in it.
fn move_contents(from: &Path, to: &Path, here: &Path) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if entry.file_type()?.is_dir() {
            move_contents(&from, &to, here)?;
            if !is_within(here, &from) {
                // It is empty, so it does no harm if it has to stay.
                let _ = fs::remove_dir(&from);
            }
        } else {
            move_file(&from, &to)?;
        }
    }
    Ok(())
}

fn move_file(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.with_file_name(""))?;
    fs::rename(from, to).map_err(|error| {
        let advice = "Close whatever has it open, and try again. The rest is safe in `attic`.";
        format!("can't move {}: {error}\n{advice}", from.display()).into()
    })
}
