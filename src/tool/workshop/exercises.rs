//! An exercise is a chapter's real module and tests, with the core taken out.

use super::edits::replaced;
use super::notes::{self, Files, Mistakes, Needs, Task};
use super::package::{Package, SUPPORT, checks, engine_tests, manifest};
use super::package::{snapshot_file, sort_imports, support, using_solutions};
use super::task_folder::{Kind, TaskFolder};
use crate::tool::embedded;
use crate::tool::mistakes::Mistake;
use anyhow::{Context, Result, ensure};
use crab_cups::chapters::EngineInfo;
use serde::Deserialize;

/// An exercise's `task.toml`. Its folder may also have these:
///
/// - `given/`, which is laid over both the starter and the solution. The coach keeps its own copy
///   of any tests there.
/// - `starter/`, for any way in which the starter differs besides its `core`.
/// - `checks.rs`, the coach's tests of code that is not an engine. It runs those that are named
///   `plays_NAME`, `never_searches_NAME` or `any_size_NAME`.
/// - `mistakes/`, which is laid over the solution so that it can make the `mistakes`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// Its name in both `src/chapters` and `tests`.
    module: String,
    /// These are held to the rules.
    #[serde(default)]
    engines: Vec<Engine>,
    /// The `NAME` of each `plays_NAME` in `checks.rs`.
    #[serde(default)]
    played_by_checks: Vec<String>,
    /// What is replaced with `todo!()`.
    core: Vec<Region>,
    /// The files that may be left unwritten, and their snapshots. Their tests must start out ignored.
    #[serde(default)]
    optional: Vec<String>,
    /// For the book's table of exercises.
    you_write: String,
    brief: String,
    hints: Vec<String>,
    your_case: Option<YourCase>,
    your_snapshot: Option<YourSnapshot>,
    /// In place of those two: the learner writes every test, and they must catch these.
    #[serde(default)]
    mistakes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Engine {
    #[serde(rename = "type")]
    type_name: String,
    /// As for `--engine`.
    name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Region {
    file: String,
    region: String,
}

/// A case that the learner might add.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct YourCase {
    test: String,
    idea: String,
    /// The solution's `#[case]`.
    ours: String,
}

/// A test that the learner writes, and the name of the snapshot that it makes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct YourSnapshot {
    test: String,
    name: String,
}

const TESTS: &str = "tests/main.rs";

const DEPENDENCIES: &str = "[dependencies]\nsolutions.workspace = true\n\n\
    [dev-dependencies]\ninsta.workspace = true\nrstest.workspace = true\n";

impl Exercise {
    pub fn into_package(self, source: &TaskFolder) -> Result<Package> {
        source.allow_only(&["task.toml", "given", "starter", "checks.rs", "mistakes"])?;
        let name = source.name.clone();
        let mut solution = source.edited(&self.chapter_as_package(&name)?, "given")?;
        let mut starter = source.edited(&solution, "starter")?;
        for Region { file, region } in &self.core {
            replace_region(&mut starter, file, region, hollow_out)?;
        }
        let needs = if self.mistakes.is_empty() {
            self.leave_room_for_a_test(&mut starter, &mut solution)?
        } else {
            take_out_all_tests(&mut starter)?;
            Needs::AllTheTests(self.mistakes(source, &solution)?)
        };
        let checks = self.checks(source, &solution)?;

        let mut engines = self.played_by_checks;
        engines.extend(self.engines.into_iter().map(|engine| engine.type_name));
        let (folder, optional) = (format!("exercises/{name}"), self.optional);
        let task = Task { engines, optional, ..Task::new(name, folder, self.hints, needs) };
        Ok(Package { task, starter, solution, checks, change: vec![] })
    }

    /// The `ch04` of `ch04_deque`.
    fn chapter(&self) -> Result<&str> {
        let (chapter, _) =
            self.module.split_once('_').context("a module starts with its chapter")?;
        Ok(chapter)
    }

    fn chapter_as_package(&self, name: &str) -> Result<Files> {
        let module = &self.module;
        let mut sources = embedded::folder(&format!("src/chapters/{module}"))?;
        let top = match sources.remove("mod.rs") {
            Some(text) => text,
            None => embedded::text(&format!("src/chapters/{module}.rs"))?,
        };
        let quiet =
            "#![allow(dead_code, unused_imports)] // Your solution need not use all of ours.";
        sources.insert("lib.rs".into(), format!("{quiet}\n{top}"));
        let mut package = Files::new();
        for (path, text) in sources {
            package.insert(format!("src/{path}"), using_solutions(&text));
        }

        let tests = embedded::text(&format!("tests/{module}.rs"))?;
        let mut tests =
            using_solutions(&tests.replace(&format!("crab_cups::chapters::{module}"), name));
        if tests.contains("crate::support") {
            tests.insert_str(0, "mod support;\n\n");
            package.insert(SUPPORT.into(), support("solutions::chapters")?);
        }
        package.insert(TESTS.into(), sort_imports(&tests));

        // Snapshots are named after their chapter, as in `ch04_deque_trace`.
        for file in embedded::folder("snapshots")?.into_keys() {
            if file.starts_with(self.chapter()?) {
                let text = embedded::snapshot(file.trim_end_matches(".snap"))?;
                package.insert(format!("snapshots/{file}"), snapshot_file(&text));
            }
        }
        package.insert("Cargo.toml".into(), manifest(name, DEPENDENCIES));
        package.insert("README.md".into(), self.readme(name));
        Ok(package)
    }

    fn readme(&self, name: &str) -> String {
        let own_test = self.your_case.as_ref().map_or(String::new(), |YourCase { idea, .. }| {
            format!(
                "Then add a test of your own, or a `#[case]` in `{TESTS}`. One idea: {idea}.\n\n"
            )
        });
        format!(
            "# {name}\n\n```sh\ncargo test -p {name}\n```\n\n{}\n\n{own_test}\
             To see what your own `println!`s print, add `-- --nocapture` to the command.\n\n\
             Stuck? `cargo coach hint {name}`. Finished? `cargo coach check {name}`.\n",
            self.brief.trim(),
        )
    }

    fn leave_room_for_a_test(&self, starter: &mut Files, solution: &mut Files) -> Result<Needs> {
        let YourCase { test, idea, ours } =
            self.your_case.as_ref().context("it needs `your_case` or `mistakes`")?;
        put_above(test, &format!("// Your turn: add a case, such as one for {idea}."), starter)?;
        put_above(test, ours, solution)?;
        let mut added_by_solution = 1;

        if let Some(YourSnapshot { test, name }) = &self.your_snapshot {
            let invitation = format!(
                "// Your turn: write a test that snapshots the ten-move trace as \"{name}\"."
            );
            replace_region(starter, TESTS, &format!("fn {test}"), |_| invitation.clone())?;
            starter.remove(&format!("snapshots/{name}.snap")).context("the snapshot is missing")?;
            added_by_solution += 1;
        }
        Ok(Needs::OwnTest { added_by_solution })
    }

    fn mistakes(&self, folder: &TaskFolder, solution: &Files) -> Result<Mistakes> {
        ensure!(folder.has("mistakes"), "it needs code that makes its `mistakes`");
        let mut source = folder.edited(solution, "mistakes")?;
        source.retain(|path, _| path.starts_with("src/"));
        let mut list = Vec::new();
        for name in self.mistakes.clone() {
            let Mistake { symptom, cause, .. } = Mistake::named(&name)?;
            list.push(notes::Mistake { name, symptom: symptom.clone(), cause: cause.clone() });
        }
        Ok(Mistakes { source, list })
    }

    fn checks(&self, source: &TaskFolder, solution: &Files) -> Result<Files> {
        let mut tests = source.text("checks.rs").unwrap_or_default();
        for Engine { type_name, name } in &self.engines {
            let info =
                EngineInfo::named(name).with_context(|| format!("there is no engine {name}"))?;
            tests += &engine_tests(&source.name, type_name, info);
        }
        let is_chapter_1 = self.module == "ch01_rules";
        let chapter_1 = if is_chapter_1 { &source.name } else { "solutions::chapters::ch01_rules" };
        let mut checks = checks(solution, chapter_1, &tests)?;
        // As modules they would have other names than the learner's copies have.
        for given in source.files_in("given/tests").into_values() {
            checks.entry("main.rs".into()).or_default().push_str(&given);
        }
        Ok(checks)
    }
}

/// Every exercise, as Markdown for the book.
pub fn table_of_exercises() -> Result<String> {
    let mut table = "| command | you write | chapter |\n|---|---|---|".to_string();
    for folder in Kind::Exercises.folders()? {
        let exercise: Exercise = folder.table()?;
        let number: u32 = exercise.chapter()?.trim_start_matches("ch").parse()?;
        let link = format!("[{number}]({}.md)", exercise.module.replace('_', "-"));
        table +=
            &format!("\n| `cargo test -p {}` | {} | {link} |", folder.name, exercise.you_write);
    }
    Ok(table)
}

fn put_above(test: &str, line: &str, files: &mut Files) -> Result<()> {
    let signature = format!("fn {test}(");
    files.insert(
        TESTS.into(),
        replaced(&files[TESTS], &signature, &format!("{line}\n{signature}"))?,
    );
    Ok(())
}

fn take_out_all_tests(starter: &mut Files) -> Result<()> {
    let (imports, _) = starter[TESTS].split_once("\n#[").context("there are no tests")?;
    let quiet = "#![allow(unused_imports)] // They are for the tests that you will write.";
    starter.insert(TESTS.into(), format!("{quiet}\n\n{imports}"));
    starter.retain(|path, _| !path.ends_with(".snap"));
    Ok(())
}

fn replace_region(
    files: &mut Files,
    path: &str,
    name: &str,
    with: impl Fn(&[&str]) -> String,
) -> Result<()> {
    let text = files.get_mut(path).with_context(|| format!("there is no {path}"))?;
    let lines: Vec<&str> = text.lines().collect();
    let region = &lines[embedded::region(&lines, name)?];
    *text = replaced(text, &region.join("\n"), &with(region))?;
    Ok(())
}

/// Keeps a function's signature and the comments in its body, which name the steps to write.
fn hollow_out(region: &[&str]) -> String {
    let signature = region.iter().position(|line| line.contains("fn ") && line.ends_with('{'));
    let (head, body, tail) = match signature {
        Some(at) => {
            (&region[..=at], &region[at + 1..region.len() - 1], &region[region.len() - 1..])
        }
        None => (&region[..0], region, &region[..0]),
    };
    let todo = format!("{}todo!()", &body[0][..body[0].len() - body[0].trim_start().len()]);
    let comments: Vec<&str> =
        body.iter().copied().filter(|line| line.trim_start().starts_with("//")).collect();
    let semicolon = if signature.is_some() { "" } else { ";" };
    [head, &comments, &[&(todo + semicolon)], tail].concat().join("\n")
}
