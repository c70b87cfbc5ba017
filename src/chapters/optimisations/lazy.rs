use regex::Regex;
use std::sync::LazyLock;

pub fn before(line: &str) -> bool {
    Regex::new("^[0-9]{4}-").unwrap().is_match(line)
}

pub fn after(line: &str) -> bool {
    static YEAR: LazyLock<Regex> = LazyLock::new(|| Regex::new("^[0-9]{4}-").unwrap());
    YEAR.is_match(line)
}
