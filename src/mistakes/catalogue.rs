//! Each mistake in words. `game`, `answers` and `readings` act them out.

use super::slip::{Countdown, Moves, Reading, SetUp, Slip, Splice};
use anyhow::{Context, Result};

/// The words are Markdown that also reads well in a terminal.
#[derive(Debug)]
pub struct Mistake {
    pub slip: Slip,
    pub name: &'static str,
    pub symptom: &'static str,
    pub cause: &'static str,
    pub cure: &'static str,
}

impl Mistake {
    pub fn named(name: &str) -> Result<&'static Mistake> {
        let found = CATALOGUE.iter().find(|mistake| mistake.name == name);
        found.with_context(|| format!("there is no mistake `{name}`"))
    }
}

pub const CATALOGUE: &[Mistake] = &[
    Mistake {
        slip: Slip::Countdown(Countdown::NeverSkips),
        name: "never-skips",
        symptom: "The destination is one of the cups that were picked up.",
        cause: "The countdown subtracts one once, and never asks whether that cup is held.",
        cure: "Count down in a loop, for as long as the candidate is held.",
    },
    Mistake {
        slip: Slip::Countdown(Countdown::SkipsOnce),
        name: "skips-once",
        symptom: "The destination is a held cup, but only when two held labels lie just below the current one.",
        cause: "The countdown tests the held cups with `if`, so it skips one at most.",
        cure: "Make the `if` a `while`: all three held cups can be in the way.",
    },
    Mistake {
        slip: Slip::Countdown(Countdown::DigitByte),
        name: "digit-byte",
        symptom: "The destination is a number near 50.",
        cause: "A digit character is used as if it were its number, but the byte `b'3'` is 51.",
        cure: "Convert with `to_digit(10)`, or subtract `b'0'`, before any arithmetic.",
    },
    Mistake {
        slip: Slip::Countdown(Countdown::OneRemainder),
        name: "one-remainder",
        symptom: "The countdown names cup 0, and never the highest cup.",
        cause: "Labels are wrapped with the `% n` that wraps positions. Positions run from 0 to n - 1, but labels from 1 to n.",
        cure: "Give labels their own wrap: below 1 comes the highest.",
    },
    Mistake {
        slip: Slip::Countdown(Countdown::WrapsToNine),
        name: "wraps-to-9",
        symptom: "Nine cups work perfectly, and larger circles go wrong.",
        cause: "The countdown wraps to a literal 9 in place of the highest label.",
        cure: "Wrap to the size of the circle, and test a circle that is not nine cups.",
    },
    Mistake {
        slip: Slip::Splice(Splice::BeforeDestination),
        name: "before-destination",
        symptom: "The three cups land just before the destination.",
        cause: "Inserting at the destination's own index pushes the destination to the right.",
        cure: "Insert at that index plus one.",
    },
    Mistake {
        slip: Slip::Splice(Splice::Reversed),
        name: "reversed",
        symptom: "The three cups land in the right place, backwards.",
        cause: "Each cup is inserted straight after the destination, so it pushes the one before along.",
        cure: "Insert all three at once, or insert the last one first.",
    },
    Mistake {
        slip: Slip::Splice(Splice::AdvancesEarly),
        name: "advances-early",
        symptom: "The first cup picked up becomes the next current cup.",
        cause: "The next current cup is read before the three are picked up.",
        cure: "Read it once the three are out of the way.",
    },
    Mistake {
        slip: Slip::Splice(Splice::StaleIndex),
        name: "stale-index",
        symptom: "The first few moves are right, and then the wrong cup becomes current.",
        cause: "The next current cup is taken from the old index plus one, after the list has shifted.",
        cure: "Find where the current cup now is, and take the cup after that.",
    },
    Mistake {
        slip: Slip::SetUp(SetUp::OpenCircle),
        name: "open-circle",
        symptom: "A cup 0 appears in a filled circle, or play runs off its end.",
        cause: "After the fill, nothing links the highest cup back to the first.",
        cure: "Set the last cup's successor once the fill is done.",
    },
    Mistake {
        slip: Slip::SetUp(SetUp::ShortFill),
        name: "short-fill",
        symptom: "The filled circle is one cup short.",
        cause: "The fill uses a range that leaves out its end, such as `10..1_000_000`.",
        cure: "Use `..=`, and assert the number of cups.",
    },
    Mistake {
        slip: Slip::SetUp(SetUp::ExampleLeftIn),
        name: "example-left-in",
        symptom: "Every labeling gives the example's answer.",
        cause: "The example's labeling is still in the program.",
        cure: "Read the labeling from the input, and test a second one.",
    },
    Mistake {
        slip: Slip::NoIndex,
        name: "no-index",
        symptom: "Small games are right, and part 2 does not finish.",
        cause: "The list is walked to find the destination, which is no faster than searching an array.",
        cure: "Keep a table from each label to its node.",
    },
    Mistake {
        slip: Slip::RecursiveDrop,
        name: "recursive-drop",
        symptom: "The stack overflows when a large game ends.",
        cause: "Each boxed node drops the next from inside its own drop.",
        cure: "Implement `Drop` for the list, and unlink the nodes in a loop.",
    },
    Mistake {
        slip: Slip::Moves(Moves::Ten),
        name: "ten-moves",
        symptom: "Part 1 is wrong, though the ten-move trace is right.",
        cause: "The program still plays the example's ten moves.",
        cure: "Play 100 moves in part 1.",
    },
    Mistake {
        slip: Slip::Moves(Moves::Hundred),
        name: "hundred-moves",
        symptom: "Part 2 ends at once, with a tiny product.",
        cause: "Part 2 still plays part 1's hundred moves.",
        cure: "Play 10,000,000 moves in part 2.",
    },
    Mistake {
        slip: Slip::Moves(Moves::Million),
        name: "million-moves",
        symptom: "Part 2 ends early, with a small product.",
        cause: "The number of cups is used as the number of moves.",
        cure: "Play 10,000,000 moves on 1,000,000 cups. Underscores help you count the zeros.",
    },
    Mistake {
        slip: Slip::Moves(Moves::OneTooFew),
        name: "move-too-few",
        symptom: "Part 1 is wrong. Part 2 is usually right, since few moves touch cup 1.",
        cause: "The loop runs over `1..moves`.",
        cure: "Loop over `1..=moves`, or over `0..moves` if the number is not used.",
    },
    Mistake {
        slip: Slip::Moves(Moves::OneTooMany),
        name: "move-too-many",
        symptom: "Part 1 is wrong. Part 2 is usually right, since few moves touch cup 1.",
        cause: "The loop runs over `0..=moves`.",
        cure: "Loop over `1..=moves`, or over `0..moves` if the number is not used.",
    },
    Mistake {
        slip: Slip::Reading(Reading::CupOneLeftIn),
        name: "cup-one-left-in",
        symptom: "Part 1's answer starts with a 1, and is one label too long.",
        cause: "The circle is turned to cup 1, which is then not dropped.",
        cure: "List only the cups after cup 1.",
    },
    Mistake {
        slip: Slip::Reading(Reading::CupOneAtTheEnd),
        name: "cup-one-at-the-end",
        symptom: "Part 1's answer ends with a 1, and is one label too long.",
        cause: "The walk from cup 1 goes all the way round, and takes cup 1 as it arrives.",
        cure: "Stop one cup sooner: the answer has one label fewer than the circle.",
    },
    Mistake {
        slip: Slip::Reading(Reading::NotTurned),
        name: "not-turned",
        symptom: "Part 1's answer is the whole circle, with the 1 somewhere inside. Part 2's is the product of two other cups.",
        cause: "The answer is read from the front of the list, wherever cup 1 is.",
        cure: "Find cup 1, and start from the cup after it.",
    },
    Mistake {
        slip: Slip::Reading(Reading::CupOneRemoved),
        name: "cup-one-removed",
        symptom: "Part 1's answer has the right labels in the right order, but starts in the wrong place.",
        cause: "Cup 1 is taken out of the list, and the rest is read from the front.",
        cure: "Read the cups after cup 1 first, and then those before it.",
    },
    Mistake {
        slip: Slip::Reading(Reading::NoWrap),
        name: "no-wrap",
        symptom: "Part 1's answer starts well, and is too short.",
        cause: "The reading stops at the end of the list, but the circle goes on at its front.",
        cure: "Carry on from the front of the list, as far as cup 1.",
    },
    Mistake {
        slip: Slip::Reading(Reading::AfterTheWrongCup),
        name: "after-the-wrong-cup",
        symptom: "Part 1's answer has a 1 in it, and lacks another label. Part 2's is the product of two other cups.",
        cause: "The answer is read from after the current cup, or after the first in the list.",
        cure: "Start after the cup whose label is 1, wherever it stands.",
    },
    Mistake {
        slip: Slip::Reading(Reading::OneHopEarly),
        name: "one-hop-early",
        symptom: "Part 1's answer starts with a 1, and lacks its last label. Part 2's is no larger than one label.",
        cause: "The labels are read from cup 1 itself.",
        cure: "Step past cup 1 before reading any label.",
    },
    Mistake {
        slip: Slip::Reading(Reading::OneHopLate),
        name: "one-hop-late",
        symptom: "Part 1's answer lacks its first label, and ends with a 1. Part 2's has only one of the right factors.",
        cause: "The walk starts at the cup after cup 1, and steps again before it reads.",
        cure: "Read each label before stepping on.",
    },
    Mistake {
        slip: Slip::Reading(Reading::Backwards),
        name: "backwards",
        symptom: "Part 1's answer is reversed. Part 2's is the product of the two cups before cup 1.",
        cause: "The circle is read anticlockwise.",
        cure: "Read in the direction in which cups are picked up.",
    },
    Mistake {
        slip: Slip::Reading(Reading::TableInOrder),
        name: "table-in-order",
        symptom: "The answer starts from the right cup, and goes astray at the second.",
        cause: "The successor array is read as if it were the circle: `next[1]`, and then `next[2]`.",
        cure: "Follow the links: `next[1]`, and then `next[next[1]]`.",
    },
    Mistake {
        slip: Slip::Reading(Reading::FromZero),
        name: "from-zero",
        symptom: "Part 1's answer has a 1 in it and no 9. Part 2's is a little too small.",
        cause: "Labels are counted from 0 inside the program, and not restored for the answer.",
        cure: "Add one to each label before joining or multiplying.",
    },
    Mistake {
        slip: Slip::Reading(Reading::Sum),
        name: "sum",
        symptom: "Part 2's answer is below two million.",
        cause: "The two labels are added.",
        cure: "Multiply them.",
    },
    Mistake {
        slip: Slip::Reading(Reading::Joined),
        name: "joined",
        symptom: "Part 2's answer is one label written after the other.",
        cause: "The two labels are joined, as part 1's are.",
        cure: "Multiply them.",
    },
    Mistake {
        slip: Slip::Reading(Reading::Unsigned32),
        name: "unsigned-overflow",
        symptom: "Part 2's answer is below 2³², or a debug build panics on overflow.",
        cause: "The product is taken in 32 bits, and wraps.",
        cure: "Widen both labels to 64 bits before multiplying.",
    },
    Mistake {
        slip: Slip::Reading(Reading::Signed32),
        name: "signed-overflow",
        symptom: "Part 2's answer is negative, or below 2³¹.",
        cause: "The product is taken in a signed 32-bit integer, and wraps.",
        cure: "Widen both labels to 64 bits before multiplying.",
    },
];
