//! `pinch FILE` runs a program.

use std::error::Error;
use std::{env, fs, thread};

/// The deepest program needs about 1 MiB in a debug build, which is all that Windows gives `main`.
const STACK_BYTES: usize = 8 << 20;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("use `pinch FILE`")?;
    let source = fs::read_to_string(path)?;
    let running =
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || pinch::run(&source))?;
    for event in running.join().map_err(|_| "the interpreter panicked")? {
        println!("{event}");
    }
    Ok(())
}
