//! Prints a shop's receipts, from what its till has recorded.

use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Seek, Write};

/// A name in 12 columns, a price in 7, and `\n`: `"apple            45\n"`. The first is item 0.
const PRICE_LINE: usize = 20;

/// An item's number in 4 columns, a count in 3, and `\n`: `"   0  3\n"`. A count of 0 ends a receipt.
const SALE_LINE: usize = 8;

/// A damaged line stops the printing, with an error.
pub fn print_receipts(
    mut prices: impl Read + Seek,
    sales: impl Read,
    out: impl Write,
) -> io::Result<()> {
    let mut list = Vec::new();
    prices.rewind()?;
    prices.read_to_end(&mut list)?;
    let (mut sales, mut out) = (BufReader::new(sales), BufWriter::new(out));

    let mut total = 0;
    while let Some(sale) = next_line(&mut sales, SALE_LINE)? {
        let (item, count) = (number(&sale[..4])?, number(&sale[4..])?);
        if count == 0 {
            writeln!(out, "{:18}{total:>10}\n", "TOTAL")?;
            total = 0;
            continue;
        }
        // A price is parsed only when its item is sold, since a damaged one matters only then.
        let Some(line) = list.chunks_exact(PRICE_LINE).nth(item as usize) else {
            writeln!(out, "{count:>3} x unknown item {item}")?;
            continue;
        };
        let (name, cost) = (String::from_utf8_lossy(&line[..12]), count * number(&line[12..])?);
        writeln!(out, "{count:>3} x {name}{cost:>10}")?;
        total += cost;
    }
    // Dropping `out` would write what is left, but would hide a failure to.
    out.flush()
}

/// `None` at the end of the file, even if part of a line is left.
fn next_line(file: &mut impl Read, length: usize) -> io::Result<Option<Vec<u8>>> {
    let mut line = vec![0; length];
    match file.read_exact(&mut line) {
        Ok(()) => Ok(Some(line)),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Ok(None),
        Err(error) => Err(error),
    }
}

fn number(columns: &[u8]) -> io::Result<u64> {
    let text = String::from_utf8_lossy(columns);
    text.trim().parse().map_err(|_| io::Error::other(format!("{text:?} is not a number")))
}
