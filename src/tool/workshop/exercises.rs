//! An exercise is a chapter's real module and tests, with the core taken out.

use super::edits::{patched, replaced};
use super::notes::{Files, Mistakes, Needs, Task};
use super::package::{
    Package, SUPPORT, checks, engine_tests, manifest, snapshot_file, sort_imports, support,
};
use super::task_folder::TaskFolder;
use crate::tool::embedded::{self, folder};
use crate::tool::mistakes::Mistake;
use anyhow::{Context, Result, bail, ensure};
use crab_cups::chapters::ENGINES;
use serde::Deserialize;

/// One table of `exercises.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    module: String,
    /// The module's engine types, in the order of `ENGINES`.
    engines: Vec<String>,
    /// For code that is not an engine: a file of tests to add to `rules.rs.in`.
    checks: Option<String>,
    /// Each is a file of the package, and the region of it to replace with `todo!()`.
    core: Vec<(String, String)>,
    /// Any other way in which the starter differs, as a diff for each file.
    #[serde(default)]
    edits: Files,
    #[serde(default)]
    optional: Vec<String>,
    /// A test that counts allocations, and so is given a file to itself.
    guard: Option<String>,
    brief: String,
    /// The test to which the learner might add a case, what that case could try, and the solution's.
    your_case: Option<(String, String, String)>,
    /// In place of that: the learner writes every test, and they must catch these.
    mistakes: Option<Mistakes>,
    /// A test that the learner writes, and the snapshot that it creates.
    your_snapshot: Option<(String, String)>,
    hints: Vec<String>,
}

const TESTS: &str = "tests/main.rs";

const DEPENDENCIES: &str = "[dependencies]\nsolutions.workspace = true\n\n\
    [dev-dependencies]\ninsta.workspace = true\nrstest.workspace = true\n";

impl Exercise {
    pub fn into_package(mut self, source: &TaskFolder) -> Result<Package> {
        let name = source.name.clone();
        let mut solution = self.finished_package(&name)?;
        let mut starter = solution.clone();
        let needs = self.leave_room_for_tests(&mut starter, &mut solution)?;
        for (path, region) in &self.core {
            replace_region(&mut starter, path, region, hollow_out)?;
        }
        for (path, diff) in &self.edits {
            let text = starter.get_mut(path).with_context(|| format!("there is no {path}"))?;
            *text = patched(text, diff)?;
        }
        if let Some((test, snapshot)) = &self.your_snapshot {
            let task = format!(
                "// Your turn: write a test that snapshots the ten-move trace as \"{snapshot}\"."
            );
            replace_region(&mut starter, TESTS, test, |_| task.clone())?;
            starter
                .remove(&format!("snapshots/{snapshot}.snap"))
                .context("the snapshot is missing")?;
        }

        let infos: Vec<_> =
            ENGINES.iter().filter(|it| it.source.starts_with(&self.module)).collect();
        ensure!(infos.len() == self.engines.len(), "{name} must list each engine of its module");
        let engines = self.engines.iter().zip(infos);
        let mut tests: String =
            engines.map(|(engine, info)| engine_tests(&name, engine, info)).collect();
        if let Some(file) = &self.checks {
            tests += &embedded::text(&format!("src/tool/workshop/{file}"))?;
        }
        let (mut checks, engines) = if self.module == "ch01_rules" {
            (checks(&solution, &name, &tests)?, vec!["choose_destination".to_string()])
        } else {
            (checks(&solution, "solutions::chapters::ch01_rules", &tests)?, self.engines)
        };
        checks.entry("main.rs".into()).and_modify(|main| main.extend(self.guard));
        let (folder, optional) = (format!("exercises/{name}"), self.optional);
        let task = Task { engines, optional, ..Task::new(name, folder, self.hints, needs) };
        Ok(Package { task, starter, solution, checks, change: vec![] })
    }

    fn leave_room_for_tests(&mut self, starter: &mut Files, solution: &mut Files) -> Result<Needs> {
        let tests = solution[TESTS].clone();
        if let Some(mut mistakes) = self.mistakes.take() {
            let (imports, _) = tests.split_once("\n#[").context("there are no tests")?;
            let quiet = "#![allow(unused_imports)] // They are for the tests that you will write.";
            starter.insert(TESTS.into(), format!("{quiet}\n\n{imports}"));
            starter.retain(|path, _| !path.ends_with(".snap"));
            for name in &mistakes.names {
                let Mistake { symptom, cause, .. } = Mistake::named(name)?;
                mistakes.accounts.push(format!("{symptom}\n{cause}"));
            }
            return Ok(Needs::AllTheTests(mistakes));
        }
        let Some((test, idea, case)) = &self.your_case else { bail!("it needs `your_case`") };
        let marker = &format!("fn {test}(");
        let invitation = &format!("// Your turn: add a case, such as one for {idea}.");
        for (files, line) in [(starter, invitation), (solution, case)] {
            files.insert(TESTS.into(), replaced(&tests, marker, &format!("{line}\n{marker}"))?);
        }
        let written = self.core.iter().map(|(_, region)| region.replace("fn ", "")).collect();
        let suggested = case.split([':', '(']).nth(2).context("the case needs a name")?.into();
        Ok(Needs::OwnTest { written, suggested })
    }

    fn finished_package(&self, name: &str) -> Result<Files> {
        let module = &self.module;
        let sources = match embedded::text(&format!("src/chapters/{module}.rs")) {
            Ok(text) => Files::from([("mod.rs".to_string(), text)]),
            Err(_) => folder(&format!("src/chapters/{module}"))?,
        };
        let mut package = Files::new();
        for (path, text) in sources {
            let text = text.replace("crate::chapters", "solutions::chapters");
            let path = format!("src/{}", path.replace("mod.rs", "lib.rs"));
            package.insert(path, text.replace("crab_cups::", "solutions::"));
        }
        let quiet =
            "#![allow(dead_code, unused_imports)] // Your solution need not use all of ours.\n";
        package.entry("src/lib.rs".into()).and_modify(|text| text.insert_str(0, quiet));

        let mut tests = embedded::text(&format!("tests/{module}.rs"))?
            .replace(&format!("crab_cups::chapters::{module}"), name)
            .replace("crab_cups::", "solutions::");
        if tests.contains("crate::support") {
            tests.insert_str(0, "mod support;\n\n");
            package.insert(SUPPORT.into(), support("solutions::chapters")?);
        }
        package.insert(TESTS.into(), sort_imports(&tests));

        for path in folder("snapshots")?.into_keys().filter(|path| path.starts_with(name)) {
            let text = embedded::snapshot(path.trim_end_matches(".snap"))?;
            package.insert(format!("snapshots/{path}"), snapshot_file(&text));
        }
        let mut manifest = manifest(name, DEPENDENCIES);
        if let Some(guard) = &self.guard {
            package.insert("tests/guard.rs".into(), guard.clone());
            manifest += "dhat.workspace = true\n";
        }
        package.insert("Cargo.toml".into(), manifest);
        package.insert("README.md".into(), self.readme(name));
        Ok(package)
    }

    fn readme(&self, name: &str) -> String {
        let own_test = self.your_case.as_ref().map_or(String::new(), |(_, idea, _)| {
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
