//! What each command line does.

use crate::notes::{Decision, Task};
use crate::verdict::{self, Verdict};
use crate::{Result, attic, decisions, repository, rules, set_up, status};
use std::path::Path;

pub const USAGE: &str = "use `cargo coach` with one of:
  ready | status | vendor | pull-requests
  check NAME | hint NAME [NUMBER] | solution NAME
  take NAME FILE | reset NAME | restore NAME [FOLDER]
  merge DRILL | send-back DRILL [LINE]
  replay NAME ENGINE LABELING CUPS";

/// With this set, `check` prints its verdict as data. Tests of what the coach finds read that, so
/// that they don't depend on its wording.
const AS_DATA: &str = "COACH_DEBUG";

pub struct Reply {
    pub text: String,
    pub is_success: bool,
}

/// The current folder is the workshop's top one, and `here` is where the learner is standing.
pub fn run(arguments: &[&str], here: &Path) -> Result<Reply> {
    let named = |name| Task::named(name, here);
    let text = match *arguments {
        ["check", name] => return check(&named(name)?),
        ["merge", name] => return decisions::decide(&named(name)?, Decision::Merge, &[]),
        ["send-back", name, ref line @ ..] => {
            return decisions::decide(&named(name)?, Decision::SendBack, line);
        }
        ["replay", name, engine, labeling, cups] => {
            let is_success = rules::replay(&named(name)?, engine, labeling, cups)?;
            return Ok(Reply { text: String::new(), is_success });
        }
        ["ready"] => set_up::ready()?,
        ["vendor"] => set_up::vendor()?,
        ["pull-requests"] => repository::make()?,
        ["status"] => status::report(|row| say!("{row}"))?,
        ["hint", name] => named(name)?.hint("1")?,
        ["hint", name, number] => named(name)?.hint(number)?,
        ["solution", name] => named(name)?.solution()?,
        ["take", name, part] => attic::take(&named(name)?, part)?,
        ["reset", name] => attic::reset(&named(name)?, here)?,
        ["restore", name] => attic::restore_latest(&named(name)?)?,
        ["restore", name, folder] => attic::restore_from(&named(name)?, folder, here)?,
        [] | ["help" | "--help" | "-h"] => USAGE.to_string(),
        _ => return Err(USAGE.into()),
    };
    Ok(Reply { text, is_success: true })
}

fn check(task: &Task) -> Result<Reply> {
    let verdict = verdict::judge(task)?;
    let text = match std::env::var_os(AS_DATA) {
        Some(_) => format!("{verdict:#?}"),
        None => verdict.in_full(task),
    };
    Ok(Reply { text, is_success: matches!(verdict, Verdict::Done { .. } | Verdict::Decided) })
}
