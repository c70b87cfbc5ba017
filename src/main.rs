//! The `crab-cups` program. `lib.rs` has a map of the folders.

#![forbid(unsafe_code)]

mod tool;

/// The tool writes the files that the coach reads, so they share the format.
mod coach {
    pub mod notes;
}

fn main() -> std::process::ExitCode {
    tool::cli::run()
}
