//! The slips, sorted by where a program makes them.
//!
//! Each kind is acted out in one `match` with no `_` arm, so a new slip does not compile until it acts.

/// One thing that a program gets wrong, with everything else right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    SetUp(SetUp),
    Countdown(Countdown),
    Splice(Splice),
    Moves(Moves),
    Reading(Reading),
    NoIndex,
    RecursiveDrop,
}

/// In laying out the circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUp {
    OpenCircle,
    ShortFill,
    ExampleLeftIn,
}

/// In step 2 of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Countdown {
    NeverSkips,
    SkipsOnce,
    DigitByte,
    OneRemainder,
    WrapsToNine,
}

/// In steps 3 and 4 of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Splice {
    BeforeDestination,
    Reversed,
    AdvancesEarly,
    StaleIndex,
}

/// In the number of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Ten,
    Hundred,
    Million,
    OneTooFew,
    OneTooMany,
}

/// In reading the answer off the last circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Unsigned32,
    Signed32,
    FromZero,
}
