//! Sums up a web server's log.

use std::collections::HashMap;

#[derive(Default)]
struct Page {
    visitors: Vec<String>,
    times: Vec<u32>,
}

/// Each line of `log` is a page, a visitor, and the time that it took to serve.
pub fn report(log: &str) -> String {
    let mut pages: HashMap<String, Page> = HashMap::new();
    for line in log.lines() {
        let fields: Vec<String> = line.split(' ').map(String::from).collect();
        let [name, visitor, time] = &fields[..] else { continue };
        let Ok(time) = time.parse() else { continue };
        let page = pages.entry(name.clone()).or_default();
        page.visitors.push(visitor.clone());
        page.times.push(time);
    }

    let mut report = String::new();
    for (name, mut page) in pages {
        let (visitor, time) = (regular(&page.visitors), median(&mut page.times));
        report += &format!("{name}: mostly {visitor}, usually in {time} ms\n");
    }
    report
}

/// The visitor who came most often.
pub fn regular(visitors: &[String]) -> &String {
    let (mut regular, mut most) = (&visitors[0], 0);
    for visitor in visitors {
        let visits = visitors.iter().filter(|&other| other == visitor).count();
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
