//! A circle that is not the game's next: whether a move is to blame, and which known mistake.

use super::follow::{Stop, follow, game};
use super::lines::Line;
use super::{Comparison, PART_1};
use crate::tool::debugging::check::wording::{self, circle};
use crate::tool::mistakes::{CATALOGUE, Mistake};
use crab_cups::chapters::ch01_rules::Cup;

/// A move takes three cups from behind one cup and puts them behind another. However badly it does
/// that, it gives a new successor to no more than those five.
const MOST_RELINKED: usize = 5;

/// How many cups have another successor in one circle than in the other.
fn relinked(one: &[Cup], other: &[Cup]) -> usize {
    let successors = |circle: &[Cup]| {
        let mut next = vec![0; circle.len() + 1];
        for (&cup, &following) in circle.iter().zip(circle.iter().cycle().skip(1)) {
            next[cup as usize] = following;
        }
        next
    };
    successors(one).iter().zip(successors(other)).filter(|(one, other)| *one != other).count()
}

impl Comparison<'_> {
    /// Whether the move after `moves` right ones could have given a circle on this line. If not, or
    /// if the game has it at another time, the program may have begun again or left moves out.
    pub fn may_be_a_move(&self, line: &Line, moves: usize) -> bool {
        let is_near = |right: Vec<Cup>| {
            line.circles.iter().any(|found| relinked(&right, found) <= MOST_RELINKED)
        };
        let mut whole_game = game(&self.labeling, None).take(moves + PART_1 + 1);
        game(&self.labeling, None).skip(moves).take(2).any(is_near)
            && !whole_game.any(|circle| line.circles.contains(&circle))
    }

    /// `line` is of this `kind`, and comes after `moves` right moves.
    pub fn wrong(&self, kind: &[Line], line: &Line, moves: usize) -> String {
        let number = moves + 1;
        let or_before = match moves {
            0 => "it starts from another current cup".to_string(),
            _ => format!("move {moves} ends on the wrong current cup"),
        };
        let right = game(&self.labeling, None).nth(number).expect("the rules can always be played");
        let found = line.circles.iter().min_by_key(|found| relinked(&right, found));
        let found = found.expect("the line holds a circle").clone();
        let from = wording::first_shown(&right, &found);
        let [right, found] = [right, found].map(|it| format!("cups: {}", circle(&it, false, from)));

        let gives_these_circles = |mistake: &&Mistake| {
            follow(kind, &self.labeling, Some(mistake.slip())).is_some_and(|so_far| {
                so_far.moves >= number && !matches!(so_far.stop, Some((_, Stop::OtherCircle)))
            })
        };
        let known = Vec::from_iter(CATALOGUE.iter().filter(gives_these_circles));
        format!(
            "Move {number} goes wrong, or else {or_before}. (- the rules, + your trace)\n\n \
            -- after move {number}, from cup 1 --\n{}\n\
            It shows on line {} of your trace.\n{}{}{}",
            wording::changed_line(&right, &found),
            line.number,
            self.right_so_far(moves),
            wording::causes(&known, "your circles"),
            wording::simulator_link(&self.labeling, number).unwrap_or_default()
        )
    }
}
