//! One module for each chapter of the book, and the list of their engines.

pub mod ch01_rules;
pub mod ch02_string_rebuild;
pub mod ch03_string_slices;
pub mod ch04_deque;
pub mod ch05_linked_list;
pub mod ch06_successor_array;
pub mod ch07_memory_wall;
pub mod ch08_scouts;
mod engines;

pub use engines::{ENGINES, EngineInfo};
