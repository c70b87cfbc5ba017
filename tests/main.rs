//! One test binary, with a module for each chapter, so that `cargo test ch03` finds chapter 3.

mod any_game;
mod ch01_rules;
mod ch02_string_rebuild;
mod ch03_string_slices;
mod ch04_deque;
mod ch05_linked_list;
mod ch06_successor_array;
mod ch07_memory_wall;
mod ch08_scouts;
mod ch09_visits;
mod ch10_weather;
mod ch11_pinch;
mod every_engine;
mod optimisations;
mod properties;
mod support;

// These test the `crab-cups` program, by running it. Its insides have unit tests, which
// `cargo test --bin crab-cups` runs.
#[cfg(feature = "cli")]
mod program {
    mod book;
    #[cfg(target_os = "linux")]
    mod cachegrind;
    mod cli;
    mod local_results;
    mod measurements;
    mod other_caches;
    mod reading;
    mod review;
    mod scratch;
    mod steps;
    mod support;
    mod traces;
    mod transcript;
    mod weather_sample;
    mod workshop;
    mod writing;
}
