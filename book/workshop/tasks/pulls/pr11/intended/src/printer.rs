//! What `print` writes.

use super::value::Value::{self, List, Number};

pub fn printed(value: &Value) -> String {
    match value {
        List(_) => json(value),
        _ => value.to_string(),
    }
}

fn json(mut value: &Value) -> String {
    let (mut text, mut depth) = (String::new(), 0);
    // Looping on the last item keeps a long chain, like [1, [2, [3]]], off the stack.
    while let List(items) = value
        && let Some((last, others)) = items.split_last()
    {
        text.push('[');
        if let Some(numbers) = items.iter().map(number).collect::<Option<Vec<_>>>() {
            return text + &numbers.join(",") + &"]".repeat(depth + 1);
        }
        for item in others {
            text += &json(item);
            text.push(',');
        }
        (value, depth) = (last, depth + 1);
    }
    text + &leaf(value) + &"]".repeat(depth)
}

/// Most lists hold nothing but numbers, which need no escaping.
fn number(value: &Value) -> Option<String> {
    let Number(number) = value else { return None };
    Some(format!("\"{number}\""))
}

fn leaf(value: &Value) -> String {
    match value {
        List(_) => "[]".into(),
        _ => format!("\"{}\"", String::from_iter(value.to_string().chars().map(escaped))),
    }
}

fn escaped(letter: char) -> String {
    match letter {
        '"' | '\\' => format!("\\{letter}"),
        ..' ' => format!("\\u{:04x}", letter as u32),
        _ => letter.into(),
    }
}
