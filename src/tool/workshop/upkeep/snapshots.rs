//! Which versions of a project are run, and where their snapshots are stored.

use super::checkout::Checkout;
use super::runner::Runner;
use crate::tool::workshop::base::{self, Base, CUPS, Engine, PINCH, without_snapshots};
use crate::tool::workshop::commit::{Commit, changes, deletions};
use crate::tool::workshop::drills::{Drill, Tests};
use crate::tool::workshop::notes::Files;
use crate::tool::workshop::task_folder::{DELETED, TaskFolder};
use anyhow::{Context, Result, ensure};

pub struct Taker<'a, 'out> {
    pub runner: Runner,
    pub checkout: &'a mut Checkout<'out>,
}

pub struct OfBase {
    pub snapshots: Files,
    pub has_changed: bool,
}

impl Taker<'_, '_> {
    pub fn cups(&mut self) -> Result<OfBase> {
        let project = base::cups("drill", Engine::default())?;
        self.store_base(&CUPS, self.runner.on_cups(&project).context(CUPS.folder)?)
    }

    pub fn pinch(&mut self) -> Result<OfBase> {
        let project = self.relocked_pinch()?;
        self.store_base(&PINCH, self.runner.on_pinch(&project).context(PINCH.folder)?)
    }

    pub fn drill(&mut self, source: &TaskFolder, of_base: &Files) -> Result<()> {
        let run = |package: &Files, which: &str| {
            self.runner.on_cups(package).with_context(|| format!("{}, {which}", source.path))
        };
        let drill: Drill = source.table()?;
        let code = without_snapshots(&drill.before(source)?);
        let mut taken = Taken::default();
        let mut stored = of_base;
        if source.has("before") {
            taken.before = run(&code, "before the commit")?;
            stored = &taken.before;
        }
        let commit = Commit::on(&CUPS, CUPS.with_snapshots(&code, stored), source)?;

        let printed = run(&commit.edited, "with the commit")?;
        let is_green = CUPS.with_snapshots(&commit.edited, &printed) == commit.edited;
        ensure!(
            drill.tests == Tests::Pass || !is_green,
            "{}/task.toml says that the tests fail, but they pass",
            source.path
        );
        if drill.tests != Tests::Vary {
            taken.commit = changes(stored, &printed);
        }
        if source.has("bug") {
            taken.fixed = changes(stored, &run(&commit.solution, "once fixed")?);
        }
        self.store(source, &taken)
    }

    pub fn pull(&mut self, source: &TaskFolder, of_base: &Files) -> Result<()> {
        let run = |project: &Files, which: &str| {
            self.runner.on_pinch(project).with_context(|| format!("{}, {which}", source.path))
        };
        let code = without_snapshots(&self.relocked_pinch()?);
        let commit = Commit::on(&PINCH, PINCH.with_snapshots(&code, of_base), source)?;

        // The author has deleted each snapshot that no test takes, as `--unreferenced delete` does.
        let to_store = |printed: Files| {
            let mut stored = changes(of_base, &printed);
            for name in deletions(of_base, &printed) {
                stored.insert(format!("{name}{DELETED}"), String::new());
            }
            stored
        };
        let mut taken =
            Taken { commit: to_store(run(&commit.edited, "with the commit")?), ..Taken::default() };
        if source.has("bug") {
            taken.fixed = to_store(run(&commit.solution, "once fixed")?);
        }
        self.store(source, &taken)
    }

    fn relocked_pinch(&self) -> Result<Files> {
        let mut project = base::pinch()?;
        project.insert("Cargo.lock".into(), self.runner.locks.pinch.clone());
        Ok(project)
    }

    fn store_base(&mut self, base: &Base, snapshots: Files) -> Result<OfBase> {
        let folder = format!("{}/{}", base.folder, base.snapshots);
        let has_changed = self.checkout.store_snapshots(&folder, &snapshots)?;
        Ok(OfBase { snapshots, has_changed })
    }

    fn store(
        &mut self,
        source: &TaskFolder,
        Taken { before, commit, fixed }: &Taken,
    ) -> Result<()> {
        for (part, snapshots) in [("before", before), ("commit", commit), ("fixed", fixed)] {
            self.checkout
                .store_snapshots(&format!("{}/snapshots/{part}", source.path), snapshots)?;
        }
        Ok(())
    }
}

/// The three folders in a task's `snapshots`.
#[derive(Default)]
struct Taken {
    before: Files,
    commit: Files,
    fixed: Files,
}
