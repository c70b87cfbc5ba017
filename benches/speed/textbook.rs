//! The usual published solution, in one function with no trait. It checks every timed answer,
//! and shows whether `successor-array` is a fair baseline.

use crab_cups::chapters::ch01_rules::Labeling;

/// The first `count` cups after cup 1, once the game is over.
pub fn after_cup_one(labeling: &Labeling, cups: u32, moves: u64, count: usize) -> Vec<u32> {
    let given = labeling.cups();
    let mut next: Vec<u32> = (1..cups + 2).collect();
    for pair in given.windows(2) {
        next[pair[0] as usize] = pair[1];
    }
    let last_given = given[given.len() - 1] as usize;
    if cups > labeling.highest() {
        next[last_given] = labeling.highest() + 1;
        next[cups as usize] = given[0];
    } else {
        next[last_given] = given[0];
    }

    let mut current = given[0];
    for _ in 0..moves {
        let a = next[current as usize];
        let b = next[a as usize];
        let c = next[b as usize];
        let mut destination = current;
        loop {
            destination = if destination == 1 { cups } else { destination - 1 };
            if destination != a && destination != b && destination != c {
                break;
            }
        }
        let following = next[c as usize];
        next[current as usize] = following;
        next[c as usize] = next[destination as usize];
        next[destination as usize] = a;
        current = following;
    }
    let clockwise = std::iter::successors(Some(next[1]), |&cup| Some(next[cup as usize]));
    clockwise.take(count).collect()
}
