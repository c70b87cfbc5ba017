//! The coach's checks. `reference` is the program as it was handed out, and `solution`
//! stands in for it where it would be too slow.

mod judging;
mod reference;
mod solution;

use judging::{Race, numbers as boxes, object};
use std::cmp::Ordering;
use std::hint::black_box;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fmt, hash};
use stocktake::stocktake;

fn compare<T: Clone + fmt::Debug + fmt::Display + hash::Hash + Ord>(lists: [Vec<T>; 2]) {
    let [ordered, delivered] = &lists;
    let (right, yours) = (reference::stocktake(ordered, delivered), stocktake(ordered, delivered));
    if right != yours {
        object(format!(
            "ordered {ordered:?}\ndelivered {delivered:?}\nthe original gives {right:?}\nbut yours gives {yours:?}"
        ));
    }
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

fn looks(length: u64, kinds: u64) -> u64 {
    let list = |seed| Vec::from_iter(boxes(length, kinds, seed).into_iter().map(Item));
    WORK.store(0, Relaxed);
    stocktake(&list(1), &list(2));
    WORK.load(Relaxed)
}

/// For ten times the boxes, a sort needs about 14 times the work, and a search about 100.
#[test]
fn work() {
    for boxes_of_a_kind in [1, 10] {
        let [few, many] = [500, 5_000].map(|length| looks(length, length / boxes_of_a_kind));
        if many > 20 * few {
            object(format!(
                "Items were compared, hashed, cloned or printed {few} times for 500 boxes, and {many} times for 5,000."
            ));
        }
    }
}

fn compare_with_solution(ordered: &[u64], delivered: &[u64], input: &str) {
    let (right, yours) = (solution::stocktake(ordered, delivered), stocktake(ordered, delivered));
    if right != yours {
        let alike = right.lines().zip(yours.lines()).take_while(|(one, other)| one == other);
        let alike = alike.count();
        let [right, yours] = [&right, &yours].map(|text| text.lines().nth(alike).unwrap_or(""));
        object(format!(
            "On {input}, line {} should be {right:?}\nbut yours is {yours:?}",
            alike + 1
        ));
    }
}

/// Shifting a `Vec` or copying a `String` looks at no item, so only a clock can see it.
#[test]
fn race() {
    let mut largest = Vec::new();
    for length in [31_250, 62_500, 125_000, 250_000] {
        largest.clear();
        for (kinds, delivered) in [(length, length), (3, length / 2)] {
            let (ordered, delivered) = (boxes(length, kinds, 1), boxes(delivered, kinds, 2));
            let input = format!("{length} boxes of {kinds} kinds");
            compare_with_solution(&ordered, &delivered, &input);
            let ours = || drop(black_box(solution::stocktake(&ordered, &delivered)));
            let yours = || drop(black_box(stocktake(&ordered, &delivered)));
            largest.push(Race::run(&input, ours, yours));
        }
    }
    largest.iter().for_each(Race::must_be_clearly_fast);
}
