//! Numbers as a sentence gives them.

/// Rounding costs at most a twentieth, so one rounded figure over another is close to their ratio.
pub fn to_two_digits(value: f64) -> f64 {
    format!("{value:.1e}").parse().expect("Rust reads the floats that it writes")
}

pub fn rounded(value: f64) -> String {
    written(to_two_digits(value))
}

/// A small whole number is spelled out.
pub fn in_words(ratio: f64) -> String {
    match to_two_digits(ratio) {
        whole @ ..13.0 if whole.fract() == 0.0 => spelled(whole as usize),
        other => written(other),
    }
}

/// The words that go before "as long" or "as fast".
pub fn about_times(ratio: f64) -> String {
    match in_words(ratio).as_str() {
        "one" => "about".into(),
        "two" => "about twice".into(),
        number => format!("about {number} times"),
    }
}

pub fn spelled(count: usize) -> String {
    let words = "no one two three four five six seven eight nine ten eleven twelve";
    words.split(' ').nth(count).map_or(grouped(count as u64), String::from)
}

fn written(value: f64) -> String {
    match value {
        ..1e3 => format!("{value:.3}").trim_end_matches('0').trim_end_matches('.').into(),
        ..1e6 => grouped(value.round() as u64),
        _ => format!("{} million", written(value / 1e6)),
    }
}

pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests;
