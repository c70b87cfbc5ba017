use std::io::{self, BufReader, Read};

pub fn before(file: impl Read) -> io::Result<usize> {
    file.bytes().map(|byte| Ok(usize::from(byte? == b'\n'))).sum()
}

pub fn after(file: impl Read) -> io::Result<usize> {
    BufReader::new(file).bytes().map(|byte| Ok(usize::from(byte? == b'\n'))).sum()
}
