//! The coach's checks. `reference` is the program as it was handed out.

#[allow(dead_code)]
mod judging;
mod reference;

use judging::{numbers, object};
use receipts::print_receipts;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

/// Counts its calls. As a pipe may, it moves no more than `most` bytes in one.
struct File {
    bytes: Cursor<Vec<u8>>,
    most: usize,
    calls: usize,
}

impl File {
    fn new(text: &str, most: usize) -> File {
        File { bytes: Cursor::new(text.into()), most, calls: 0 }
    }
}

impl Read for File {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        let length = bytes.len().min(self.most);
        self.bytes.read(&mut bytes[..length])
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.calls += 1;
        self.bytes.seek(to)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        self.bytes.write(&bytes[..bytes.len().min(self.most)])
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn price_list(items: u64, seed: u64) -> String {
    // Each is twelve bytes.
    let names = ["apple       ", "crème      ", "            ", "tinned beans"].iter().cycle();
    let lines = names.zip(numbers(items, 10_000_000, seed));
    lines.map(|(name, price)| format!("{name}{price:>7}\n")).collect()
}

fn sales(length: u64, items: u64, seed: u64) -> String {
    let lines = numbers(length, items, seed).into_iter().zip(numbers(length, 4, seed + 500));
    lines.map(|(item, count)| format!("{item:>4}{:>3}\n", count * count * 111)).collect()
}

/// A sound file, one that is cut short, and one with a digit spoiled.
fn spoiled(text: &str, seed: u64) -> [String; 3] {
    let digits = Vec::from_iter(text.match_indices(char::is_numeric).map(|(at, _)| at));
    let Some(&at) = digits.get(seed as usize % digits.len().max(1)) else {
        return [text; 3].map(String::from);
    };
    [text.into(), text[..at].into(), format!("{}?{}", &text[..at], &text[at + 1..])]
}

type Print = fn(&mut File, &mut File, &mut File) -> io::Result<()>;

fn compare(prices: &str, sales: &str, most: usize) {
    let outcome = |print: Print| {
        let mut out = File::new("", most);
        let result = print(&mut File::new(prices, most), &mut File::new(sales, most), &mut out);
        let printed = String::from_utf8_lossy(out.bytes.get_ref()).into_owned();
        (result.map_err(|error| error.to_string()), printed)
    };
    let right = outcome(|prices, sales, out| reference::print_receipts(prices, sales, out));
    let yours = outcome(|prices, sales, out| print_receipts(prices, sales, out));
    if right != yours {
        let slowly =
            if most < 10 { "With files that move a few bytes in each call:\n" } else { "" };
        object(format!(
            "{slowly}prices {prices:?}\nsales {sales:?}\nthe original gives {right:?}\nbut yours gives {yours:?}"
        ));
    }
}

/// The shortest files come first, so that the evidence is small.
#[test]
fn behaviour() {
    for most in [usize::MAX, 3] {
        for length in (0..12).chain([3_000]) {
            for seed in 0..if length < 12 { 40 } else { 2 } {
                let items = if length < 12 { seed % 4 } else { 9_000 };
                for prices in spoiled(&price_list(items, seed), seed) {
                    for sales in spoiled(&sales(length, items + 1, seed), seed * 7_919) {
                        compare(&prices, &sales, most);
                    }
                }
            }
        }
    }
    let mut prices = Cursor::new(price_list(2, 1));
    let mut receipts = [Vec::new(), Vec::new()];
    for out in &mut receipts {
        print_receipts(&mut prices, "   1  1\n".as_bytes(), out).unwrap();
    }
    let [first, second] = receipts.map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    if first != second {
        object(format!(
            "Called twice with one open price list, the original prints {first:?} both times,\n\
             but yours then prints {second:?}. A file need not be at its start."
        ));
    }

    let (prices, full_disk) = (Cursor::new(price_list(1, 1)), &mut [0; 5][..]);
    if print_receipts(prices, "   0  1\n".as_bytes(), full_disk).is_ok() {
        object("When the disk is full, the original gives an error, but yours gives Ok(()).".into());
    }
}

#[test]
fn work() {
    let texts = [price_list(200, 1), sales(20_000, 200, 1), String::new()];
    let [mut prices, mut sales, mut out] = texts.map(|text| File::new(&text, usize::MAX));
    print_receipts(&mut prices, &mut sales, &mut out).unwrap();
    let (prices, sales, out) = (prices.calls, sales.calls, out.calls);
    if prices.max(sales).max(out) > 1_000 {
        object(format!(
            "For 20,000 sales, each file is allowed 1,000 calls.\n\
             The price list got {prices}, the sales {sales}, and the output {out}."
        ));
    }
}
