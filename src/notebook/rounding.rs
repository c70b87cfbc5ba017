//! Numbers as a sentence gives them.

/// Two digits where the first is under 5, and otherwise one, so rounding costs at most a tenth.
fn step_for(value: f64) -> f64 {
    let power = 10_f64.powf(value.log10().floor());
    if value < 5.0 * power { power / 10.0 } else { power }
}

pub fn rounded(value: f64) -> String {
    let step = step_for(value);
    written((value / step).round() * step)
}

/// A ratio is rounded towards 1, so that it never makes a difference larger than it is.
pub fn cautious(ratio: f64) -> String {
    let step = match ratio {
        ..1.0 => return ratio_in_tenths((ratio * 10.0).ceil()),
        ..2.0 => return ratio_in_tenths((ratio * 10.0).floor()),
        ..5.0 => 0.5,
        ..20.0 => 1.0,
        _ => step_for(ratio),
    };
    match (ratio / step).floor() * step {
        half if half.fract() > 0.0 => format!("{} and a half", spelled(half as usize)),
        whole => spelled(whole as usize),
    }
}

fn ratio_in_tenths(tenths: f64) -> String {
    if tenths == 10.0 { spelled(1) } else { written(tenths / 10.0) }
}

/// The words that go before "as long" or "as fast".
pub fn about_times(ratio: f64) -> String {
    match cautious(ratio).as_str() {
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
