//! The coach's checks. `reference` is the program as it was handed out, and `solution`
//! stands in for it where it would be too slow.

mod judging;
mod reference;
mod solution;

use judging::{Finding, numbers as boxes, object, report};
use std::cmp::Ordering;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fmt, hash};
use stocktake::stocktake;

fn lines(text: String) -> Vec<String> {
    text.split_inclusive('\n').map(|line| format!("{line:?}")).collect()
}

fn compare<T: Clone + fmt::Debug + fmt::Display + hash::Hash + Ord>(lists: [Vec<T>; 2]) {
    let [ordered, delivered] = &lists;
    let input = || format!("ordered {ordered:?}\ndelivered {delivered:?}");
    let right = lines(reference::stocktake(ordered, delivered));
    judging::compare(input, &right, || lines(stocktake(ordered, delivered)));
}

/// Two different parts may print alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Part(u64);

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(["nut", "bolt"][self.0 as usize % 2])
    }
}

/// The shortest lists come first, so that the evidence is small.
#[test]
fn behaviour() {
    let names = ["nuts", "bolts", "Nuts", "", "écrous", "nuts "];
    for length in (0..30).chain([300, 3_000]) {
        for seed in 0..if length < 30 { 300 } else { 10 } {
            let kinds = [2, 3, 6, 12, 500][seed as usize % 5];
            let ordered = seed / 5 % (length + 1);
            let ordered = if length < 30 { ordered } else { length / 2 };
            let lists = [boxes(ordered, kinds, seed), boxes(length - ordered, kinds, seed + 300)];
            let name = |&kind: &u64| names[kind as usize % names.len()];
            compare(lists.clone());
            compare(lists.clone().map(|list| list.into_iter().map(Part).collect()));
            compare(lists.map(|list| list.iter().map(name).collect()));
        }
    }
    compare([vec![7; 10_001], vec![]]);
    report("");
}

static WORK: AtomicU64 = AtomicU64::new(0);

/// Counts everything that can be done to it.
struct Item(u64);

impl Item {
    fn look(&self) -> u64 {
        WORK.fetch_add(1, Relaxed);
        self.0
    }
}

impl Clone for Item {
    fn clone(&self) -> Item {
        Item(self.look())
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.look().fmt(f)
    }
}

impl hash::Hash for Item {
    fn hash<H: hash::Hasher>(&self, hasher: &mut H) {
        self.look().hash(hasher);
    }
}

impl Ord for Item {
    fn cmp(&self, other: &Item) -> Ordering {
        self.look().cmp(&other.0)
    }
}

impl PartialOrd for Item {
    fn partial_cmp(&self, other: &Item) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Item {
    fn eq(&self, other: &Item) -> bool {
        self.look() == other.0
    }
}

impl Eq for Item {}

/// What is ordered and what is delivered, for a given number of boxes.
type Shape = fn(u64) -> [Vec<u64>; 2];

/// Code can be quick on one of these, and quadratic on the next.
const SHAPES: [(&str, Shape); 6] = [
    ("of many kinds", |length| [boxes(length, length, 1), boxes(length, length, 2)]),
    ("of three kinds", |length| [boxes(length, 3, 1), boxes(length / 2, 3, 2)]),
    ("with none delivered", |length| [boxes(length, u64::MAX, 1), vec![]]),
    ("with none ordered", |length| [vec![], boxes(length, u64::MAX, 1)]),
    ("delivered in order", |length| [(0..length).collect(), (0..length).collect()]),
    ("delivered in reverse", |length| [(0..length).collect(), (0..length).rev().collect()]),
];

fn looks(stocktake: fn(&[Item], &[Item]) -> String, lists: [Vec<u64>; 2]) -> u64 {
    let [ordered, delivered] = lists.map(|list| Vec::from_iter(list.into_iter().map(Item)));
    WORK.store(0, Relaxed);
    stocktake(&ordered, &delivered);
    WORK.load(Relaxed)
}

/// For ten times the boxes, a sort needs about 14 times the work, and a search about 100.
#[test]
fn work() {
    let looked_at = "Items were compared, hashed, cloned or printed";
    for (name, shape) in SHAPES {
        let [few, many] = [500, 5_000].map(|length| looks(|a, b| stocktake(a, b), shape(length)));
        if many > 30 * few {
            let counts = format!("{few} times for 500 boxes {name}, and {many} times for 5,000");
            object(Finding::TooMuchWork, &format!("{looked_at} {counts}."));
        }
    }
    let (name, shape) = SHAPES[0];
    let before = looks(reference::stocktake, shape(5_000));
    let now = looks(|a, b| stocktake(a, b), shape(5_000));
    report(&format!("{looked_at}, for 5,000 boxes {name}:\n  {before} times before, {now} now\n"));
}

/// One list is timed against this many, which together are as long. Linear code would take the
/// same time over both, if there were no caches, and quadratic code this many times as long.
const PARTS: u64 = 64;
const CLEARLY_LINEAR: f64 = 8.0;

fn time([ordered, delivered]: &[Vec<u64>; 2], repeats: u64) -> Duration {
    let started = Instant::now();
    (0..repeats).for_each(|_| drop(black_box(stocktake(black_box(ordered), delivered))));
    started.elapsed()
}

/// A busy machine only ever adds to a time, so each keeps its best, and a bad ratio is tried again.
fn slowdown(whole: &[Vec<u64>; 2], part: &[Vec<u64>; 2]) -> f64 {
    let (mut as_one, mut in_parts) = (Duration::MAX, time(part, PARTS));
    for _ in 0..3 {
        as_one = as_one.min(time(whole, 1));
        in_parts = in_parts.min(time(part, PARTS));
        if as_one < in_parts.mul_f64(CLEARLY_LINEAR) {
            break;
        }
    }
    as_one.div_duration_f64(in_parts)
}

/// Shifting a `Vec` or copying a `String` looks at no item, so only a clock can see it.
#[test]
fn growth() {
    for length in [16_000, 64_000, 256_000] {
        for (name, shape) in SHAPES {
            let (whole, input) = (shape(length), format!("{length} boxes {name}"));
            let right = lines(solution::stocktake(&whole[0], &whole[1]));
            judging::compare(|| input.clone(), &right, || lines(stocktake(&whole[0], &whole[1])));
            let slowdown = slowdown(&whole, &shape(length / PARTS));
            if slowdown >= CLEARLY_LINEAR {
                let evidence = format!(
                    "On {input}, each box took {slowdown:.0} times as long as on {}.",
                    length / PARTS
                );
                object(Finding::GrowsTooFast, &evidence);
            }
        }
    }
    report("");
}
