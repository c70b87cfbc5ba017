//! The build script. It lists the files to embed, which `include_dir` could not filter, and tells
//! the program how it was compiled.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const FOLDERS: [&str; 7] = ["src", "tests", "benches", "snapshots", "book", ".cargo", ".github"];
const TOP_FILES: [&str; 13] = [
    "CHANGELOG.md",
    "Cargo.toml",
    "Cargo.lock",
    "LICENSE",
    "README.md",
    ".rustfmt.toml",
    ".gitattributes",
    ".gitignore",
    ".ci/claims",
    ".ci/common",
    ".ci/other-systems",
    ".ci/release",
    ".ci/run",
];
const KINDS: [&str; 15] = [
    "rs", "md", "toml", "in", "diff", "snap", "pinch", "txt", "json", "css", "js", "svg", "png",
    "woff2", "yml",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut paths = Vec::from(TOP_FILES.map(String::from));
    for folder in FOLDERS {
        println!("cargo::rerun-if-changed={folder}");
        collect(folder, &mut paths)?;
    }
    paths.sort();
    let root = "env!(\"CARGO_MANIFEST_DIR\")";
    let entry = |path| format!("({path:?}, include_bytes!(concat!({root}, \"/\", {path:?}))),\n");
    let entries: String = paths.iter().map(entry).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{entries}]"))?;

    let compiler = Command::new(env::var("RUSTC")?).arg("--version").output()?.stdout;
    println!("cargo::rustc-env=COMPILER={}", str::from_utf8(&compiler)?.trim());
    println!("cargo::rustc-env=COMPILER_FLAGS={}", env::var("CARGO_ENCODED_RUSTFLAGS")?);
    Ok(())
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
