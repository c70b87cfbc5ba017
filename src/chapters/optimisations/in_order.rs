pub fn before(side: usize, at: impl Fn(usize) -> u64) -> u64 {
    (0..side).flat_map(|column| (0..side).map(move |row| row * side + column)).map(at).sum()
}

pub fn after(side: usize, at: impl Fn(usize) -> u64) -> u64 {
    (0..side).flat_map(|row| (0..side).map(move |column| row * side + column)).map(at).sum()
}
