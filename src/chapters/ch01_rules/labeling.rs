//! The starting order of the cups, checked once so that no engine has to.

use super::{Cup, LabelingError, SizeError, join};
use std::fmt;
use std::str::FromStr;

/// The largest circle that an engine will lay out.
pub const MAX_CUPS: u32 = 100_000_000;

/// The labels 1 to n in some order, where n is at least five.
///
/// ```
/// use crab_cups::chapters::ch01_rules::Labeling;
///
/// let labeling: Labeling = "32415".parse()?;
/// assert_eq!(labeling.cups(), [3, 2, 4, 1, 5]);
/// assert_eq!(labeling, "3, 2, 4, 1, 5".parse()?);
/// assert!("32414".parse::<Labeling>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labeling(Vec<Cup>);

impl Labeling {
    /// Checks that `cups` holds each label from 1 up, once.
    pub fn new(cups: Vec<Cup>) -> Result<Labeling, LabelingError> {
        // A move needs a current cup, three to pick up, and a destination.
        if cups.len() < 5 {
            return Err(LabelingError::TooFew(cups.len()));
        }
        let mut seen = vec![false; cups.len() + 1];
        let mut repeated = None;
        for &cup in &cups {
            match seen.get_mut(cup as usize) {
                _ if cup == 0 => return Err(LabelingError::Zero),
                Some(true) => repeated = repeated.or(Some(cup)),
                Some(seen) => *seen = true,
                // A label that is too high leaves a lower one missing.
                None => {}
            }
        }
        for missing in 1..=cups.len() as Cup {
            if !seen[missing as usize] {
                return Err(LabelingError::Missing { missing, repeated });
            }
        }
        Ok(Labeling(cups))
    }

    /// The labels, clockwise from the first current cup.
    pub fn cups(&self) -> &[Cup] {
        &self.0
    }

    /// The highest label, which is also the number of cups.
    pub fn highest(&self) -> Cup {
        self.0.len() as Cup
    }

    /// The labeling, then the next labels in rising order up to `cups`.
    pub fn fill(&self, cups: u32) -> Result<impl DoubleEndedIterator<Item = Cup>, SizeError> {
        let labels = self.highest();
        if cups < labels {
            return Err(SizeError::TooSmall { cups, labels });
        }
        if cups > MAX_CUPS {
            return Err(SizeError::TooLarge(cups));
        }
        Ok(self.0.iter().copied().chain(labels + 1..cups + 1))
    }

    /// The filled circle as one digit for each cup.
    pub fn digits(&self, cups: u32) -> Result<String, SizeError> {
        if cups > 9 {
            return Err(SizeError::NotOneDigit(cups));
        }
        Ok(self.fill(cups)?.map(|cup| cup.to_string()).collect())
    }
}

/// Reads bare digits, or labels separated by commas or white space.
impl FromStr for Labeling {
    type Err = LabelingError;

    fn from_str(text: &str) -> Result<Labeling, LabelingError> {
        let is_separator = |c: char| c == ',' || c.is_whitespace();
        let text = text.trim_matches(is_separator);
        let parse = |word: &str| match word.parse() {
            Ok(cup) => Ok(cup),
            Err(_) => Err(LabelingError::NotALabel(word.chars().take(20).collect())),
        };
        let cups: Result<Vec<Cup>, LabelingError> = if text.contains(is_separator) {
            let words = text.split(is_separator).filter(|word| !word.is_empty());
            words.map(parse).collect()
        } else {
            text.matches(|_| true).map(parse).collect()
        };
        Labeling::new(cups?)
    }
}

/// Bare digits up to nine cups, and commas past that.
impl fmt::Display for Labeling {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(&self.0, if self.highest() > 9 { "," } else { "" }))
    }
}
