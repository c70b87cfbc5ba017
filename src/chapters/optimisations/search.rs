use std::collections::HashSet;
use std::hash::Hash;

pub fn before<T: Eq>(words: &[T], known: &[T]) -> usize {
    words.iter().filter(|word| known.contains(word)).count()
}

pub fn after<T: Eq + Hash>(words: &[T], known: &[T]) -> usize {
    let known: HashSet<&T> = known.iter().collect();
    words.iter().filter(|word| known.contains(word)).count()
}
