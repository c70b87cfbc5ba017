pub fn before(word: &str, other: &str) -> bool {
    sorted_letters(word) == sorted_letters(other)
}

pub fn after(word: &str, other: &str) -> bool {
    word.len() == other.len() && sorted_letters(word) == sorted_letters(other)
}

fn sorted_letters(word: &str) -> Vec<char> {
    let mut letters = Vec::with_capacity(word.len());
    letters.extend(word.chars());
    letters.sort_unstable();
    letters
}
