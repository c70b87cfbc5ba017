//! Reading the answer off the last circle, rightly or with one bug.

use super::answers::Part;
use super::bug::Reading;
use crab_cups::chapters::ch01_rules::{Cup, join};

/// `list` is the circle as the program holds it, from whichever cup it has first.
pub fn read_answer(bug: Option<Reading>, list: &[Cup], part: Part) -> String {
    let cups = list.len();
    let wanted = if part == Part::One { cups - 1 } else { 2 };
    let place = |cup: Cup| list.iter().position(|&other| other == cup).unwrap_or(0);
    let from = |start: usize, count| Vec::from_iter((0..count).map(|at| list[(start + at) % cups]));
    let show = |labels: Vec<Cup>| match part {
        Part::One => join(&labels, if cups <= 9 { "" } else { "," }),
        Part::Two => (u64::from(labels[0]) * u64::from(labels[1])).to_string(),
    };
    let one = place(1);
    let right = from(one + 1, wanted);
    let (first, second) = (right[0], right[1]);
    let Some(bug) = bug else { return show(right) };

    match (bug, part) {
        (Reading::CupOneLeftIn, Part::One) => show(from(one, cups)),
        (Reading::CupOneAtTheEnd, Part::One) => show(from(one + 1, cups)),
        (Reading::NotTurned, Part::One) => show(list.to_vec()),
        (Reading::NotTurned, Part::Two) => show(from(0, 2)),
        (Reading::CupOneRemoved, Part::One) => show([&list[..one], &list[one + 1..]].concat()),
        (Reading::NoWrap, Part::One) => show(list[one + 1..].to_vec()),
        (Reading::AfterTheWrongCup, _) => show(from(1, wanted)),
        (Reading::OneHopEarly, _) => show(from(one, wanted)),
        (Reading::OneHopLate, _) => show(from(one + 2, wanted)),
        (Reading::Backwards, _) => {
            show(from(one + cups - wanted, wanted).into_iter().rev().collect())
        }
        (Reading::TableInOrder, _) => {
            let mut next = vec![0; cups + 1];
            (0..cups).for_each(|at| next[list[at] as usize] = list[(at + 1) % cups]);
            show(next[1..=wanted].to_vec())
        }
        (Reading::FromZero, _) => show(right.iter().map(|label| label - 1).collect()),
        (Reading::Sum, Part::Two) => (first + second).to_string(),
        (Reading::Joined, Part::Two) => format!("{first}{second}"),
        (Reading::UnsignedOverflow, Part::Two) => first.wrapping_mul(second).to_string(),
        (Reading::SignedOverflow, Part::Two) => {
            first.wrapping_mul(second).cast_signed().to_string()
        }
        // These can be made only in the other part.
        (
            Reading::Sum | Reading::Joined | Reading::UnsignedOverflow | Reading::SignedOverflow,
            Part::One,
        )
        | (
            Reading::CupOneLeftIn
            | Reading::CupOneAtTheEnd
            | Reading::CupOneRemoved
            | Reading::NoWrap,
            Part::Two,
        ) => show(right),
    }
}
