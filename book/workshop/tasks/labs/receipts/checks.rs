//! The coach's checks. `reference` is the program as it was handed out.

mod judging;
mod reference;

use judging::{Finding, numbers, object, report};
use std::io::{self, Cursor, ErrorKind, Read, Seek, SeekFrom, Write};

const FAILURE: &str = "the disk failed";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    Working,
    /// As a pipe may: it moves three bytes in a call, and a signal interrupts every other call.
    Trickles,
    StartsAtByte(u64),
    FailsAtByte(u64),
    CannotSeekOrFlush,
}

use Habit::*;

impl Habit {
    fn in_words(self) -> String {
        match self {
            Working => "no I/O errors".into(),
            Trickles => "3 bytes per call, and every other call is interrupted".into(),
            StartsAtByte(at) => format!("its position starts at byte {at}"),
            FailsAtByte(at) => format!("I/O error at byte {at}"),
            CannotSeekOrFlush => "seek and flush fail".into(),
        }
    }
}

struct File {
    bytes: Cursor<Vec<u8>>,
    habit: Habit,
    calls: usize,
}

impl File {
    fn new(bytes: &[u8], habit: Habit) -> File {
        let mut bytes = Cursor::new(bytes.to_vec());
        if let StartsAtByte(at) = habit {
            bytes.set_position(at);
        }
        File { bytes, habit, calls: 0 }
    }

    /// Counts a call, and gives how many of the `wanted` bytes it moves.
    fn call(&mut self, wanted: usize) -> io::Result<usize> {
        self.calls += 1;
        match self.habit {
            Trickles if self.calls % 2 == 1 => Err(ErrorKind::Interrupted.into()),
            Trickles => Ok(wanted.min(3)),
            FailsAtByte(at) if self.bytes.position() >= at => Err(io::Error::other(FAILURE)),
            FailsAtByte(at) => Ok(wanted.min((at - self.bytes.position()) as usize)),
            _ => Ok(wanted),
        }
    }

    fn seek_or_flush(&self) -> io::Result<()> {
        if self.habit == CannotSeekOrFlush { Err(io::Error::other(FAILURE)) } else { Ok(()) }
    }
}

impl Read for File {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let length = self.call(bytes.len())?;
        self.bytes.read(&mut bytes[..length])
    }
}

impl Seek for File {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.calls += 1;
        self.seek_or_flush().and_then(|()| self.bytes.seek(to))
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.call(bytes.len())?;
        self.bytes.write(&bytes[..length])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.seek_or_flush()
    }
}

type Print = fn(&mut File, &mut File, &mut File) -> io::Result<()>;

const ORIGINAL: Print = |prices, sales, out| reference::print_receipts(prices, sales, out);
const YOURS: Print = |prices, sales, out| receipts::print_receipts(prices, sales, out);

struct Ran {
    printed: Vec<u8>,
    result: Result<(), String>,
    calls: [usize; 3],
}

/// `habits` are those of the price list, the sales and the output.
fn run(print: Print, prices: &[u8], sales: &[u8], habits: [Habit; 3]) -> Ran {
    let (mut prices, mut sales) = (File::new(prices, habits[0]), File::new(sales, habits[1]));
    let mut out = File::new(&[], habits[2]);
    let result = print(&mut prices, &mut sales, &mut out).map_err(|error| error.to_string());
    Ran { calls: [prices.calls, sales.calls, out.calls], printed: out.bytes.into_inner(), result }
}

impl Ran {
    fn lines(&self) -> Vec<String> {
        let lines = self.printed.split_inclusive(|&byte| byte == b'\n');
        let lines = lines.map(|line| format!("\"{}\"", line.escape_ascii()));
        lines.chain([format!("the result {:?}", self.result)]).collect()
    }
}

fn compare(prices: &[u8], sales: &[u8], habits: [Habit; 3]) {
    let input = || {
        let [prices, sales] = [prices, sales].map(<[u8]>::escape_ascii);
        let [list, till, out] = habits.map(Habit::in_words);
        format!("prices ({list}) \"{prices}\"\nsales ({till}) \"{sales}\"\noutput ({out})")
    };
    let right = run(ORIGINAL, prices, sales, habits).lines();
    judging::compare(input, &right, || {
        let yours = run(YOURS, prices, sales, habits);
        // Code that reads ahead meets a failure sooner than the original does, having printed less.
        let has_failed = yours.result.as_ref().is_err_and(|error| error.contains(FAILURE));
        let sound = || run(ORIGINAL, prices, sales, [Working; 3]).printed;
        if has_failed && sound().starts_with(&yours.printed) {
            right.clone()
        } else {
            yours.lines()
        }
    });
}

fn price_list(items: u64, seed: u64) -> Vec<u8> {
    // Each is twelve bytes.
    let names = ["apple       ", "crème      ", "            ", "tinned beans"].iter().cycle();
    let lines = names.zip(numbers(items, 10_000_000, seed));
    lines.flat_map(|(name, price)| format!("{name}{price:>7}\n").into_bytes()).collect()
}

fn sales(length: u64, items: u64, seed: u64) -> Vec<u8> {
    let lines = numbers(length, items, seed).into_iter().zip(numbers(length, 4, seed + 500));
    let line = |(item, count): (u64, u64)| format!("{item:>4}{:>3}\n", count * count * 111);
    lines.flat_map(|sale| line(sale).into_bytes()).collect()
}

/// The file cut short at `at`, with a byte lost or gained there, and with something else there.
fn damaged(file: &[u8], at: usize) -> Vec<Vec<u8>> {
    let splice =
        |lost: usize, new: &[u8]| [&file[..at], new, &file[file.len().min(at + lost)..]].concat();
    let others: [&[u8]; 8] = [b"?", b"\xff", b"\n", b" ", b"\t", b"+", b"-", "\u{a0}".as_bytes()];
    let replaced = others.map(|other| splice(other.len(), other));
    [splice(file.len(), b""), splice(1, b""), splice(0, b"\r")]
        .into_iter()
        .chain(replaced)
        .collect()
}

/// The shortest files come first, so that the evidence is small.
#[test]
fn behaviour() {
    for habits in [[Working; 3], [Trickles; 3], [StartsAtByte(20), Working, Working]] {
        for length in 0..12 {
            for seed in 0..40 {
                compare(&price_list(seed % 4, seed), &sales(length, seed % 4 + 1, seed), habits);
            }
        }
        compare(&price_list(9_000, 1), &sales(3_000, 10_000, 1), habits);
    }

    let prices = "crème            7\ntinned beans1234567\n".as_bytes();
    for sales in [&b"   0  3\n   0  0\n"[..], b"   1999\n   2  1\n   0 12\n"] {
        for at in 0..prices.len() {
            damaged(prices, at).iter().for_each(|prices| compare(prices, sales, [Working; 3]));
        }
        for at in 0..sales.len() {
            damaged(sales, at).iter().for_each(|sales| compare(prices, sales, [Working; 3]));
        }
        for failing in (0..60).map(FailsAtByte).chain([CannotSeekOrFlush]) {
            for file in 0..3 {
                let mut habits = [Working; 3];
                habits[file] = failing;
                compare(prices, sales, habits);
            }
        }
    }

    // The same, beyond the end of a buffer.
    let (prices, sales) = (price_list(200, 1), sales(10_000, 200, 1));
    damaged(&sales, 70_003).iter().for_each(|sales| compare(&prices, sales, [Working; 3]));
    compare(&prices, &sales, [Working, FailsAtByte(70_000), Working]);
    compare(&prices, &sales, [Working, Working, FailsAtByte(70_000)]);
    report("");
}

#[test]
fn work() {
    let (prices, sales) = (price_list(200, 1), sales(20_000, 200, 1));
    let [before, now] =
        [ORIGINAL, YOURS].map(|print| run(print, &prices, &sales, [Working; 3]).calls);
    let mut counts = String::from("I/O calls for 20,000 sales (the limit is 1,000 per file):\n");
    for (at, file) in ["the price list", "the sales", "the output"].iter().enumerate() {
        counts += &format!("  {file}: {} before, {} now\n", before[at], now[at]);
    }
    if now.iter().any(|&calls| calls > 1_000) {
        object(Finding::TooMuchWork, &counts);
    }
    report(&counts);
}
