//! The puzzle's own form. It is read just as it says, so a verdict can name the very step.

mod lines;
mod replay;
mod report;

use super::{Trace, Verdict, is_round, turned_to, wording};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use lines::Line::{self, Circle, Heading};

/// The game that a trace tells of.
struct Told<'a> {
    start: Labeling,
    /// The number that the program gives to its first move.
    first_number: u64,
    /// Four for each move: the cups picked up, the destination, a heading, and the circle after it.
    lines: &'a [(usize, Line)],
}

/// `None` unless the trace starts from any labeling that was `given`, and keeps to this form up to
/// its first wrong step, or its end.
pub fn judge(trace: &Trace, given: Option<&Labeling>) -> Option<Verdict> {
    let (lines, is_all_in_form) = lines::read(trace.text)?;
    let [(_, Heading(number)), (_, Circle(cups, current)), lines @ ..] = &lines[..] else {
        return None;
    };
    let cups = turned_to((*current)?, cups).into_iter().map(|cup| Cup::try_from(cup).ok());
    let start = Labeling::new(cups.collect::<Option<_>>()?).ok()?;
    if given.is_some_and(|given| !super::is_filled_from(given, &start)) {
        return None;
    }
    let told = Told { start, first_number: (*number)?, lines };
    match told.first_untrue(None) {
        Some(wrong_step)
            if wrong_step.step == 4 && told.is_under_final_heading(wrong_step.index) =>
        {
            Some(Verdict::Wrong(report::wrong_last_bracket(trace.text, &told, &wrong_step)))
        }
        Some(wrong_step) => Some(Verdict::Wrong(report::wrong(trace.text, &told, &wrong_step))),
        None => is_all_in_form.then(|| report::without_a_wrong_move(trace, &told)),
    }
}

impl Told<'_> {
    /// Whether the circle after this move, counted from 0, is the one under `-- final --`.
    fn is_under_final_heading(&self, index: usize) -> bool {
        matches!(self.lines.get(4 * index + 2), Some((_, Heading(None))))
    }

    fn number_of(&self, index: usize) -> u64 {
        self.first_number.saturating_add(index as u64)
    }
}
