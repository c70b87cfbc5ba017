//! Traces that have the words of the numbered form, and show that they mean something else by them.

use super::lines::{List, bracketed};
use super::{Told, game, is_round, turned_to};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};

/// Trying each cup as the start takes time that grows with the square of the circle.
const MOST_STARTS_TRIED: usize = 100;

pub fn is_same_order(one: &[Cup], other: &[Cup]) -> bool {
    turned_to(1, one) == turned_to(1, other)
}

impl Told<'_> {
    /// Whether the cups move as in a right game, in a way that they could not if each list started
    /// at its current cup.
    pub fn is_printed_from_other_cups(&self, is_start_certain: bool) -> bool {
        if right_moves_from_other_cups(&self.start, &self.lists) > 0 {
            return true;
        }
        let cups = self.start.cups();
        if is_start_certain || cups.len() > MOST_STARTS_TRIED {
            return false;
        }
        // One wrong move can look like a right one from another start, so it takes two.
        let mut starts = cups.iter().filter_map(|&cup| Labeling::new(turned_to(cup, cups)).ok());
        starts.any(|start| right_moves_from_other_cups(&start, &self.lists) > 1)
    }

    /// A program that prints from cup 1 looks just like one whose current cup is stuck there.
    pub fn always_starts_at_cup_1(&self) -> bool {
        let with_cup_1 = Vec::from_iter(self.lists.iter().filter(|list| list.cups.contains(&1)));
        with_cup_1.len() > 1 && with_cup_1.iter().all(|list| list.cups[0] == 1)
    }

    /// A program may turn its last circle to cup 1, to read off the answer.
    pub fn ends_from_cup_1(&self) -> bool {
        let last = &self.lists[self.moves()].cups;
        is_round(self.moves()) && *last == turned_to(1, &self.right_after(self.moves()))
    }

    /// As when `start: [...]` is followed by a list *after* each move.
    pub fn has_its_start_under_another_name(&self) -> bool {
        let above = self.text.lines().take(self.lists[0].line - 1);
        self.is_one_list_short() && self.has_other_circle(above, self.start.cups())
    }

    /// As when `final: [...]` follows, and is not what one more move gives.
    pub fn has_another_end_under_another_name(&self) -> bool {
        let below = self.text.lines().skip(self.lists[self.moves()].line);
        self.is_one_list_short()
            && self.has_other_circle(below, &self.right_after(self.moves() + 1))
    }

    /// Ten moves need eleven lists.
    fn is_one_list_short(&self) -> bool {
        is_round(self.lists.len())
    }

    fn has_other_circle<'a>(&self, lines: impl Iterator<Item = &'a str>, right: &[Cup]) -> bool {
        let lists = lines.filter_map(|line| bracketed(&line[line.find('[')?..]));
        let mut circles = lists.filter_map(|cups| Labeling::new(cups).ok());
        circles.any(|circle| {
            circle.highest() == self.start.highest() && !is_same_order(circle.cups(), right)
        })
    }
}

/// While the lists keep the order of the game from `start`, how many of their moves were not played
/// from the list's first cup.
fn right_moves_from_other_cups(start: &Labeling, lists: &[List]) -> usize {
    let beside = game(start, None).zip(lists);
    let agreeing = beside.take_while(|(right, list)| is_same_order(right, &list.cups)).count();
    let is_from_first_cup = |before: &List, after: &List| {
        let before = Labeling::new(before.cups.clone()).expect("it has the order of a real circle");
        game(&before, None).nth(1).is_some_and(|circle| is_same_order(&circle, &after.cups))
    };
    lists[..agreeing].windows(2).filter(|pair| !is_from_first_cup(&pair[0], &pair[1])).count()
}
