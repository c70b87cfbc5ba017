//! The `crab-cups` program. `lib.rs` has a map of its folders.

pub mod cli;
mod debugging;
mod disk;
mod embedded;
mod mistakes;
mod notebook;
mod record;
mod review;
mod workshop;
