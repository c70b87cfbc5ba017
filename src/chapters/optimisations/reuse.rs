use std::io::{self, BufRead};

pub fn before(file: impl BufRead) -> io::Result<usize> {
    let mut words = 0;
    for line in file.lines() {
        words += line?.split_whitespace().count();
    }
    Ok(words)
}

pub fn after(mut file: impl BufRead) -> io::Result<usize> {
    let (mut words, mut line) = (0, String::new());
    while file.read_line(&mut line)? > 0 {
        words += line.split_whitespace().count();
        line.clear();
    }
    Ok(words)
}
