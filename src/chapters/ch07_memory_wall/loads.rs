//! Which entries of the array a game loads, and three things to count about them.

use super::cache::{Cache, Outcome};
use crate::chapters::ch01_rules::{Cup, Engine, Move};

/// Plays `moves` moves on a circle of `cups`, and lists the cups whose entries they load.
pub fn list_loads(game: &mut impl Engine, cups: u32, moves: usize) -> Vec<Cup> {
    let mut loads = Vec::with_capacity(5 * moves);
    for _ in 0..moves {
        let played = game.play_move();
        let [first, second, third] = played.picked_up;
        loads.extend([current_cup(played, cups), first, second, third, played.destination]);
    }
    loads
}

/// A `Move` does not name its current cup, so run the countdown backwards to find it.
fn current_cup(played: Move, highest: Cup) -> Cup {
    let mut candidate = played.destination;
    loop {
        candidate = if candidate == highest { 1 } else { candidate + 1 };
        if !played.picked_up.contains(&candidate) {
            return candidate;
        }
    }
}

/// How many of these loads miss the cache, if the array starts at address 0.
pub fn count_misses(cache: &mut Cache, loads: &[Cup]) -> usize {
    let mut misses = 0;
    for &cup in loads {
        if cache.load(cup as usize * size_of::<Cup>()) == Outcome::Miss {
            misses += 1;
        }
    }
    misses
}

/// Of the links that these moves follow to the cups that they pick up, the share that lead to the
/// next label up. It is from 0 to 1.
pub fn share_in_order(loads: &[Cup]) -> f64 {
    let mut in_order = 0;
    for one_move in loads.chunks_exact(5) {
        in_order += one_move[..4].windows(2).filter(|link| link[1] == link[0] + 1).count();
    }
    in_order as f64 / (loads.len() / 5 * 3) as f64
}

/// The working set, as the width of the band of labels that holds the loads of a typical ten moves.
/// It may wrap round from the top of the array, taken to be the highest of these loads, to the bottom.
pub fn band(loads: &[Cup]) -> u32 {
    let Some(&highest) = loads.iter().max() else { return 0 };
    let mut widths = Vec::new();
    for ten_moves in loads.chunks(10 * 5) {
        widths.push(width_round_the_circle(ten_moves.to_vec(), highest));
    }
    widths.sort_unstable();
    widths[widths.len() / 2]
}

/// The whole circle of labels, less the widest gap between two of these.
fn width_round_the_circle(mut labels: Vec<Cup>, highest: Cup) -> u32 {
    labels.sort_unstable();
    let mut widest_gap = labels[0] + (highest - labels[labels.len() - 1]);
    for pair in labels.windows(2) {
        widest_gap = widest_gap.max(pair[1] - pair[0]);
    }
    highest - widest_gap
}
