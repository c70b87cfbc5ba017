//! The `crab-cups` program. `lib.rs` has a map of the folders.

#![forbid(unsafe_code)]

mod cli;
mod debugging;
mod disk;
mod embedded;
mod mistakes;
mod notebook;
mod workshop;

fn main() -> std::process::ExitCode {
    cli::run()
}
