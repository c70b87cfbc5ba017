//! The build script. It lists the files to embed, which `include_dir` could not filter.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const EMBEDDED: [&str; 5] = ["src", "tests", "benches", "snapshots", "book"];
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
    fs::write(Path::new(&env::var("OUT_DIR")?).join("files.rs"), format!("&[{entries}]"))?;

    let compiler = Command::new(env::var("RUSTC")?).arg("--version").output()?.stdout;
    println!("cargo::rustc-env=CRAB_CUPS_COMPILER={}", String::from_utf8(compiler)?.trim());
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
