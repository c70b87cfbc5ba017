//! Cuts a line into numbers, names, quoted texts and symbols.

const SYMBOLS: [&str; 14] = ["==", "=", "<", ">", "+", "-", "*", "/", "%", "(", ")", "[", "]", ","];

/// The parser calls itself for each bracket, so a line with no limit could overflow the stack.
const LONGEST_LINE: usize = 200;

pub fn tokens(line: &str) -> Result<Vec<String>, String> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next().filter(|&first| first != '#') {
        let length = if first == '"' {
            rest[1..].find('"').ok_or("a text has no closing quote")? + 2
        } else if is_in_word(first) {
            rest.find(|next| !is_in_word(next)).unwrap_or(rest.len())
        } else {
            let symbol = SYMBOLS.iter().find(|&symbol| rest.starts_with(symbol));
            symbol.ok_or(format!("`{first}` means nothing here"))?.len()
        };
        tokens.push(rest[..length].to_string());
        rest = rest[length..].trim_start();
    }
    if tokens.len() > LONGEST_LINE {
        return Err(format!("a line may have only {LONGEST_LINE} tokens"));
    }
    Ok(tokens)
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
