//! The bugs, sorted by where a program makes them.
//!
//! Each kind is implemented in one `match` with no `_` arm, so a new bug won't compile until it's played.

use serde::Deserialize;

/// One thing that a program gets wrong, with everything else right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bug {
    NoIndex,
    RecursiveDrop,
    #[serde(untagged)]
    SetUp(SetUp),
    #[serde(untagged)]
    Countdown(Countdown),
    #[serde(untagged)]
    Splice(Splice),
    #[serde(untagged)]
    Count(Count),
    #[serde(untagged)]
    Reading(Reading),
}

/// In laying out the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SetUp {
    OpenCircle,
    ShortFill,
    ExampleLeftIn,
}

/// In step 2 of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Countdown {
    NeverSkips,
    SkipsOnce,
    DigitByte,
    OneRemainder,
    #[serde(rename = "wraps-to-9")]
    WrapsToNine,
}

/// In steps 3 and 4 of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Splice {
    BeforeDestination,
    Reversed,
    AdvancesEarly,
    StaleIndex,
}

/// In the number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Count {
    TenMoves,
    HundredMoves,
    MillionMoves,
    MoveTooFew,
    MoveTooMany,
}

/// In reading the answer off the last circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reading {
    CupOneLeftIn,
    CupOneAtTheEnd,
    NotTurned,
    CupOneRemoved,
    NoWrap,
    AfterTheWrongCup,
    OneHopEarly,
    OneHopLate,
    Backwards,
    TableInOrder,
    Sum,
    Joined,
    UnsignedOverflow,
    SignedOverflow,
    FromZero,
}
