//! The form that a refusal recommends: `move 1, cups: [3, 2, 4, 1, 5]`, from the current cup,
//! before each move and after the last. It is read just as it says.

mod lines;
mod lookalikes;
mod report;

use super::{Trace, Verdict, game, is_filled_from, is_round, turned_to, wording};
use crate::tool::mistakes::{CATALOGUE, Mistake};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use lines::{List, NOT_A_LABEL};

/// The game that a trace tells of.
struct Told<'a> {
    text: &'a str,
    start: Labeling,
    /// The start, and then one for each move.
    lists: Vec<List>,
}

/// `None` unless the trace is in this form, and starts from any labeling that was `given`.
pub fn judge(trace: &Trace, given: Option<&Labeling>) -> Option<Verdict> {
    let (lists, stop) = lines::read(trace.text);
    let first = lists.first()?;
    let start = match Labeling::new(first.cups.clone()) {
        Ok(start) if given.is_none_or(|given| is_filled_from(given, &start)) => start,
        Err(error) if given.is_none() && !first.cups.contains(&NOT_A_LABEL) => {
            let line = wording::quote(trace.text, first.line);
            return Some(Verdict::Withheld(format!("{line}, is not a labeling: {error}.\n")));
        }
        _ => return None,
    };
    let told = Told { text: trace.text, start, lists };
    if given.is_none() && told.has_its_start_under_another_name() {
        return None;
    }

    if let Some(moves) = told.moves_to_first_wrong_list() {
        if told.always_starts_at_cup_1() || told.is_printed_from_other_cups(given.is_some()) {
            return None;
        }
        if moves == told.moves() && stop.is_none() && told.ends_from_cup_1() {
            return Some(report::ends_from_cup_1(&told));
        }
        return Some(Verdict::Wrong(report::wrong(&told, moves)));
    }
    if told.has_another_end_under_another_name() {
        return None;
    }
    Some(report::without_a_wrong_move(&told, stop, trace.has_crashed))
}

impl Told<'_> {
    fn moves(&self) -> usize {
        self.lists.len() - 1
    }

    fn right_after(&self, moves: usize) -> Vec<Cup> {
        game(&self.start, None).nth(moves).expect("the rules can always be played")
    }

    fn moves_to_first_wrong_list(&self) -> Option<usize> {
        game(&self.start, None).zip(&self.lists).position(|(right, list)| right != list.cups)
    }

    /// The known mistakes that can play this many moves, and give every list until they are stuck.
    fn mistakes(&self, moves: usize) -> Vec<&'static Mistake> {
        let is_a_cause = |mistake: &&Mistake| {
            let played = || game(&self.start, Some(mistake.bug()));
            played().zip(&self.lists).all(|(circle, list)| circle == list.cups)
                && played().nth(moves).is_some()
        };
        CATALOGUE.iter().filter(is_a_cause).collect()
    }
}
