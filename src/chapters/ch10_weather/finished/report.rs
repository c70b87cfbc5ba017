//! Prints each day for people to read, and writes it in full to a table for other programs.

use super::days::{Day, summarise};
use super::station::Station;
use std::io::{self, BufWriter, Write};

/// Gives the number of complaints about the logs.
pub fn write(
    stations: impl Iterator<Item = Station>,
    screen: impl Write,
    table: impl Write,
) -> io::Result<usize> {
    let (mut screen, mut table) = (BufWriter::new(screen), BufWriter::new(table));
    let mut complained = 0;
    writeln!(table, "station,date,mean,median,spread")?;
    for Station { name, readings, complaints } in stations {
        for complaint in complaints {
            eprintln!("{complaint}");
            complained += 1;
        }
        for Day { date, mean, median, spread } in summarise(&readings) {
            writeln!(screen, "{name} {date}: {mean:.1} degrees, give or take {spread:.1}")?;
            writeln!(table, "{name},{date},{mean},{median},{spread}")?;
        }
    }
    screen.flush()?;
    table.flush()?;
    Ok(complained)
}
