//! Why a game cannot start.

use super::{Cup, MAX_CUPS};
use std::error::Error;
use std::fmt;

/// Why some labels are not a labeling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LabelingError {
    /// This text is not a number that a cup could carry.
    NotALabel(String),
    /// There are only this many cups.
    TooFew(usize),
    /// A cup is labelled 0.
    Zero,
    /// The labels have a gap.
    Missing {
        /// The lowest label that no cup has.
        missing: Cup,
        /// A label that two cups share, if there is one.
        repeated: Option<Cup>,
    },
}

impl fmt::Display for LabelingError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotALabel(text) => write!(f, "{text:?} is not a label"),
            Self::TooFew(cups) => write!(f, "a move needs five cups, and this has {cups}"),
            Self::Zero => write!(f, "labels start at 1, and this has a cup 0"),
            Self::Missing { missing, repeated } => {
                if let Some(repeated) = repeated {
                    write!(f, "label {repeated} is repeated and ")?;
                }
                write!(f, "label {missing} is missing; use each label from 1 up, once")
            }
        }
    }
}

impl Error for LabelingError {}

/// Why an engine cannot lay out a circle of the size asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SizeError {
    /// The labeling does not fit in the circle.
    TooSmall {
        /// The size asked for.
        cups: u32,
        /// The length of the labeling.
        labels: u32,
    },
    /// This size is over [`MAX_CUPS`].
    TooLarge(u32),
    /// This size is over nine, and the engine keeps a cup in one character.
    NotOneDigit(u32),
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooSmall { cups, labels } => {
                write!(f, "a circle of {cups} cups cannot hold a labeling of {labels}")
            }
            Self::TooLarge(cups) => write!(f, "a circle has at most {MAX_CUPS} cups, not {cups}"),
            Self::NotOneDigit(cups) => write!(
                f,
                "a string engine keeps each label in one character, so it holds nine cups at most, not {cups}"
            ),
        }
    }
}

impl Error for SizeError {}
