use std::io::{BufReader, Read};

pub fn before(file: impl Read) -> usize {
    file.bytes().filter(|byte| matches!(byte, Ok(b'\n'))).count()
}

pub fn after(file: impl Read) -> usize {
    BufReader::new(file).bytes().filter(|byte| matches!(byte, Ok(b'\n'))).count()
}
