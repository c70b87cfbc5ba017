//! `pinch FILE` runs a program.

use std::error::Error;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("use `pinch FILE`")?;
    for event in pinch::run(&fs::read_to_string(path)?) {
        println!("{event}");
    }
    Ok(())
}
