//! Why a task is not done, the evidence, and what to do next.

use std::fmt;

#[derive(Default)]
pub struct Objection {
    reason: String,
    evidence: String,
    next_step: String,
}

impl fmt::Display for Objection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl Objection {
    pub fn new(reason: impl Into<String>) -> Objection {
        Objection { reason: reason.into(), ..Objection::default() }
    }

    pub fn showing(self, evidence: impl Into<String>) -> Objection {
        Objection { evidence: evidence.into(), ..self }
    }

    pub fn then(self, next_step: impl Into<String>) -> Objection {
        Objection { next_step: next_step.into(), ..self }
    }

    pub fn details(&self) -> String {
        let lines = self.evidence.trim_end().lines();
        let evidence: String = lines.map(|line| format!("    {line}\n")).collect();
        format!("{evidence}{}{}", if evidence.is_empty() { "" } else { "\n" }, self.next_step)
    }
}
