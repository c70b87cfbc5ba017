//! One module for each chapter of the book, and the list of their engines.
//!
//! Chapters 9 to 11 are programs of their own, and no part of the library. Their folders hold each
//! one as the reader finds it and as the reader leaves it, and the chapters' tests compile them.
//! So it is with `optimisations`.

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
