//! Part 2 with the array's cache lines in order, and shuffled. Both play the same moves with the same
//! code, and touch as many lines. Only in the first is there a pattern for a prefetcher to follow.

use super::turns::{Contender, take_turns, time};
use super::whole_games::{Game, Games};
use crab_cups::chapters::ch01_rules::Cup;
use crab_cups::chapters::ch07_memory_wall::{LINE, shuffled};
use criterion::Criterion;
use std::iter::zip;
use std::time::Duration;

const CUPS: u32 = 1_000_000;
const PER_LINE: u32 = (LINE / size_of::<Cup>()) as u32;

pub fn layout(criterion: &mut Criterion) {
    let games = &Games::new(CUPS, 10_000_000);
    let in_order = Vec::from_iter(1..=CUPS / PER_LINE);
    let layouts = [("in-order", in_order), ("shuffled", shuffled(CUPS / PER_LINE, 1))];
    let contenders = layouts.map(|(name, lines)| Contender {
        ids: (1..=10).map(|million| format!("layout/ch07-lines-{name}/{million}")).collect(),
        batch: None,
        take_turn: Box::new(move |round| time_on_lines(games.of_round(round), &lines)),
    });
    take_turns(criterion, 30, contenders.into());
}

/// `lines` says in which line, counted from 1, each sixteen labels are kept. Gives each million's time.
fn time_on_lines(game: &Game, lines: &[u32]) -> Vec<Duration> {
    let place_of =
        |cup: Cup| (lines[((cup - 1) / PER_LINE) as usize] - 1) * PER_LINE + (cup - 1) % PER_LINE;
    let places = Vec::from_iter(game.labeling.fill(CUPS).unwrap().map(place_of));

    // A `Vec` need not start at the start of a cache line.
    let mut room = vec![0; (CUPS + PER_LINE) as usize];
    let unused = room.as_ptr().align_offset(LINE);
    let next = &mut room[unused..];
    for (&place, &following) in zip(&places, places.iter().cycle().skip(1)) {
        next[place as usize] = following;
    }
    let mut below_line = vec![0; lines.len()];
    for (&lower, &line) in zip(lines, lines.iter().cycle().skip(1)) {
        below_line[line as usize - 1] = lower * PER_LINE - 1;
    }

    let mut current = places[0];
    let mut time_a_million = || time(|| current = play_by_places(next, &below_line, current));
    let millions = (0..10).map(|_| time_a_million()).collect();
    let after_cup_one = next[place_of(1) as usize];
    assert_eq!(
        [after_cup_one, next[after_cup_one as usize]],
        [0, 1].map(|at| place_of(game.pair[at]))
    );
    millions
}

/// A million of chapter 6's moves. Entries hold places and not labels, so that no link waits for a
/// lookup. `below_line` has the place of the label just below each line's first.
fn play_by_places(next: &mut [u32], below_line: &[u32], mut current: u32) -> u32 {
    let one_below = |place: u32| match place % PER_LINE {
        0 => below_line[(place / PER_LINE) as usize],
        _ => place - 1,
    };
    for _ in 0..1_000_000 {
        let first = next[current as usize];
        let second = next[first as usize];
        let third = next[second as usize];
        let following = next[third as usize];
        next[current as usize] = following;

        let mut destination = one_below(current);
        while destination == first || destination == second || destination == third {
            destination = one_below(destination);
        }
        next[third as usize] = next[destination as usize];
        next[destination as usize] = first;
        current = following;
    }
    current
}
