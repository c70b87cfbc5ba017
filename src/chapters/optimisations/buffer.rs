use std::io::{self, BufReader, Read};

pub fn before(file: impl Read) -> io::Result<usize> {
    let mut lines = 0;
    for byte in file.bytes() {
        if byte? == b'\n' {
            lines += 1;
        }
    }
    Ok(lines)
}

pub fn after(file: impl Read) -> io::Result<usize> {
    before(BufReader::new(file))
}
