//! Which code a benchmark runs: its function, whatever that names, whatever those name, and so on.
//!
//! Names are matched as words, which can take in too much, but leaves nothing out.

use regex::Regex;
use std::collections::HashSet;

/// The list names every engine, though a result runs only one. No benchmark times the others.
const LEFT_OUT: [&str; 5] = [
    "src/chapters/engines.rs",
    "src/chapters/ch09",
    "src/chapters/ch1",
    "src/chapters/optimisations",
    "benches/record.rs",
];

/// No benchmark prints, so rewording a message changes no result. Our own imports only lead to items.
const UNTIMED: [&str; 5] =
    ["impl fmt::Display", "pub use ", "use crate", "use super", "use crab_cups"];

/// A function, type, `impl` or the like, from the left margin of rustfmt's output.
pub struct Item {
    pub file: String,
    pub name: String,
    is_public: bool,
    /// Without comment lines or layout.
    code: String,
    words: HashSet<String>,
}

pub fn items(files: impl Iterator<Item = (String, String)>) -> Vec<Item> {
    let head = r"(?m-u)^(pub(?:\(\w+\))? )?(?:(impl)(?:<[ -~]*?>)? (?:[ -~]* for )?|(?:const )?[\w!]+ )(\w+)";
    let head = Regex::new(head).expect("the pattern is valid");
    let goes_on = |above: &&str, line: &&str| {
        let is_at_margin = line.starts_with(|c: char| c.is_alphabetic() || c == '#');
        !is_at_margin || above.ends_with(']') || *line == "where"
    };
    let mut items = Vec::new();
    for (file, text) in files.filter(|(file, _)| !LEFT_OUT.iter().any(|it| file.starts_with(it))) {
        let lines =
            Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//")));
        let is_timed = |code: &String| !UNTIMED.iter().any(|start| code.starts_with(start));
        for code in lines.chunk_by(goes_on).map(|lines| lines.join("\n")).filter(is_timed) {
            let Some(found) = head.captures(&code) else { continue };
            let (name, is_public) = (found[3].to_string(), found.get(1).or(found.get(2)).is_some());
            let words = code.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from);
            let (words, code) = (words.collect(), code.split_whitespace().collect());
            items.push(Item { file: file.clone(), name, is_public, code, words });
        }
    }
    items
}

/// The code of the items that `is_root` picks, and of all that they lead to.
pub fn reached(items: &[Item], is_root: impl Fn(&Item) -> bool) -> String {
    let (mut to_visit, mut unreached): (Vec<&Item>, Vec<&Item>) =
        items.iter().partition(|item| is_root(item));
    let mut code = Vec::new();
    while let Some(from) = to_visit.pop() {
        code.push(from.code.as_str());
        to_visit.extend(unreached.extract_if(.., |to| leads_to(from, to)));
    }
    code.sort();
    code.concat()
}

fn leads_to(from: &Item, to: &Item) -> bool {
    let (is_named, is_beside) = (from.words.contains(&to.name), to.file == from.file);
    let may_import =
        to.is_public && (to.file.starts_with("src/") || from.file.starts_with("benches/"));
    // An import from another crate, such as `std`, decides what a name means in its file.
    if to.code.starts_with("use") { is_beside } else { is_named && (is_beside || may_import) }
}

#[cfg(test)]
mod tests;
