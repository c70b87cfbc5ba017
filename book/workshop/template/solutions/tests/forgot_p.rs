//! `cargo test ch04` looks for tests with that name, finds none, and would report success.
//! So would `cargo bench`, whatever follows it.

use std::path::Path;

fn main() {
    if std::env::args().any(|word| word == "--bench") {
        eprintln!("\nThat measured nothing. To time your engines, run: cargo bench -p yours\n");
        std::process::exit(1);
    }
    for word in std::env::args().skip(1) {
        let is_task = |kind| Path::new(kind).join(&word).join("Cargo.toml").exists();
        if ["../exercises", "../drills"].into_iter().any(is_task) {
            eprintln!("\nNo test is called {word}. To test that task, run: cargo test -p {word}\n");
            std::process::exit(1);
        }
    }
}
