//! Reads an answer as a learner's program printed it.

use crate::tool::mistakes::Part;
use anyhow::{Result, ensure};

pub struct Given {
    /// As the book's program would print it.
    pub value: String,
    /// In part 2, the two labels that `value` is the product of, if those were given.
    pub pair: Option<[u32; 2]>,
}

pub fn read_given(text: &str, part: Part, cups: u32) -> Result<Given> {
    let text = text.rsplit('=').next().unwrap_or(text).replace('_', "");
    let is_separator = |c: char| c.is_whitespace() || ",\"'`[]()*×x".contains(c);
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    let joined = words.concat();
    let digits = joined.strip_prefix('-').unwrap_or(&joined);
    ensure!(
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()),
        "--answer takes the digits that your program printed, in full, but you gave {text:?}"
    );
    let in_thousands = words[0].trim_start_matches('-').len() <= 3
        && words[1..].iter().all(|group| group.len() == 3)
        && !text.contains(", ");
    Ok(match (part, &words[..]) {
        (Part::One, _) if cups > 9 => Given { value: words.join(","), pair: None },
        (Part::One, _) | (Part::Two, [_]) => Given { value: joined, pair: None },
        (Part::Two, _) if in_thousands => Given { value: joined, pair: None },
        (Part::Two, _) => {
            let labels: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
            ensure!(
                words.len() == 2 && labels.len() == 2,
                "part 2's answer is one number, or the two labels after cup 1, but {text:?} is neither"
            );
            let value = (u64::from(labels[0]) * u64::from(labels[1])).to_string();
            Given { value, pair: Some([labels[0], labels[1]]) }
        }
    })
}

impl Given {
    /// Past nine cups commas matter, unless the program printed none at all.
    pub fn is(&self, answer: &str) -> bool {
        self.value == answer || self.value == answer.replace(',', "")
    }
}
