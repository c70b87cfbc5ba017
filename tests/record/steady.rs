//! A step's output without what differs from run to run.

use regex::Regex;

const VARYING: [&str; 6] = [
    // How long the tests took, and the number of a thread.
    r"; finished in [\d.]+s",
    r"(?m)(^thread '.*') \(\d+\)",
    // Criterion's figures, and its remarks on them.
    r"( (?:time|thrpt|change):) +\[.*",
    r"\nFound \d+ outliers .*(?:\n +\d+ \(.*\) (?:low|high) (?:mild|severe))*",
    r"\n\nWarning: Unable to complete .*",
    // The compiler's wording changes between versions, so only the code of its error counts.
    r"(?s)\A(error\[E\d+\]).*",
];

pub fn steady(output: &str) -> String {
    let erase =
        |text: String, pattern| Regex::new(pattern).unwrap().replace_all(&text, "$1").into();
    VARYING.into_iter().fold(output.to_string(), erase)
}
