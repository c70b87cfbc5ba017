//! Each reason for which a task may not be done. `wording.rs` puts them into words.

use crate::Result;
use crate::notes::Mistake;
use crate::program::Failure;
use crate::snapshots::Difference;
use std::fmt;

/// Some of what a compiler or a test printed.
pub type Lines = Vec<String>;

/// A check returns one as its error.
#[derive(Debug)]
pub enum Objection {
    // Building the task.
    DoesNotCompile { error: Lines },
    ChecksDoNotFit { error: Lines },
    OnlyTheCopyFails { error: Lines },
    CargoCannotBuild { error: Lines },
    CannotList { source: String, failure: Failure },

    // The coach's own tests.
    CheckDidNotStart { engine: String, evidence: Lines },
    FailsSmallGame { engine: String, moment: Moment, failure: Failure },
    FailsShuffledMillion { tested: String, failure: Failure },
    FailsAtAnotherSize { tested: String, failure: Failure },
    FailsBooksTest { test: String, failure: Failure },
    PrintsWrongText { path: String, difference: Difference },
    PrintsVaryingText { path: String },

    // The learner's tests and snapshots.
    FailsYourTest { test: String, failure: Failure },
    FailsOnlyForTheCoach { test: String, evidence: Lines },
    FailsCargoTest { evidence: Lines },
    SnapshotShared { path: String, first: String, second: String },
    SnapshotVaries { path: String },
    SnapshotDiffers { path: String, difference: Difference },
    SnapshotNotAccepted { path: String },
    SnapshotUntested { path: String, first_line: String },
    NoTestOfYourOwn { supplied: usize, passing: usize, ignored: Vec<String> },
    MistakesMissed { caught: usize, all: usize, first_missed: Mistake, uncounted: Vec<Uncounted> },
    BugMissed { advice: String },
    CannotPutBugBack,

    // Labs.
    BehaviourChanged { evidence: Lines },
    TooMuchWork { evidence: Lines },
    GrowsTooFast { evidence: Lines },
    LabCheckEndedEarly { check: String, evidence: Lines },
    FailsLabCheck { check: String, failure: Failure },
    NoRegressionTest,
    DoesNotCompileWithOriginal { error: Lines },
    StillRunningOnOriginal { test: String },

    // Benchmarks.
    NoBenchmark { source: String, has_criterion_main: bool },
    FailsBenchmark { benchmark: String, failure: Failure },
    KeepsItsOwnTime { benchmark: String },
    TimesNoMoves { benchmark: String },
    TimesTooFewMoves { engine: String, wanted: u64, most: u64 },
}

/// How far a game had got. Move 0 is the setting up.
#[derive(Debug, serde::Deserialize)]
pub struct Moment {
    pub labeling: String,
    pub cups: u32,
    pub move_number: u32,
}

/// Tests that can say nothing about a mistake in the coach's engine.
#[derive(Debug)]
pub enum Uncounted {
    OutsideTests { test: String },
    DoesNotCompile { source: String },
    FailsControl { test: String },
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

impl std::error::Error for Objection {}

impl Objection {
    /// Ends a check.
    pub fn raise<T>(self) -> Result<T> {
        Err(self.into())
    }
}

/// Parts a check's objection from the coach's own failures, which are no verdict on anything.
pub fn outcome<T>(check: Result<T>) -> Result<std::result::Result<T, Objection>> {
    match check {
        Ok(value) => Ok(Ok(value)),
        Err(error) => Ok(Err(*error.downcast()?)),
    }
}
