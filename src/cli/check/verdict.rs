//! What `check` can make of a trace.

use crate::cli::input::trace::Fact;

pub enum Verdict {
    Right,
    Wrong(Fault),
    Unsure(Doubt),
}

pub struct Fault {
    /// The move that went wrong, counted from 0.
    pub index: usize,
    /// The line that shows it.
    pub line: usize,
    pub found: Found,
}

/// What the trace has in place of the truth.
pub enum Found {
    PickedUp(Vec<i64>),
    Destination(i64),
    Circle {
        cups: Vec<i64>,
        marked: Option<i64>,
    },
    Current(i64),
    /// No line names the current cup, but the next move is played from this one.
    ImpliedCurrent(i64),
}

impl Fault {
    /// Its move, and which of the move's four steps.
    pub fn order(&self) -> (usize, usize) {
        let step = match self.found {
            Found::PickedUp(_) => 1,
            Found::Destination(_) => 2,
            Found::Circle { .. } => 3,
            Found::Current(_) | Found::ImpliedCurrent(_) => 4,
        };
        (self.index, step)
    }
}

/// Why neither "right" nor "wrong" would be safe to say.
#[derive(Clone, Copy)]
pub enum Doubt {
    /// The line may be a fault or may be harmless. The words say why, and follow the quoted line.
    Line(usize, &'static str),
    NotTheCups {
        line: usize,
        fact: Fact,
    },
    /// The move, counted from 0, lacks lines that the others have.
    StopsInMove(usize),
    NoMove {
        line: usize,
    },
}
