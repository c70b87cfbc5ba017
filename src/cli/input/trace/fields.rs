//! Cuts a program's output into runs of numbers, each with the words before it.

use regex::Regex;
use std::sync::LazyLock;

const OPENERS: [char; 4] = ['(', '[', '{', '<'];
const CLOSERS: [char; 4] = [')', ']', '}', '>'];

/// A word, with any digits that make it a type such as `int64(`, or a number.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\p{L}+(?:[0-9]+\()?|[0-9]+").expect("the pattern is valid"));

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Counted from 1.
    pub line: usize,
    /// In lower case, with single spaces.
    pub name: String,
    /// Signed, because a wrong program can print a label that no cup has.
    pub numbers: Vec<i64>,
    /// The places of numbers that have brackets or stars to themselves.
    pub marked: Vec<usize>,
    /// The numbers as they were written, run together.
    pub digits: String,
    separator: Option<String>,
}

impl Field {
    /// Its labels. Up to nine cups, one long number may be several.
    pub fn labels(&self) -> Vec<i64> {
        let is_run = self.separator.as_deref().is_none_or(|gap| gap == RUN_TOGETHER);
        if is_run && self.numbers.iter().all(|&number| number >= 0) {
            self.digits.bytes().map(|digit| i64::from(digit - b'0')).collect()
        } else {
            self.numbers.clone()
        }
    }

    /// Its first number, with any commas that part the thousands.
    pub fn count(&self) -> Option<u64> {
        let in_thousands = self.separator.as_deref() == Some(",")
            && self.digits.len() > 3 * (self.numbers.len() - 1);
        if in_thousands {
            self.digits.parse().ok()
        } else {
            u64::try_from(*self.numbers.first()?).ok()
        }
    }

    /// Puts `cup` in front of its labels.
    pub fn start_with(&mut self, cup: i64) {
        self.numbers = [vec![cup], self.labels()].concat();
        self.separator = Some(String::new());
        self.marked.iter_mut().for_each(|at| *at += 1);
    }

    pub fn mentions(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.name.contains(word))
    }

    fn push(&mut self, number: &Number) {
        if number.is_marked {
            let is_run = self.separator.as_deref() == Some(RUN_TOGETHER);
            self.marked.push(if is_run { self.digits.len() } else { self.numbers.len() });
        }
        self.numbers.push(number.value);
        self.digits += number.digits;
    }
}

/// The separator of `38(9)125467`, in which only the mark parts the digits.
const RUN_TOGETHER: &str = "together";

struct Number<'a> {
    value: i64,
    digits: &'a str,
    /// The words since the number before.
    name: String,
    /// All that stands since the number before.
    gap: &'a str,
    is_marked: bool,
    opens: bool,
    closes: bool,
}

pub fn fields(text: &str) -> Vec<Field> {
    let text = anstream::adapter::strip_str(text)
        .to_string()
        .replace("->", "→")
        .replace("<-", "→")
        .replace("=>", "→");
    // A list may be wrapped, or have a line for each number.
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut in_list = false;
    for (at, line) in (1..).zip(text.lines().map(str::trim)) {
        match lines.last_mut() {
            Some((_, last)) if in_list && !line.contains(char::is_alphabetic) => *last += line,
            _ => lines.push((at, line.to_string())),
        }
        let is_open = line.chars().rfind(|c| ['[', ']'].contains(c)).map_or(in_list, |c| c == '[');
        in_list = is_open && line.ends_with([',', '[']);
    }
    lines.iter().flat_map(|(at, line)| fields_of_line(*at, line)).collect()
}

fn fields_of_line(at: usize, line: &str) -> Vec<Field> {
    let (numbers, words_left) = numbers(line);
    let mut fields: Vec<Field> = Vec::new();
    for (place, number) in numbers.iter().enumerate() {
        let separator = separator_before(&numbers, place);
        let continues = fields.last().zip(separator.as_ref()).is_some_and(|(field, gap)| {
            // In `1 | 3 8 9` the bar is not the list's separator, as the next gap shows.
            let next = separator_before(&numbers, place + 1);
            field.separator.as_ref().map_or(next.is_none_or(|next| next == *gap), |own| own == gap)
        });
        if !continues {
            fields.push(Field { line: at, name: number.name.clone(), ..Field::default() });
        }
        let last = fields.len() - 1;
        if continues {
            fields[last].separator = separator;
        }
        fields[last].push(number);
    }
    // A name with nothing after it is a heading, or a list that has come out empty.
    let is_bare = words_left.split(' ').count() <= 3 && !line.ends_with(char::is_alphabetic);
    if numbers.is_empty() && is_bare && !words_left.is_empty() {
        fields.push(Field { line: at, name: words_left, ..Field::default() });
    }
    fields
}

/// What joins this number to the one before in a list, or `None` if it starts a new one.
fn separator_before(numbers: &[Number], place: usize) -> Option<String> {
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
    (before.digits.len() < 5 && number.digits.len() < 5)
        .then(|| bare.replace([' ', '\t', '\'', '"'], ""))
}

/// The numbers of a line, and the words after the last.
fn numbers(line: &str) -> (Vec<Number<'_>>, String) {
    let (mut numbers, mut words, mut end) = (Vec::new(), Vec::new(), 0);
    for token in TOKEN.find_iter(line) {
        let digits = token.as_str();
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
            is_marked: (opens && closes) || is_starred || is_pointed_at,
            opens: opens_list && !left.ends_with('<'),
            closes: closes_list && !right.starts_with('>'),
        });
        end = token.end();
    }
    (numbers, words.join(" "))
}
