//! The format of `coach/tasks.json`. The program that writes the workshop uses this file too.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Text by path, with `/` between folders and `\n` between lines on every system.
pub type Files = BTreeMap<String, String>;

/// An exercise or a drill.
#[derive(Deserialize, Serialize)]
pub struct Task {
    pub name: String,
    pub folder: String,
    pub hints: Vec<String>,
    /// The types that are held to the rules.
    pub engines: Vec<String>,
    pub needs: Needs,
    pub drill: Option<Drill>,
}

#[derive(Deserialize, Serialize)]
pub struct Drill {
    pub message: String,
    pub decision: Decision,
    pub why: String,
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
    /// An rstest case that runs, with values of its own. `suggested` names the one in the solution.
    NewCase {
        suggested: String,
    },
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
