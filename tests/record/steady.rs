//! A step's output without what differs from run to run.

use regex::Regex;

const VARYING: [&str; 14] = [
    // How long the tests took, and the number of a thread.
    r"; finished in [\d.]+s",
    r"(thread '[^']*') \(\d+\)",
    // Criterion's figures, and its remarks on them.
    r"( (?:time|thrpt|change):) +\[.*",
    r"\nFound \d+ outliers .*(?:\n +\d+ \(.*\) (?:low|high) (?:mild|severe))*",
    r"\n\nWarning: Unable to complete .*",
    // hyperfine's figures, its remarks on them, and which command won.
    r"(  (?:Time \(mean ± σ\)|Range \(min … max\)):).*",
    r"\n\n  Warning: .*",
    r"(\nSummary)\n.*\n.* times faster than .*",
    r#"("memory_usage_byte": \[)[\s\d,]+"#,
    // Chapter 9's race.
    r"[\d.]+( times as fast as before) .*",
    // What a hash map compares depends on its random keys.
    r"(?m)^\d+( comparisons)$",
    // dhat counts the test harness too, and valgrind the start of the process.
    r"(?m)^\d+( allocations| bytes at the peak).*",
    r"==\d+==( I) +refs: .*",
    // The compiler's wording changes between versions, so only the code of its error counts.
    r"(?s)\A(error\[E\d+\]).*",
];

pub fn steady(output: &str) -> String {
    let erase =
        |text: String, pattern| Regex::new(pattern).unwrap().replace_all(&text, "$1").into();
    VARYING.into_iter().fold(output.to_string(), erase)
}
