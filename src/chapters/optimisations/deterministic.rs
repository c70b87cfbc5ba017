use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use std::fs::File;
use std::path::Path;
use std::process::{Command, Output};

pub fn with_input(program: &mut Command, input: &Path) -> Output {
    program.stdin(File::open(input).unwrap()).output().unwrap()
}

pub fn rolls(seed: u64) -> Vec<u8> {
    let mut random = SmallRng::seed_from_u64(seed);
    (0..20).map(|_| random.random_range(1..=6)).collect()
}
