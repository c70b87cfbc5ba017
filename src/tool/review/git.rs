//! Reads a git repository. Only plumbing commands are used, since they ignore the settings that
//! change what `git diff` and `git log` print, and they start no diff tool or filter.

use anyhow::{Context, Result, bail, ensure};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub struct Repository {
    top: PathBuf,
}

/// A commit's hash.
#[derive(PartialEq)]
pub struct Commit(String);

/// A file as one commit has it.
#[derive(Clone)]
pub struct Entry {
    /// To git, a path is any bytes.
    pub path: Vec<u8>,
    pub mode: String,
    /// The hash of its contents.
    pub object: String,
}

impl Entry {
    /// Its `object` is then a commit of another repository.
    pub fn is_submodule(&self) -> bool {
        self.mode == "160000"
    }
}

/// A file that two commits disagree about. A new one has no `old`, and a deleted one no `new`.
pub struct Difference {
    pub old: Option<Entry>,
    pub new: Option<Entry>,
}

impl Difference {
    /// Where the file is now, or where it was if it has been deleted.
    pub fn path(&self) -> &[u8] {
        self.new.as_ref().or(self.old.as_ref()).map_or(&[], |entry| &entry.path)
    }
}

impl Repository {
    /// The repository that `folder` is in.
    pub fn at(folder: &Path) -> Result<Repository> {
        ensure!(folder.is_dir(), "{} is not a folder", folder.display());
        let mut repository = Repository { top: folder.into() };
        let way_up = repository.text(&["rev-parse", "--show-cdup"]);
        let unreadable = || format!("cannot read a git repository in {}", folder.display());
        // From further down, git would show only the changes in that folder.
        repository.top.push(way_up.with_context(unreadable)?.trim_end());
        Ok(repository)
    }

    pub fn commit(&self, revision: &str) -> Result<Commit> {
        let resolve = |name: &str| {
            let hash = self.text(&["rev-parse", "--verify", "--quiet", "--end-of-options", name]);
            let hash = hash.ok()?.trim_end().to_string();
            hash.chars().all(|it| it.is_ascii_hexdigit()).then_some(hash)
        };
        // In two steps, because a revision such as `:/words` would take the suffix for more words.
        let commit = resolve(revision).and_then(|object| resolve(&format!("{object}^{{commit}}")));
        commit.map(Commit).with_context(|| format!("the repository has no commit {revision:?}"))
    }

    /// The latest commit that both descend from.
    pub fn merge_base(&self, one: &Commit, other: &Commit) -> Result<Option<Commit>> {
        let ran = self.run(&["merge-base", &one.0, &other.0], "")?;
        if ran.status.code() == Some(1) {
            return Ok(None);
        }
        Ok(Some(Commit(String::from_utf8(printed_by(ran)?)?.trim_end().into())))
    }

    /// The message of each commit that `head` has and `base` hasn't, oldest first.
    pub fn messages(&self, base: &Commit, head: &Commit) -> Result<Vec<Vec<u8>>> {
        self.listed_messages(&["--reverse", "--topo-order", &head.0, "--not", &base.0])
    }

    pub fn message(&self, commit: &Commit) -> Result<Vec<u8>> {
        Ok(self.listed_messages(&["--max-count=1", &commit.0])?.concat())
    }

    fn listed_messages(&self, which: &[&str]) -> Result<Vec<Vec<u8>>> {
        let list = ["rev-list", "--encoding=UTF-8", "--format=%x00%B%x00"];
        let printed = self.bytes(&[&list, which, &["--"]].concat(), "")?;
        // Between the messages are git's own headings.
        let messages = printed.split(|&byte| byte == 0).skip(1).step_by(2);
        Ok(messages.map(<[u8]>::to_vec).collect())
    }

    pub fn differences(&self, from: &Commit, to: &Commit) -> Result<Vec<Difference>> {
        let options = "diff-tree -r -z --raw --no-abbrev -M -l1000 --ignore-submodules=none";
        let arguments = Vec::from_iter(options.split(' ').chain([&*from.0, &*to.0, "--"]));
        let printed = self.bytes(&arguments, "")?;

        // Each is `:MODE MODE OBJECT OBJECT STATUS`, then a path, and for a rename another path.
        let mut fields = printed.split(|&byte| byte == 0);
        let mut differences = Vec::new();
        while let Some(record) = fields.next().and_then(|field| field.strip_prefix(b":")) {
            let record = Vec::from_iter(str::from_utf8(record)?.split(' '));
            let [old_mode, new_mode, old_object, new_object, status] = record[..] else {
                bail!("cannot understand {record:?}, from `git diff-tree`");
            };
            let mut next_path = || fields.next().context("`git diff-tree` left out a path");
            let old_path = next_path()?;
            let new_path = if status.starts_with('R') { next_path()? } else { old_path };
            let entry = |path: &[u8], mode: &str, object: &str| {
                let entry = Entry { path: path.into(), mode: mode.into(), object: object.into() };
                (mode != "000000").then_some(entry)
            };
            differences.push(Difference {
                old: entry(old_path, old_mode, old_object),
                new: entry(new_path, new_mode, new_object),
            });
        }
        Ok(differences)
    }

    /// In bytes, and in the order of `objects`.
    pub fn sizes(&self, objects: &[&str]) -> Result<Vec<usize>> {
        let printed =
            self.bytes(&["cat-file", "--batch-check=%(objectsize)"], &one_to_a_line(objects))?;
        let sizes = str::from_utf8(&printed)?.lines().map(|size| size.parse().ok());
        sizes.collect::<Option<_>>().context(
            "the repository lacks the contents of some of these files; \
             if it's a partial clone, clone it again without --filter",
        )
    }

    /// In the order of `objects`.
    pub fn contents(&self, objects: &[&str]) -> Result<Vec<Vec<u8>>> {
        let printed =
            self.bytes(&["cat-file", "--batch=%(objectsize)"], &one_to_a_line(objects))?;
        // Each is a line with its size, then that many bytes, and then a newline.
        let (mut rest, mut contents) = (&printed[..], Vec::new());
        while let Some(line_end) = rest.iter().position(|&byte| byte == b'\n') {
            let (start, size) =
                (line_end + 1, str::from_utf8(&rest[..line_end])?.parse::<usize>()?);
            let file = rest.get(start..start + size).context("`git cat-file` stopped short")?;
            contents.push(file.to_vec());
            rest = rest.get(start + size + 1..).unwrap_or_default();
        }
        Ok(contents)
    }

    fn text(&self, arguments: &[&str]) -> Result<String> {
        Ok(String::from_utf8(self.bytes(arguments, "")?)?)
    }

    fn bytes(&self, arguments: &[&str], input: &str) -> Result<Vec<u8>> {
        printed_by(self.run(arguments, input)?)
    }

    fn run(&self, arguments: &[&str], input: &str) -> Result<Output> {
        // With a pipe in each direction, both programs could end up waiting for the other to read.
        let mut stdin = tempfile::tempfile().context("cannot write in the temporary folder")?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;

        let mut git = Command::new("git");
        // Inside a hook, these would lead git to some other repository.
        for name in ["GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_OBJECT_DIRECTORY"] {
            git.env_remove(name);
        }
        // In a partial clone, git would download what's missing and add it to the repository.
        git.env("GIT_NO_LAZY_FETCH", "1");
        let ran = git.args(arguments).current_dir(&self.top).stdin(stdin).output();
        ran.context("cannot run git, which must be installed")
    }
}

fn printed_by(ran: Output) -> Result<Vec<u8>> {
    ensure!(ran.status.success(), "git says: {}", String::from_utf8_lossy(&ran.stderr).trim_end());
    Ok(ran.stdout)
}

fn one_to_a_line(objects: &[&str]) -> String {
    objects.iter().map(|object| format!("{object}\n")).collect()
}
