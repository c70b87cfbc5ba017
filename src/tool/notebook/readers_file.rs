//! Where a reader finds each of our files, so that a listing's caption names the one that they have.

use crate::tool::embedded;
use crate::tool::workshop::using_solutions;

/// Chapters 9 to 11 each have a project of their own. These are the starts of our paths and theirs.
const PROJECTS: [(&str, &str); 7] = [
    ("src/chapters/ch09_visits/slow.rs", "src/lib.rs"),
    ("src/chapters/ch09_visits/finished.rs", "src/lib.rs"),
    ("src/chapters/ch10_weather/slow/", "src/"),
    ("src/chapters/ch10_weather/finished/", "src/"),
    ("src/chapters/ch11_pinch/slow/", "src/"),
    ("src/chapters/ch11_pinch/finished/", "src/"),
    ("src/chapters/ch11_pinch/tests/", "tests/"),
];

/// The caption and the text for a listing of our file at `path`.
pub fn as_the_reader_has_it(path: &str, text: &str) -> (String, String) {
    if let Some(theirs) = in_an_exercise(path) {
        return (theirs, using_solutions(text));
    }
    let caption = match in_a_project(path).or_else(|| in_a_lab(path)) {
        Some(theirs) => theirs,
        None if path.starts_with("src/chapters/") => format!("solutions/{path}"),
        None => format!("In the checkout: {path}"),
    };
    (caption, text.into())
}

/// A chapter's module, tests and snapshots all have names that start like `ch04_`.
fn in_an_exercise(path: &str) -> Option<String> {
    let (name, file) = if let Some(module) = path.strip_prefix("src/chapters/") {
        match module.split_once('/') {
            None | Some((_, "mod.rs")) => (module, "src/lib.rs".into()),
            Some((_, file)) => (module, format!("src/{file}")),
        }
    } else if let Some(module) = path.strip_prefix("tests/") {
        (module, "tests/main.rs".into())
    } else {
        (path.strip_prefix("snapshots/")?, path.to_string())
    };
    let (chapter, _) = name.split_once('_')?;
    embedded::under(&format!("book/workshop/tasks/exercises/{chapter}")).next()?;
    Some(format!("exercises/{chapter}/{file}"))
}

fn in_a_project(path: &str) -> Option<String> {
    PROJECTS.iter().find_map(|(ours, theirs)| Some(format!("{theirs}{}", path.strip_prefix(ours)?)))
}

fn in_a_lab(path: &str) -> Option<String> {
    let (lab, rest) = path.strip_prefix("book/workshop/tasks/labs/")?.split_once('/')?;
    let file = rest.strip_prefix("solution/").or(rest.strip_prefix("starter/"))?;
    Some(format!("exercises/{lab}/{file}"))
}
