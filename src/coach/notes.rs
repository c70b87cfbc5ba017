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
    /// The files that may be left unwritten.
    pub optional: Vec<String>,
    pub needs: Needs,
    pub drill: Option<Drill>,
}

#[derive(Deserialize, Serialize)]
pub struct Drill {
    pub message: String,
    pub decision: Decision,
    pub why: String,
    /// Whether a right decision leaves the learner something to mend, or a snapshot to accept.
    pub has_work_after: bool,
}

/// One file of a drill's commit, whole, with its lines from before and after.
#[derive(Deserialize, Serialize)]
pub struct ChangedFile {
    pub path: String,
    /// It is a snapshot that the commit left alone, and that insta now offers to change.
    pub is_pending: bool,
    pub lines: Vec<Line>,
}

#[derive(Deserialize, Serialize)]
pub struct Line {
    /// Its numbers. One that was added has no old number, and one that was removed no new one.
    pub old: Option<usize>,
    pub new: Option<usize>,
    /// Its text in pieces, each marked if it is among the words that changed.
    pub pieces: Vec<(bool, String)>,
    pub is_same_but_for_spacing: bool,
    pub shows_fault: bool,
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
    /// A test that calls one of the `written` functions, or an rstest case with values of its own.
    /// `suggested` names the case in the solution.
    OwnTest {
        written: Vec<String>,
        suggested: String,
    },
    /// No test is given, and the learner's must catch each of these.
    AllTheTests(Mistakes),
    /// The same results from a slow program, with less work, and a test that guards the gain.
    LessWork,
    /// A test that fails when the fault is put back. Each of `faults` is one way to put it back.
    TestThatCatches {
        faults: Vec<Files>,
        what: String,
    },
    /// A benchmark of `moves` moves on each engine. `counting` makes the engines count their moves,
    /// and `stand_in` makes criterion measure that count.
    Benchmarks {
        moves: u64,
        counting: Files,
        stand_in: String,
    },
}

/// Those of the catalogue's mistakes that the engine in `file` can make.
#[derive(Deserialize, Serialize)]
pub struct Mistakes {
    pub file: String,
    pub names: Vec<String>,
    /// By the name of a method, code for the start of it, which acts out the one named in `MISTAKE`.
    pub acted_by: BTreeMap<String, String>,
    /// For each name, its symptom and its cause, from the catalogue.
    #[serde(default)]
    pub accounts: Vec<String>,
}
