//! Each optimisation keeps the result, and changes the count that its page says it does.
//!
//! All that allocation-counter counts here is on the test's own thread, which is all that it sees.

#[path = "../src/chapters/optimisations/mod.rs"]
mod code;

use allocation_counter::measure;
use code::*;
use crab_cups::chapters::ch07_memory_wall::{Cache, Outcome, shuffled};
use insta::{assert_snapshot, with_settings};
use std::cell::{Cell, RefCell};
use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::io::{self, Read};
use std::process::Command;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{fs, thread};

thread_local! {
    static COUNT: Cell<u64> = const { Cell::new(0) };
}

fn tick() {
    COUNT.set(COUNT.get() + 1);
}

fn ticks<T: PartialEq + Debug>(before: impl FnOnce() -> T, after: impl FnOnce() -> T) -> [u64; 2] {
    COUNT.set(0);
    let (old, count) = (before(), COUNT.take());
    assert_eq!(old, after());
    [count, COUNT.take()]
}

fn allocations<T: PartialEq + Debug>(before: impl Fn() -> T, after: impl Fn() -> T) -> [u64; 2] {
    assert_eq!(before(), after());
    [measure(|| drop(before())).count_total, measure(|| drop(after())).count_total]
}

/// To one digit, for a count that depends on a hash map's keys or on the version of `std`.
fn roughly(counts: [u64; 2]) -> [u64; 2] {
    counts.map(|count| format!("{:.0e}", count as f64).parse::<f64>().unwrap() as u64)
}

struct CountsReads<'a>(&'a [u8]);

impl Read for CountsReads<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        tick();
        self.0.read(bytes)
    }
}

#[derive(Eq)]
struct CountsComparisons(u32);

impl PartialEq for CountsComparisons {
    fn eq(&self, other: &Self) -> bool {
        tick();
        self.0 == other.0
    }
}

impl Hash for CountsComparisons {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

#[derive(Eq)]
struct CountsHashes(u8);

impl PartialEq for CountsHashes {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for CountsHashes {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        tick();
        self.0.hash(hasher);
    }
}

impl From<CountsHashes> for u8 {
    fn from(byte: CountsHashes) -> u8 {
        byte.0
    }
}

fn buffer() -> [u64; 2] {
    let text = "crab\n".repeat(2_000);
    let file = || CountsReads(text.as_bytes());
    ticks(|| buffer::before(file()).unwrap(), || buffer::after(file()).unwrap())
}

fn batch() -> [u64; 2] {
    let ids = Vec::from_iter(0..1_000);
    let fetch = |ids: &[u32]| {
        tick();
        ids.iter().map(u32::to_string).collect()
    };
    ticks(|| batch::before(&ids, fetch), || batch::after(&ids, fetch))
}

fn search() -> [u64; 2] {
    let words = Vec::from_iter((0..1_000).map(CountsComparisons));
    roughly(ticks(|| search::before(&words, &words), || search::after(&words, &words)))
}

fn cheap_test() -> [u64; 2] {
    let words = Vec::from_iter((0..1_000).map(|number| "ab".repeat(1 + number % 10)));
    let like = |test: fn(&str, &str) -> bool| words.iter().filter(|it| test(it, "abba")).count();
    allocations(|| like(cheap_test::before), || like(cheap_test::after))
}

fn borrow() -> [u64; 2] {
    let text = ["cup", "tea"].repeat(500).join(" ");
    let tea = Some("tea");
    assert_eq!(borrow::after(&text), tea);
    allocations(|| borrow::before(&text).as_deref() == tea, || borrow::after(&text) == tea)
}

fn share() -> [u64; 2] {
    let menu = Rc::new(Vec::from_iter(0..50));
    let extras = || (0..1_000).map(|guest| (guest % 100 == 0).then_some(guest));
    assert!(extras().all(|extra| share::before(&menu, extra) == *share::after(&menu, extra)));
    allocations(
        || extras().map(|extra| share::before(&menu, extra).len()).sum::<usize>(),
        || extras().map(|extra| share::after(&menu, extra).len()).sum(),
    )
}

fn reuse() -> [u64; 2] {
    let text = "a cup\n".repeat(1_000);
    allocations(|| reuse::before(text.as_bytes()).ok(), || reuse::after(text.as_bytes()).ok())
}

fn streaming() -> [u64; 2] {
    let load = |_| "crab\n".repeat(200);
    [streaming::before, streaming::after]
        .map(|count| measure(|| assert_eq!(count(1_000, load), 200_000)).bytes_max)
}

fn cached_key() -> [u64; 2] {
    let names = Vec::from_iter(shuffled(1_000, 1).iter().map(|number| format!("Cup{number}")));
    let sorted = |sort: fn(&mut [&str])| {
        let mut names = Vec::from_iter(names.iter().map(String::as_str));
        sort(&mut names);
        names
    };
    roughly(allocations(|| sorted(cached_key::before), || sorted(cached_key::after)))
}

/// How many of the calls allocate at all.
fn lazy() -> [u64; 2] {
    [lazy::before, lazy::after].map(|has_year| {
        let calls = (0..100).map(|_| measure(|| assert!(has_year("2020-12-23"))));
        calls.filter(|call| call.count_total > 0).count() as u64
    })
}

fn memo() -> [u64; 2] {
    let zones = Vec::from_iter((0..1_000).map(|parcel| parcel % 10));
    let price = |zone| {
        tick();
        u64::from(zone) * 3
    };
    ticks(|| memo::before(&zones, price), || memo::after(&zones, price))
}

fn array() -> [u64; 2] {
    let bytes = || b"aaab".repeat(250).into_iter().map(CountsHashes);
    ticks(|| array::before(bytes()), || array::after(bytes()))
}

fn in_order() -> [u64; 2] {
    let cache = RefCell::new(Cache::new(32 * 1024));
    let at = |place: usize| {
        if cache.borrow_mut().load(place * size_of::<u64>()) == Outcome::Miss {
            tick();
        }
        place as u64
    };
    ticks(|| in_order::before(1_000, at), || in_order::after(1_000, at))
}

/// How many rows are drawn by the thread that asked for them.
fn cores() -> [u64; 2] {
    let (rows, caller, here) =
        (Vec::from_iter(0..1_000), thread::current().id(), AtomicU64::new(0));
    let draw = |row: &u32| {
        here.fetch_add(u64::from(thread::current().id() == caller), Relaxed);
        row.to_string()
    };
    let (picture, before) = (cores::before(&rows, draw), here.swap(0, Relaxed));
    assert_eq!(picture, cores::after(&rows, draw));
    [before, here.into_inner()]
}

/// How many pieces of work are done with the lock held.
fn lock() -> [u64; 2] {
    let results = Mutex::new(Vec::new());
    let work = || u64::from(results.try_lock().is_err());
    [lock::before, lock::after].map(|add| {
        (0..1_000).for_each(|_| add(&results, work));
        results.lock().unwrap().drain(..).sum()
    })
}

#[test]
fn counts() {
    let rows = [
        ("buffer", buffer()),
        ("batch", batch()),
        ("search", search()),
        ("cheap-test", cheap_test()),
        ("borrow", borrow()),
        ("share", share()),
        ("reuse", reuse()),
        ("streaming", streaming()),
        ("cached-key", cached_key()),
        ("lazy", lazy()),
        ("memo", memo()),
        ("array", array()),
        ("in-order", in_order()),
        ("cores", cores()),
        ("lock", lock()),
    ];
    let rows = rows.map(|(name, [before, after])| format!("{name:<11}{before:>9}{after:>9}\n"));
    with_settings!({ snapshot_path => "../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!("optimisations_counts", format!("name          before    after\n{}", rows.concat()));
    });
}

#[test]
fn an_error_in_reading_ends_the_count() {
    struct Unplugged;
    impl Read for Unplugged {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    assert_eq!(buffer::before(Unplugged).unwrap_err().to_string(), "unplugged");
    assert_eq!(buffer::after(Unplugged).unwrap_err().to_string(), "unplugged");
}

#[test]
fn a_seed_gives_the_same_numbers_every_time() {
    assert_eq!(deterministic::rolls(23), deterministic::rolls(23));
    assert_ne!(deterministic::rolls(23), deterministic::rolls(24));
}

#[test]
fn a_program_reads_the_file_as_its_input() {
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, "fn  main( ){ }").unwrap();
    let mut rustc = Command::new("rustc");
    let ran = deterministic::with_input(rustc.args(["-", "--print=crate-name"]), input.path());
    assert!(ran.status.success());
    fs::write(&input, "#![crate_name = \"crab\"]").unwrap();
    assert_eq!(deterministic::with_input(&mut rustc, input.path()).stdout.trim_ascii(), b"crab");
}
