//! What a step's output means, which is the output without what differs from run to run.

use regex::Regex;

/// Of each match, only the first group is kept.
const VARYING: [&str; 6] = [
    // How long the tests took, and the number of a thread.
    r"; finished in [\d.]+s",
    r"(thread \S+) \(\d+\)",
    // A place in a file moves when a comment above it grows.
    r"(\.rs)(?::\d+)+",
    // What a hash map compares depends on its random keys.
    r"(?m)^\d+( comparisons)$",
    // dhat counts the test harness too.
    r"(?m)^\d+( allocations| bytes at the peak).*",
    // The compiler and the C library decide the exact number.
    r"(?m)^\d+( instructions)$",
];

pub fn steady(output: &str) -> String {
    let regex = |pattern| Regex::new(pattern).expect("the pattern is valid");
    // The compiler's wording changes between versions, so only the codes of its errors count.
    if output.starts_with("error[E") {
        return regex(r"(?m)^error\[E\d+\]").find_iter(output).map(|code| code.as_str()).collect();
    }
    let erase = |text: String, pattern| regex(pattern).replace_all(&text, "$1").into_owned();
    VARYING.into_iter().fold(output.to_string(), erase)
}
