//! Reads a trace that is in neither exact form, by rules of thumb. It is frozen: add no more.
//!
//! Such a trace can be read in several ways. It is right if one reading checks every line that looks
//! like the game. It is wrong if none does, and the best accounts for every such line up to a
//! fault. Anything else is refused.

mod circles;
mod facts;
mod fields;
mod judge;
mod numbers;
mod readings;
mod style;
mod trace;
mod walk;

use super::verdict::{self, Claim, Found, Outcome, Verdict};
use super::{order, refusal::quote, replay, report::circle};
use judge::Judgement;
use trace::Fact::{Current, Destination, PickedUp};

pub fn judge(text: &str) -> Result<Outcome, String> {
    let traces = trace::read_trace(text)?;
    let Judgement { reading, walk, facts, first_number, verdict } =
        judge::judge(&traces).ok_or(trace::NO_CIRCLE)?;
    let (start, moves) = (reading.start, walk.moves());
    let opening = match reading.opener {
        Some(row) => format!("The circle on line {} comes before the first move", row.place.line),
        None => "The circles come after the moves, so that start is worked out".into(),
    };
    let (labeling, current) = (circle(&start, false, 0), start[0]);
    let how = Some(format!("It was read as {labeling}, with cup {current} current. {opening}.\n"));

    let mut claims = Vec::new();
    if let Verdict::Wrong(fault) = &verdict {
        if facts.has(Destination, fault.index) {
            let found = Found::Destination(walk.moments[fault.index].played.destination.into());
            claims.push(Claim { found, ..*fault });
        }
        claims.push(fault.clone());
    }
    let [current, picked_up, destination] =
        [Current, PickedUp, Destination].map(|fact| facts.count(fact, moves + 1));
    let (covered, is_open) = ([moves, current, picked_up, destination], facts.begun.is_some());
    Ok(Outcome { start, first_number, verdict, moves, is_open, covered, claims, how })
}
