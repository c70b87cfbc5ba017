//! Finds the numbers in one line, with what stands around each.

use regex::Regex;
use std::sync::LazyLock;

const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];
/// The separator of `38(9)125467`, in which only the mark parts the digits.
pub const RUN_TOGETHER: &str = "together";

/// A word, with any digits that make it a type such as `int64(`, or a number, or an empty list.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\p{L}+(?:[0-9]+\()?|[0-9]+|\[ *\]|\{ *\}"));
/// What languages print in place of a value. It is read as 0, which is no cup's label.
static NOTHING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?i:none|null|nullptr|nil|nan|undefined|[\[{].*)$"));

pub fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

pub struct Number<'a> {
    pub value: i64,
    pub digits: &'a str,
    /// The words since the number before.
    pub name: String,
    /// All that stands since the number before, and the rest of the line.
    pub gap: &'a str,
    pub after: &'a str,
    pub is_marked: bool,
    opens: bool,
    closes: bool,
}

/// What joins this number to the one before in a list, or `None` if it starts a new one.
pub fn separator_before(numbers: &[Number], place: usize) -> Option<String> {
    let (before, number) = (numbers.get(place.checked_sub(1)?)?, numbers.get(place)?);
    if !number.name.is_empty() {
        // In `Cup(3), Cup(8)` the same word wraps each number.
        return (before.name.ends_with(&number.name) && number.gap.contains([',', '→']))
            .then(|| number.name.clone());
    }
    if before.closes || number.opens || number.gap.contains([':', '=', '@']) {
        return None;
    }
    let is_mark = |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c) || c == '*';
    let bare = number.gap.replace(is_mark, "");
    // In `3 8(9)1` and in `389(1)25467` alike, only the mark parts two numbers.
    let nearby = &numbers[place.saturating_sub(2)..numbers.len().min(place + 2)];
    let run_length: usize = nearby.iter().map(|it| it.digits.len()).sum();
    if bare.is_empty()
        && run_length >= nearby.len() + 2
        && nearby.iter().any(|it| it.digits.len() > 2 || nearby.len() < 4)
    {
        return Some(RUN_TOGETHER.to_string());
    }
    let bare = if number.value < 0 { bare.trim_end_matches('-') } else { &bare };
    // A long number is a circle run together, unless the line has enough cups to need it.
    (numbers.len() > 1000 || (before.digits.len() < 5 && number.digits.len() < 5))
        .then(|| bare.replace([' ', '\t', '\'', '"'], ""))
}

/// The numbers of a line, and the words after the last.
pub fn numbers(line: &str) -> (Vec<Number<'_>>, String) {
    let (mut numbers, mut words, mut end) = (Vec::new(), Vec::new(), 0);
    for token in TOKEN.find_iter(line) {
        let is_nothing = NOTHING.is_match(token.as_str());
        let digits = if is_nothing { "0" } else { token.as_str() };
        if !digits.starts_with(|c: char| c.is_ascii_digit()) {
            words.push(digits.to_lowercase());
            continue;
        }
        let (gap, after) = (&line[end..token.start()], &line[token.end()..]);
        let is_negative =
            gap.strip_suffix('-').is_some_and(|gap| gap.ends_with([' ', ',', '[', '(', ':', '=']));
        let value = digits.parse().unwrap_or(i64::MAX) * if is_negative { -1 } else { 1 };
        let (left, right) =
            (gap.trim_end_matches([' ', '\'', '"']), after.trim_start_matches([' ', '\'', '"']));
        let (opens, closes) = (left.ends_with(OPENERS), right.starts_with(CLOSERS));
        let is_starred = gap.ends_with('*') || after.starts_with('*');
        let is_pointed_at = gap.ends_with('>') && after.starts_with('<');
        // In `[(3), 8]` the outer bracket is the list's.
        let opens_list = opens && (!closes || left[..left.len() - 1].ends_with(OPENERS));
        let closes_list = closes && (!opens || right[1..].starts_with(CLOSERS));
        numbers.push(Number {
            value,
            digits,
            name: std::mem::take(&mut words).join(" "),
            gap,
            after,
            is_marked: (opens && closes) || is_starred || is_pointed_at,
            opens: opens_list && !left.ends_with('<'),
            closes: closes_list && !right.starts_with('>'),
        });
        end = token.end();
    }
    (numbers, words.join(" "))
}
