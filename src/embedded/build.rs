//! The build script. It lists the files to embed, which `include_dir` could not filter, and
//! fingerprints the code that the benchmarks time.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const EMBEDDED: [&str; 5] = ["src", "tests", "benches", "snapshots", "book"];
const TIMED: [&str; 2] = ["src/chapters/", "benches/"];
/// What every result depends on: the rules, the generated circles and the benchmarks themselves.
const SHARED: [&str; 7] = [
    "src/chapters/ch01_rules",
    "src/chapters/ch07_memory_wall.rs",
    "src/chapters/engines.rs",
    "benches/memory.rs",
    "benches/record.rs",
    "benches/speed.rs",
    "benches/speed",
];
const KINDS: [&str; 11] =
    ["rs", "md", "toml", "in", "snap", "txt", "tsv", "json", "css", "js", "svg"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = Vec::new();
    for root in EMBEDDED {
        println!("cargo::rerun-if-changed={root}");
        collect(root, &mut paths)?;
    }
    paths.sort();
    let entry = |path: &String| {
        format!(
            "({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),\n"
        )
    };
    let entries: String = paths.iter().map(entry).collect();
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("files.rs"), format!("&[{entries}]"))?;

    let compiler = Command::new(env::var("RUSTC")?).arg("--version").output()?.stdout;
    let compiler = str::from_utf8(&compiler)?.trim();
    let timed = paths.iter().filter(|path| TIMED.iter().any(|root| path.starts_with(root)));
    let folders = timed.clone().filter_map(|path| Some(path.rsplit_once('/')?.0));
    let mut fingerprints = Vec::new();
    for source in BTreeSet::from_iter(timed.map(String::as_str).chain(folders)) {
        fingerprints.push(format!("{source:?}: \"{:016x}\"", fingerprint(source, &paths)?));
    }
    let fingerprints = fingerprints.join(", ");
    let code = format!("{{\"compiler\": {compiler:?}, \"fingerprints\": {{{fingerprints}}}}}");
    Ok(fs::write(Path::new(&out).join("code.json"), code)?)
}

/// Changes when the code under `source` or [`SHARED`] changes. Comment lines and layout do not
/// count. It is FNV-1a, because `std`'s hasher may change between releases.
fn fingerprint(source: &str, paths: &[String]) -> io::Result<u64> {
    let counts = |path: &&String| {
        SHARED.into_iter().chain([source]).any(|root| Path::new(path).starts_with(root))
    };
    let files: Vec<Vec<u8>> =
        paths.iter().filter(counts).map(fs::read).collect::<Result<_, _>>()?;
    Ok((files.iter())
        .flat_map(|bytes| bytes.split(|&byte| byte == b'\n'))
        .filter(|line| !line.trim_ascii().starts_with(b"//"))
        .flatten()
        .filter(|byte| !byte.is_ascii_whitespace())
        .fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        }))
}

fn collect(path: &str, paths: &mut Vec<String>) -> io::Result<()> {
    if Path::new(path).is_dir() {
        for entry in fs::read_dir(path)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && name != "node_modules" {
                collect(&format!("{path}/{name}"), paths)?;
            }
        }
    } else if Path::new(path).is_file()
        && path.rsplit_once('.').is_some_and(|(_, kind)| KINDS.contains(&kind))
    {
        paths.push(path.to_string());
    }
    Ok(())
}
