//! Each mistake in words. `game` and `answers` act them out.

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
        slip: Slip::Reading(Reading::OneHopEarly),
        name: "one-hop-early",
        symptom: "Part 2's answer is no larger than one label.",
        cause: "The pair is read from cup 1 itself, so the product is 1 times the cup after it.",
        cure: "Step past cup 1 before reading the two labels.",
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
