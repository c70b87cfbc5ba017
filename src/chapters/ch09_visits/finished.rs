//! Sums up a web server's log.

use rustc_hash::FxHashMap;
use std::hash::Hash;

#[derive(Default)]
struct Page<'log> {
    visitors: Vec<&'log str>,
    times: Vec<u32>,
}

/// Each line of `log` is a page, a visitor, and the time that it took to serve.
pub fn report(log: &str) -> String {
    let mut pages: FxHashMap<&str, Page> = FxHashMap::default();
    for line in log.lines() {
        let Some((name, rest)) = line.split_once(' ') else { continue };
        let Some((visitor, time)) = rest.split_once(' ') else { continue };
        let Ok(time) = time.parse() else { continue };
        let page = pages.entry(name).or_default();
        page.visitors.push(visitor);
        page.times.push(time);
    }

    let mut pages = Vec::from_iter(pages);
    pages.sort_by_key(|&(name, _)| name);
    let mut report = String::new();
    for (name, mut page) in pages {
        let (visitor, time) = (regular(&page.visitors), median(&mut page.times));
        report += &format!("{name}: mostly {visitor}, usually in {time} ms\n");
    }
    report
}

/// The visitor who came most often.
pub fn regular<T: Eq + Hash>(visitors: &[T]) -> &T {
    let mut counts = FxHashMap::default();
    for visitor in visitors {
        *counts.entry(visitor).or_insert(0) += 1;
    }
    // In a tie, the visitor who came first wins.
    let (mut regular, mut most) = (&visitors[0], 0);
    for visitor in visitors {
        let visits = counts[visitor];
        if visits > most {
            (regular, most) = (visitor, visits);
        }
    }
    regular
}

pub fn median(times: &mut [u32]) -> u32 {
    times.sort();
    times[times.len() / 2]
}

/// A made-up log of any length, which is the same on every run.
pub fn sample_log(lines: usize) -> String {
    let (mut log, mut random) = (String::new(), 1_u64);
    for _ in 0..lines {
        random = random * 48_271 % 2_147_483_647;
        let (page, visitor, time) = (random % 10, random % 997, random % 499);
        log += &format!("/page{page} visitor{visitor} {time}\n");
    }
    log
}
