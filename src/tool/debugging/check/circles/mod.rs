//! A trace in any other form. Only its circles are read, and there is one rule: it is right if they
//! are those of the rules, and wrong if they are those of a known mistake.
//!
//! Any other circle might start a second game, or follow moves that were not printed.

mod compare;
mod kinds;
mod lines;
mod start;

use super::wording::{self, circle, quote};
use super::{Trace, Verdict, game, is_round, turned_to};
use crate::tool::mistakes::{Bug, CATALOGUE, Mistake};
use compare::{Mismatch, Problem, compare, with_circles};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use lines::Line;

/// Clockwise from cup 1, since where a printed circle starts does not matter.
type Circle = Vec<Cup>;

struct Comparison<'a> {
    text: &'a str,
    labeling: Labeling,
    /// A sentence that names the labeling.
    started: String,
    kinds: Vec<Vec<Line>>,
}

pub fn judge(trace: &Trace, given: Option<&Labeling>) -> Verdict {
    let (labeling, source) = match start::choose(trace.text, given) {
        Ok(start) => start,
        Err(why) => return Verdict::Withheld(why),
    };
    let started = format!("It started from {}, {source}.", wording::labeling(&labeling));
    let kinds = kinds::sort(trace.text, labeling.highest());
    Comparison { text: trace.text, labeling, started, kinds }.verdict(trace.has_crashed)
}

impl Comparison<'_> {
    fn verdict(&self, has_crashed: bool) -> Verdict {
        let (highest, started) = (self.labeling.highest(), &self.started);
        let firsts = self.kinds.iter().filter_map(|kind| with_circles(kind).next());
        let Some(first) = firsts.min_by_key(|line| line.number) else {
            return Verdict::Withheld(format!(
                "no line contains a circle, with each label from 1 to {highest} exactly once.\n{started}\n"
            ));
        };
        if self.has_more_cups(first) {
            let why = "seems to have more cups than the labeling. List them all in --labeling";
            return self.withheld(first, why, 0);
        }

        match compare(&self.kinds, &self.labeling, None) {
            Err(mismatch) => self.verdict_on(&mismatch),
            Ok(0) => {
                let why = "has the first circle, but no series of similar lines follows the game from its start";
                self.withheld(first, why, 0)
            }
            Ok(moves) if has_crashed => {
                Verdict::Withheld(format!("the game didn't finish.\n{}", self.right_so_far(moves)))
            }
            Ok(moves) => Verdict::Right(format!(
                "The trace is right: {} checked.\nOnly the order of the cups was compared.\n{started}\n",
                wording::moves(moves)
            )),
        }
    }

    fn has_more_cups(&self, line: &Line) -> bool {
        let line = self.text.lines().nth(line.number - 1).unwrap_or_default();
        lines::goes_on(line, self.labeling.cups())
    }

    fn verdict_on(&self, &Mismatch { line, problem, moves }: &Mismatch) -> Verdict {
        let why = match problem {
            Problem::NoCircle => {
                "looks like your other circles, but doesn't have each label exactly once"
            }
            Problem::OtherLength => "has more or fewer numbers than the lines like it",
            Problem::Repeated => {
                "repeats the previous circle. Either it was printed twice, or a move did nothing"
            }
            Problem::OutOfPlace => "has a circle that doesn't belong at that point in the game",
            Problem::NotTheNext => {
                let known = self.mistakes();
                if !known.is_empty() {
                    return Verdict::Wrong(self.wrong(line, moves, &known));
                }
                &format!(
                    "isn't what move {} should give.\n\
                    That could mean a wrong move, a second game, or moves that weren't printed",
                    moves + 1
                )
            }
        };
        self.withheld(line, why, moves)
    }

    /// The known mistakes in playing a move that give every circle in the trace.
    fn mistakes(&self) -> Vec<&'static Mistake> {
        let is_a_cause = |mistake: &&Mistake| {
            let bug = mistake.bug();
            matches!(bug, Bug::Countdown(_) | Bug::Splice(_))
                && compare(&self.kinds, &self.labeling, Some(bug)).is_ok_and(|moves| moves > 0)
        };
        CATALOGUE.iter().filter(is_a_cause).collect()
    }

    /// `line` comes after `moves` right moves, and `known` is not empty.
    fn wrong(&self, line: &Line, moves: usize, known: &[&Mistake]) -> String {
        let number = moves + 1;
        let or_before = match moves {
            0 => String::new(),
            _ => format!(", or else move {moves} ends on the wrong current cup"),
        };
        let [right, found] = [None, Some(known[0].bug())]
            .map(|bug| turned_to(1, &game(&self.labeling, bug).nth(number).unwrap_or_default()));
        let from = wording::first_shown(&right, &found);
        let [right, found] = [right, found].map(|it| format!("cups: {}", circle(&it, false, from)));
        format!(
            "Move {number} goes wrong{or_before}. (- the rules, + your trace)\n\n \
            -- after move {number}, from cup 1 --\n{}\n\
            You can see it on line {} of your trace.\n{}{}{}",
            wording::changed_line(&right, &found),
            line.number,
            self.right_so_far(moves),
            wording::causes(known, "your circles"),
            wording::simulator_link(&self.labeling, number, number as u64)
        )
    }

    fn withheld(&self, line: &Line, why: &str, moves: usize) -> Verdict {
        let line = quote(self.text, line.number);
        Verdict::Withheld(format!("{line}, {why}.\n{}", self.right_so_far(moves)))
    }

    fn right_so_far(&self, moves: usize) -> String {
        format!("{} The order of the cups is right for {}.\n", self.started, wording::moves(moves))
    }
}
