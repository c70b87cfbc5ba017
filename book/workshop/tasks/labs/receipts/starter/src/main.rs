use std::fs::File;
use std::process::ExitCode;
use std::{env, io};

fn main() -> ExitCode {
    let (Some(prices), Some(sales)) = (env::args().nth(1), env::args().nth(2)) else {
        eprintln!("usage: receipts PRICES SALES");
        return ExitCode::from(2);
    };
    let Err(error) = run(&prices, &sales) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn run(prices: &str, sales: &str) -> io::Result<()> {
    receipts::print_receipts(File::open(prices)?, File::open(sales)?, io::stdout())
}
