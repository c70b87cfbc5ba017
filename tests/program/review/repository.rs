//! A repository for a test to review. `git fast-import` fills it, so a file can have a name that
//! this system's disk wouldn't allow.

use crate::program::support::{PROGRAM, Ran, as_a_reader, read, run};
use crate::program::transcript::transcript;
use regex::Regex;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

pub const USUAL: &str = "--base base --head change --fixed fixed --out page.html";

pub struct Repository(TempDir);

/// One file of a commit. Its path may have escapes, as in C.
pub fn file(path: &str, contents: impl AsRef<[u8]>) -> Vec<u8> {
    file_with_mode("100644", path, contents)
}

pub fn file_with_mode(mode: &str, path: &str, contents: impl AsRef<[u8]>) -> Vec<u8> {
    [format!("M {mode} inline \"{path}\"\n").into_bytes(), data(contents.as_ref())].concat()
}

pub fn submodule(path: &str, digit: &str) -> Vec<u8> {
    format!("M 160000 {} {path}\n", digit.repeat(40)).into_bytes()
}

fn data(bytes: &[u8]) -> Vec<u8> {
    [format!("data {}\n", bytes.len()).as_bytes(), bytes, b"\n"].concat()
}

impl Repository {
    pub fn new() -> Repository {
        let repository = Repository(TempDir::new().unwrap());
        repository.git(&["init", "--quiet", "--object-format=sha1"]);
        repository
    }

    /// With the three branches that [`USUAL`] names.
    pub fn with(base: &[Vec<u8>], head: &[Vec<u8>], fixed: &[Vec<u8>]) -> Repository {
        let repository = Repository::new();
        repository.commit("base", &[], "Start", base);
        repository.commit("change", &["base"], "Change things", head);
        repository.commit("fixed", &["change"], "Here is why", fixed);
        repository
    }

    /// Makes a branch, whose commit has these files and no others.
    pub fn commit(&self, branch: &str, parents: &[&str], message: &str, files: &[Vec<u8>]) {
        let heading =
            format!("commit refs/heads/{branch}\ncommitter A <a@example.invalid> 0 +0000\n");
        let mut stream = [heading.into_bytes(), data(message.as_bytes())].concat();
        for (word, parent) in ["from", "merge"].iter().zip(parents) {
            stream.extend(format!("{word} refs/heads/{parent}\n").bytes());
        }
        stream.extend(b"deleteall\n");
        stream.extend(files.concat());
        fs::write(self.path(".git/stream"), stream).unwrap();
        let stream = fs::File::open(self.path(".git/stream")).unwrap();
        let ran = run(self.command("git").args(["fast-import", "--quiet"]).stdin(stream));
        assert_eq!(ran.code, 0, "{ran:?}");
    }

    pub fn git(&self, arguments: &[&str]) {
        let ran = run(self.command("git").args(arguments));
        assert_eq!(ran.code, 0, "{ran:?}");
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = as_a_reader(program);
        command.current_dir(&self.0).env("GIT_CONFIG_GLOBAL", self.path(".git/global-config"));
        command.env("GIT_CONFIG_NOSYSTEM", "1").env("LC_ALL", "C");
        command
    }

    pub fn review_command(&self, arguments: &str) -> Command {
        let mut command = self.command(PROGRAM);
        command.arg("review").args(arguments.split(' '));
        command
    }

    pub fn review(&self, arguments: &str) -> Ran {
        run(&mut self.review_command(arguments))
    }

    /// What the command printed, and then the page's messages, files and lines, still escaped.
    #[track_caller]
    pub fn outline(&self, arguments: &str) -> String {
        let ran = self.review(arguments);
        assert_eq!(ran.code, 0, "{ran:?}");
        let page = read(self.path("page.html"));
        let part = Regex::new(
            r#"(?s)<pre class="message">(?<message>.*?)</pre>|<summary>(?<summary>.*?)</summary>|<div class="line(?<classes>[^"]*)" data-number="(?<number>\d+)"><\w+>(?<line>.*?)&#10;"#,
        );
        let mut outline = transcript(arguments, &ran) + "-- page\n";
        for found in part.unwrap().captures_iter(&page) {
            let layout = if found.name("message").is_some() {
                "message: $message\n"
            } else if found.name("summary").is_some() {
                "$summary\n"
            } else {
                "  $number$classes: $line\n"
            };
            found.expand(layout, &mut outline);
        }
        outline.replace('\u{a0}', " ")
    }
}
