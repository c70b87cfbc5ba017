//! Cuts a program's output into runs of numbers, each with the words before it.

use super::numbers::{Number, RUN_TOGETHER, numbers, pattern, separator_before};
use super::order::{counts_from, is_labeling};
use regex::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// A shorter line is not one that was wrapped.
const FULL_LINE: usize = 8;
/// These keep it under a gigabyte. The room is in digits, and a field takes as much as ten more.
const ROOM: usize = 200_000 * (10 + 9);
const LONGEST_LINE: usize = 1 << 20;

static UNIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^ *(?i:[nµμum]?s|(?:nano|micro|milli|sec)\w*|bytes|cycles|ticks)\b")
});
static ELLIPSIS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^\p{L}0-9]*?(?:\.\.|…)"));

/// What the fields that come from one print statement have in common.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// In lower case, with single spaces.
    pub name: String,
    /// How many fields of that name come before it in its line.
    nth: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Counted from 1.
    pub line: usize,
    pub key: Key,
    /// Signed, because a wrong program can print a label that no cup has.
    pub numbers: Vec<i64>,
    /// The places of numbers that have brackets or stars to themselves.
    pub marked: Vec<usize>,
    /// The numbers as they were written, run together.
    pub digits: String,
    /// Whether it is a time or a size.
    pub is_measure: bool,
    /// Whether an ellipsis follows it.
    pub is_cut: bool,
    /// Whether something other than numbers follows its name.
    pub is_unreadable: bool,
    /// Whether it was written as pairs. Then `numbers` has the values, in the order of their keys.
    pub is_map: bool,
    separator: Option<String>,
}

impl Field {
    fn named(line: usize, name: &str) -> Field {
        Field { line, key: Key { name: name.to_string(), nth: 0 }, ..Field::default() }
    }

    /// Its labels. Up to nine cups, one long number may be several.
    pub fn labels(&self) -> Vec<i64> {
        let is_run = self.separator.as_deref().is_none_or(|gap| gap == RUN_TOGETHER);
        if is_run && self.numbers.iter().all(|&number| number >= 0) {
            self.digits.bytes().map(|digit| i64::from(digit - b'0')).collect()
        } else {
            self.numbers.clone()
        }
    }

    /// The number of a move, if its name ends with one of `words`. Commas may part the thousands.
    pub fn heading(&self, words: &[&str]) -> Option<u64> {
        let first = self.numbers.first()?;
        self.key.name.rsplit(' ').next().filter(|word| words.contains(word))?;
        let in_thousands = self.separator.as_deref() == Some(",")
            && self.digits.len() > 3 * (self.numbers.len() - 1);
        if in_thousands { self.digits.parse().ok() } else { u64::try_from(*first).ok() }
    }

    pub fn says(&self, words: &[&str]) -> bool {
        self.key.name.split(' ').any(|word| words.contains(&word))
    }

    fn push(&mut self, number: &Number) {
        if number.is_marked {
            let is_run = self.separator.as_deref() == Some(RUN_TOGETHER);
            self.marked.push(if is_run { self.digits.len() } else { self.numbers.len() });
        }
        self.numbers.push(number.value);
        self.digits += number.digits;
        self.is_cut = ELLIPSIS.is_match(number.after);
        self.is_measure = self.numbers.len() == 1
            && (UNIT.is_match(number.after) || self.says(&["elapsed", "time", "took", "duration"]));
    }

    /// Whether `rest`, the next line, looks like the remainder of this field's list.
    fn wraps_onto(&self, rest: &Field, is_indented: bool) -> bool {
        if self.numbers.len() < FULL_LINE || !rest.key.name.is_empty() || rest.is_measure {
            return false;
        }
        // Only the last few lines, so that a very long list is not gone through for each.
        let seen = BTreeSet::from_iter(self.numbers.iter().rev().take(200));
        if rest.numbers.iter().any(|number| seen.contains(number)) {
            return false;
        }
        let completes_it = || is_labeling(&[&self.numbers[..], &rest.numbers].concat());
        match (is_indented, rest.numbers.len()) {
            (true, 1) => completes_it(),
            (true, _) => true,
            // Three may be the cups that are held, and after a whole circle a number may be a move's.
            (false, count) => count != 3 && !is_labeling(&self.numbers) && completes_it(),
        }
    }
}

/// Gives `None` if there are too many to hold.
pub fn fields(text: &str) -> Option<Vec<Field>> {
    let text = text.replace("->", "→").replace("<-", "→").replace("=>", "→");
    let mut fields: Vec<Field> = Vec::new();
    let (mut last_line, mut room) = (0, ROOM);
    for (at, line) in whole_lists(&text) {
        let found = (line.len() <= LONGEST_LINE).then(|| fields_of_line(at, line.trim()))?;
        room = room.checked_sub(found.iter().map(|field| 10 + field.digits.len()).sum())?;
        match (fields.last_mut(), &found[..]) {
            (Some(last), [rest])
                if last_line + 1 == at && last.wraps_onto(rest, line.starts_with([' ', '\t'])) =>
            {
                last.marked.extend(rest.marked.iter().map(|mark| mark + last.numbers.len()));
                last.numbers.extend(&rest.numbers);
                last.is_cut = rest.is_cut;
            }
            _ => fields.extend_from_slice(&found),
        }
        last_line = if found.is_empty() { last_line } else { at };
    }
    Some(fields)
}

/// The lines, with their numbers. A list in brackets is one line, however many it was printed on.
fn whole_lists(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut in_list = false;
    for (at, line) in (1..).zip(text.lines().map(str::trim_end)) {
        match lines.last_mut() {
            Some((_, last)) if in_list && !line.contains(char::is_alphabetic) => {
                *last += line.trim()
            }
            _ => lines.push((at, line.to_string())),
        }
        let bracket = line.chars().rfind(|&c| "[]{}".contains(c));
        in_list = bracket.map_or(in_list, |c| "[{".contains(c)) && line.ends_with([',', '[', '{']);
    }
    lines
}

fn fields_of_line(at: usize, line: &str) -> Vec<Field> {
    let (numbers, words_left) = numbers(line);
    if numbers.is_empty() {
        return Vec::from_iter(name_alone(at, line, &words_left));
    }
    let mut fields: Vec<Field> = Vec::new();
    let mut place = 0;
    while let Some(number) = numbers.get(place) {
        let separator = separator_before(&numbers, place);
        let continues = fields.last().zip(separator.as_ref()).is_some_and(|(field, gap)| {
            // In `1 | 3 8 9` the bar is not the list's separator, as the next gap shows.
            let next = separator_before(&numbers, place + 1);
            field.separator.as_ref().map_or(next.is_none_or(|next| next == *gap), |own| own == gap)
        });
        if !continues {
            fields.push(Field::named(at, &number.name));
        }
        let field = fields.last_mut().expect("the first number starts a field");
        let may_start_a_map =
            place == 0 || !number.name.is_empty() || number.gap.contains(['{', '[', '|']);
        if let Some(map) = (may_start_a_map && !continues).then(|| map(&numbers[place..])).flatten()
        {
            place += 2 * map.len();
            let by_key = BTreeMap::from_iter(map);
            by_key.range(1..).for_each(|(_, value)| field.push(value));
            (field.marked, field.separator) = (Vec::new(), Some(":".to_string()));
            field.is_map = true;
            continue;
        }
        if continues {
            field.separator = separator;
        }
        field.push(number);
        place += 1;
    }
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    for Field { key, .. } in &mut fields {
        let count = counts.entry(key.name.clone()).or_default();
        key.nth = std::mem::replace(count, *count + 1);
    }
    fields
}

/// The pairs that the numbers start with, as in `{3: 8, 8: 9, …}`. Without braces, every cup must be a key.
fn map<'a>(numbers: &'a [Number<'a>]) -> Option<Vec<(i64, &'a Number<'a>)>> {
    let (within, between) = (numbers.get(1)?.gap.trim(), numbers.get(2)?.gap.trim());
    let is_pair = |(at, pair): &(usize, &[Number])| {
        pair[1].gap.trim() == within && (*at == 0 || pair[0].gap.trim() == between)
    };
    let pairs =
        numbers.chunks_exact(2).enumerate().take_while(|it| within != between && is_pair(it));
    let (keys, values): (Vec<i64>, Vec<_>) =
        pairs.map(|(_, pair)| (pair[0].value, &pair[1])).unzip();
    let is_in_braces = numbers[0].gap.contains('{') && keys.len() >= 2;
    let from_zero = counts_from(0, &keys) && values.iter().all(|it| it.value != 0);
    let has_every_cup = is_labeling(&keys) || (from_zero && keys.len() > 5);
    (is_in_braces || has_every_cup).then(|| keys.into_iter().zip(values).collect())
}

/// A line with no number may be a title, or a list that has come out empty or unreadable.
fn name_alone(at: usize, line: &str, words: &str) -> Option<Field> {
    if let Some((name, value)) = line.rsplit_once([':', '='])
        && value.contains(|c: char| c.is_alphabetic() || c == '?')
        && name.contains(char::is_alphabetic)
    {
        return Some(Field { is_unreadable: true, ..Field::named(at, &numbers(name).1) });
    }
    let is_bare = words.split(' ').count() <= 3 && !line.ends_with(char::is_alphabetic);
    (is_bare && !words.is_empty()).then(|| Field::named(at, words))
}
