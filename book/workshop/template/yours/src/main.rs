//! `cargo run -p yours ch04` prints the trace of your own engine.

use solutions::chapters::ch01_rules::{Labeling, labels_after_one, trace};
use std::error::Error;
use std::process::ExitCode;
use yours::{ENGINES, example};

const USAGE: &str = "use `cargo run -p yours ENGINE [LABELING [MOVES]]`";

fn main() -> ExitCode {
    let Err(error) = run(&Vec::from_iter(std::env::args().skip(1))) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error}");
    ExitCode::from(2)
}

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let wanted = arguments.first().filter(|_| arguments.len() <= 3).ok_or(USAGE)?;
    let matches = Vec::from_iter(ENGINES.iter().filter(|(name, _)| name.contains(wanted)));
    let [(_, start)] = matches[..] else {
        let names = ENGINES.map(|(name, _)| name).join(", ");
        return Err(format!("{wanted:?} must pick out just one of {names}").into());
    };
    let labeling: Labeling = arguments.get(1).map_or(Ok(example()), |text| text.parse())?;
    let moves = arguments.get(2).map_or(Ok(10), |text| text.parse::<u16>());
    let moves = moves.map_err(|_| "MOVES is a whole number, up to 65535")?;

    let mut game = start(&labeling, labeling.highest())?;
    print!("{}", trace(game.as_mut(), moves.into()));
    eprintln!("The labels after cup 1: {}", labels_after_one(game.as_ref()));
    Ok(())
}
