//! One test binary, with a module for each chapter, so that `cargo test ch03` finds chapter 3.

mod ch01_rules;
mod ch02_string_rebuild;
mod ch03_string_slices;
mod ch04_deque;
mod ch05_linked_list;
mod ch06_successor_array;
mod ch07_memory_wall;
mod ch08_scouts;
mod every_engine;
mod support;

mod catalogue;
mod reading;

#[cfg(feature = "cli")]
mod book;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod workshop;

// These two belong to the program and not to the library, so the tests compile them for themselves.
#[path = "../src/cli/input/mod.rs"]
mod input;
#[expect(dead_code, unused_imports, reason = "only the program reads some of it")]
#[path = "../src/mistakes/mod.rs"]
mod mistakes;
