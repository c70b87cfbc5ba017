//! The format of `coach/tasks.json`, and of a drill's `change.json`.
//! The program that writes the workshop uses this file too.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Text by path, with `/` between folders and `\n` between lines on every system.
pub type Files = BTreeMap<String, String>;

/// The folder of the repository that the pull requests share.
pub const REPOSITORY: &str = "pull-requests";

/// An exercise or a drill. A pull request is a drill whose folder is [`REPOSITORY`].
#[derive(Deserialize, Serialize)]
pub struct Task {
    pub name: String,
    pub folder: String,
    pub hints: Vec<String>,
    /// The types that are held to the rules.
    pub engines: Vec<String>,
    /// The files that may be left unwritten, and the snapshots that may go untested.
    pub optional: Vec<String>,
    pub needs: Needs,
    pub drill: Option<Drill>,
}

#[derive(Deserialize, Serialize)]
pub struct Drill {
    pub message: String,
    pub decision: Decision,
    pub why: String,
    /// Whether a right decision leaves the learner a bug to fix, or a snapshot to accept.
    pub has_work_after: bool,
}

/// One file of a drill's commit, whole, with its lines from before and after.
#[derive(Clone, Deserialize, Serialize)]
pub struct ChangedFile {
    pub path: String,
    /// It is a snapshot that the commit left alone, and that insta now offers to change.
    pub is_pending: bool,
    pub lines: Vec<Line>,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Line {
    /// Its numbers. One that was added has no old number, and one that was removed no new one.
    pub old: Option<usize>,
    pub new: Option<usize>,
    /// Its text in pieces, each marked if it is among the words that changed.
    pub pieces: Vec<(bool, String)>,
    pub is_same_but_for_spacing: bool,
    /// A reviewer who points at it has found the bug.
    pub shows_bug: bool,
    /// It is correct, and `shows_bug` is set only because a line is missing next to it.
    pub is_beside_gap: bool,
}

impl Line {
    pub fn sign(&self) -> char {
        match (self.old, self.new) {
            (None, _) => '+',
            (_, None) => '-',
            _ => ' ',
        }
    }

    pub fn text(&self) -> String {
        self.pieces.iter().map(|(_, piece)| piece.as_str()).collect()
    }
}

/// About the commit. "Accept" and "reject" are insta's words, and are about a snapshot.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    Merge,
    SendBack,
}

impl std::fmt::Display for Decision {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(if *self == Decision::Merge { "merge" } else { "send-back" })
    }
}

/// What the learner must add, beyond code that is right.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Needs {
    Nothing,
    /// One more passing test than was supplied, which is the solution's tests less those that it adds.
    OwnTest {
        added_by_solution: usize,
    },
    /// No test is given, and the learner's must catch each of these.
    AllTheTests(Mistakes),
    /// The same results from a slow program, with less work, and a performance regression test.
    LessWork,
    /// A test that fails when the bug is put back. Each of `bugs` is one way to put it back.
    TestThatCatches {
        bugs: Vec<Files>,
        what: String,
    },
    /// A benchmark that times moves on each engine.
    Benchmarks(Benchmarks),
}

#[derive(Deserialize, Serialize)]
pub struct Benchmarks {
    /// How many moves one timed call must play.
    pub moves: u64,
    /// Engines that count their moves, by their paths in the workshop.
    pub counting: Files,
    /// A module that makes criterion measure that count.
    pub stand_in: String,
}

#[derive(Deserialize, Serialize)]
pub struct Mistakes {
    /// Our own `src`, whose engine can make each of the mistakes.
    pub source: Files,
    pub list: Vec<Mistake>,
}

/// One of the catalogue's mistakes.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Mistake {
    pub name: String,
    pub symptom: String,
    pub cause: String,
}
