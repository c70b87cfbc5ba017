//! Any trace that is not in the puzzle's form. Its circles are compared with the game's, and no
//! other number is read. Appendix B states the rule.

mod follow;
mod lines;
mod start;
mod wrong;

use super::wording::{self, quote};
use super::{Trace, Verdict, turned_to};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};
use follow::{Followed, Stop, follow, game};
use lines::Line;
use std::collections::{BTreeMap, HashSet};

/// Clockwise from cup 1, since where a printed circle starts does not matter.
type Circle = Vec<Cup>;

/// A program may trace a few moves, and then show how part 1 ends.
const PART_1: usize = 100;

const MORE_CUPS: &str = "seems to have more cups than the labeling. Give them all to --labeling";

struct Comparison<'a> {
    text: &'a str,
    labeling: Labeling,
    /// A sentence that names the labeling.
    started: String,
    /// The lines of each kind that holds a circle anywhere.
    kinds: Vec<Vec<Line>>,
}

pub fn judge(trace: &Trace, given: Option<&Labeling>) -> Verdict {
    let (labeling, source) = match start::choose(trace.text, given) {
        Ok(start) => start,
        Err(why) => return Verdict::Withheld(why),
    };
    let started = format!("It started from {}, {source}.", wording::labeling(&labeling));
    let kinds = sort_by_kind(trace.text, labeling.highest());
    Comparison { text: trace.text, labeling, started, kinds }.verdict(trace.has_crashed)
}

fn sort_by_kind(text: &str, highest: Cup) -> Vec<Vec<Line>> {
    let holding = text.lines().filter(|line| !lines::circles(line, highest).is_empty());
    let mut kinds = BTreeMap::from_iter(holding.map(|line| (lines::kind(line), Vec::new())));
    for (number, line) in (1..).zip(text.lines()) {
        if let Some(kind) = kinds.get_mut(&lines::kind(line)) {
            kind.push(Line { number, circles: lines::circles(line, highest) });
        }
    }
    kinds.into_values().collect()
}

impl Comparison<'_> {
    fn verdict(&self, has_crashed: bool) -> Verdict {
        let mut followed = Vec::new();
        for kind in &self.kinds {
            followed.extend(follow(kind, &self.labeling, None).map(|so_far| (kind, so_far)));
        }
        let Some(moves) = followed.iter().map(|(_, so_far)| so_far.moves).max() else {
            return self.nothing_to_follow();
        };
        for (_, Followed { first, .. }) in &followed {
            if self.has_more_cups(first) {
                let why = MORE_CUPS;
                return self.withheld(first, why, 0);
            }
        }

        let stops = followed.iter().filter_map(|(kind, it)| Some((it.stop?, it.moves, kind)));
        if let Some(((line, stop), right, kind)) = stops.min_by_key(|((line, _), ..)| line.number) {
            let why = match stop {
                Stop::NoCircle => "is of a kind that has circles, but lacks each label once",
                Stop::ThirdTime => "has the same circle for the third time",
                _ if right < moves => {
                    "is not the next circle, though another kind of line has that"
                }
                _ if !self.may_be_a_move(line, right) => {
                    "may be from another game, or a later move"
                }
                _ => return Verdict::Wrong(self.wrong(kind, line, right)),
            };
            return self.withheld(line, why, right);
        }
        if let Some(line) = self.first_stray(moves) {
            return self.withheld(line, "has a circle that the game never has", moves);
        }
        if has_crashed || moves == 0 {
            let why = if has_crashed { "the game did not end" } else { "no circle shows a move" };
            return Verdict::Withheld(format!("{why}.\n{}", self.right_so_far(moves)));
        }
        let repeats = followed.iter().filter_map(|(_, so_far)| so_far.repeat);
        self.right(moves, repeats.map(|line| line.number).min())
    }

    fn lines_with_circles(&self) -> impl Iterator<Item = &Line> {
        self.kinds.iter().flatten().filter(|line| !line.circles.is_empty())
    }

    fn has_more_cups(&self, line: &Line) -> bool {
        let line = self.text.lines().nth(line.number - 1).unwrap_or_default();
        lines::goes_on(line, self.labeling.cups())
    }

    /// The first line that holds none of the game's circles.
    fn first_stray(&self, moves: usize) -> Option<&Line> {
        let mut unseen =
            HashSet::<&Circle>::from_iter(self.lines_with_circles().flat_map(|it| &it.circles));
        for circle in game(&self.labeling, None).take(PART_1.max(moves + 1) + 1) {
            unseen.remove(&circle);
        }
        let is_stray = |line: &&Line| line.circles.iter().all(|circle| unseen.contains(circle));
        self.lines_with_circles().filter(is_stray).min_by_key(|line| line.number)
    }

    fn nothing_to_follow(&self) -> Verdict {
        let Some(line) = self.lines_with_circles().min_by_key(|line| line.number) else {
            let (highest, started) = (self.labeling.highest(), &self.started);
            return Verdict::Withheld(format!(
                "no line holds a circle, with each label from 1 to {highest} once.\n{started}\n"
            ));
        };
        let why = if self.has_more_cups(line) {
            MORE_CUPS
        } else {
            "has the first circle, and no two lines with the same words show the game's opening"
        };
        self.withheld(line, why, 0)
    }

    fn right(&self, moves: usize, repeat: Option<usize>) -> Verdict {
        let repeat = repeat.map_or(String::new(), |line| {
            format!(
                "Line {line} has the same circle again. That was taken as printed twice, \
                and not as a move that did nothing.\n"
            )
        });
        Verdict::Right(format!(
            "The trace is right: {} checked.\nThat covers only the order of the cups.\n{}\n{repeat}",
            wording::moves(moves),
            self.started
        ))
    }

    fn withheld(&self, line: &Line, why: &str, moves: usize) -> Verdict {
        let line = quote(self.text, line.number);
        Verdict::Withheld(format!("{line}, {why}.\n{}", self.right_so_far(moves)))
    }

    fn right_so_far(&self, moves: usize) -> String {
        format!("{} The order of the cups is right for {}.\n", self.started, wording::moves(moves))
    }
}
