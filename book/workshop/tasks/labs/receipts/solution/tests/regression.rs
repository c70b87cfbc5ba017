use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};

/// Stands in for a file, and counts the calls that would have gone to the system.
struct Counted {
    file: Cursor<Vec<u8>>,
    calls: usize,
}

impl Counted {
    fn holding(text: String) -> Counted {
        Counted { file: Cursor::new(text.into_bytes()), calls: 0 }
    }
}

impl Read for Counted {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.calls += 1;
        self.file.read(bytes)
    }
}

impl Seek for Counted {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.calls += 1;
        self.file.seek(to)
    }
}

impl Write for Counted {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.calls += 1;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

#[test]
fn a_receipt_needs_no_call_of_its_own() {
    let mut prices = Counted::holding("apple            45\n".repeat(10));
    let mut sales = Counted::holding("   7  3\n   0  0\n".repeat(1_000));
    let mut out = Counted::holding(String::new());
    receipts::print_receipts(&mut prices, &mut sales, &mut out).unwrap();
    let calls = [prices.calls, sales.calls, out.calls];
    assert!(calls.iter().all(|&calls| calls < 100), "{calls:?} calls");
}
