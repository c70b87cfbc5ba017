//! In the coach's copy, this is a module of `solutions`, and each engine tells it of every move.

use std::collections::BTreeMap;
use std::sync::Mutex;

pub static MOVES: Mutex<BTreeMap<&str, u64>> = Mutex::new(BTreeMap::new());

pub fn add_one(engine: &'static str) {
    *MOVES.lock().unwrap().entry(engine).or_default() += 1;
}
