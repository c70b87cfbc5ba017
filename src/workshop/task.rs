//! What an exercise and a drill have in common: a package, and the coach's notes on it.

use super::Files;
use crate::embedded;
use anyhow::Result;

pub struct Task {
    pub name: String,
    /// `exercises` or `drills`.
    pub kind: &'static str,
    pub starter: Files,
    pub solution: Files,
    pub hints: Vec<String>,
    /// Rust statements that hold the package to the rules, with the help of `verdict.rs.in`.
    pub check: String,
    /// Small files for the coach, by name: `decision`, `why`, `needs`.
    pub notes: Vec<(&'static str, String)>,
}

impl Task {
    pub fn add_to(self, files: &mut Files) -> Result<()> {
        let Task { name, kind, .. } = &self;
        let notes = format!("coach/tasks/{name}");
        let places = [
            (format!("{kind}/{name}"), &self.starter),
            (format!("{notes}/starter"), &self.starter),
            (format!("{notes}/solution"), &self.solution),
        ];
        for (place, package) in places {
            files.extend(
                package.iter().map(|(path, text)| (format!("{place}/{path}"), text.clone())),
            );
        }
        let verdict =
            embedded::text("src/workshop/verdict.rs.in")?.replace("{{check}}", &self.check);
        files.insert(format!("{notes}/verdict.rs"), verdict);
        files.insert(format!("{notes}/hints.txt"), self.hints.join("\n") + "\n");
        files.extend(
            self.notes.into_iter().map(|(note, text)| (format!("{notes}/{note}.txt"), text + "\n")),
        );
        Ok(())
    }
}

pub fn manifest(name: &str, dependencies: &str) -> String {
    format!(
        "[package]\nname = \"{name}\"\nedition.workspace = true\nrust-version.workspace = true\nautotests = false\n\n\
         [lib]\ntest = false\ndoctest = false\n\n[[test]]\nname = \"tests\"\npath = \"tests/main.rs\"\n\n{dependencies}"
    )
}

/// A statement for [`Task::check`], given the paths of chapter 1's module and of an engine.
pub fn check_engine(rules: &str, engine: &str) -> String {
    format!(
        "    check(|labeling, cups, moves| {{\n        use {rules}::Engine;\n        \
         let mut game = {engine}::start(&labeling.parse().unwrap(), cups).ok()?;\n        \
         game.play(moves);\n        Some(game.circle())\n    }});\n"
    )
}

pub fn snapshot_file(text: &str) -> String {
    format!("---\nsource: tests/main.rs\n---\n{text}")
}
