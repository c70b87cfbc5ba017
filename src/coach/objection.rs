//! Why a task is not done, the evidence, and what to do next.

use crate::Result;
use std::fmt;

/// A check returns one as its error.
#[derive(Debug, Default)]
pub struct Objection {
    reason: String,
    evidence: String,
    next_step: String,
    /// The coach could not tell, so the work may be right.
    pub is_doubt: bool,
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Objection {}

/// Parts a check's objection from the coach's own failures, which are no verdict on anything.
pub fn outcome<T>(check: Result<T>) -> Result<std::result::Result<T, Objection>> {
    check.map(Ok).or_else(|error| Ok(Err(*error.downcast()?)))
}

impl Objection {
    pub fn new(reason: impl Into<String>) -> Objection {
        Objection { reason: reason.into(), ..Objection::default() }
    }

    pub fn in_doubt(reason: impl Into<String>) -> Objection {
        Objection { is_doubt: true, ..Objection::new(reason) }
    }

    pub fn showing(self, evidence: impl Into<String>) -> Objection {
        Objection { evidence: evidence.into(), ..self }
    }

    /// Ends a check, with what to do next.
    pub fn then<T>(self, next_step: impl Into<String>) -> Result<T> {
        Err(Objection { next_step: next_step.into(), ..self }.into())
    }

    pub fn evidence(&self) -> &str {
        &self.evidence
    }

    pub fn details(&self) -> String {
        let lines = self.evidence.trim_end().lines();
        let evidence: String = lines.map(|line| format!("    {line}\n")).collect();
        format!("{evidence}{}{}", if evidence.is_empty() { "" } else { "\n" }, self.next_step)
    }
}
