//! Does what the pages tell a reader to do, in a new folder, and keeps the output for them to show.
//!
//! It needs `sh`, `git`, `script` and `cargo-insta`, and takes minutes, so it runs with `-- --ignored`.

use super::support::{PROGRAM, as_a_reader, crab_cups, edit, project, read, run};
use insta::{assert_snapshot, with_settings};
use regex::Regex;
use rstest::rstest;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs};
use tempfile::TempDir;
use toml::Table;

const KEYS: &str = "write append edit text numbered show run keys in_checkout exit says \
    from to before after ours mistake";

/// The scripts share their built dependencies, and Cargo cannot tell one workshop from another.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

fn text<'a>(step: &'a Table, key: &str) -> Option<&'a str> {
    step.get(key).map(|value| value.as_str().unwrap())
}

/// The steps of one script, as a reader meets them.
fn in_page_order(script: &str) -> Vec<String> {
    let page = Regex::new(r"\((.+\.md)\)").unwrap();
    let step = Regex::new(&format!(r"\{{\{{#step {script} (\S+)\}}\}}")).unwrap();
    let pages: String = (page.captures_iter(&read(project("book/src/SUMMARY.md"))))
        .map(|page| read(project("book/src").join(&page[1])))
        .collect();
    step.captures_iter(&pages).map(|step| step[1].to_string()).collect()
}

#[rstest]
fn are_all_shown_and_well_formed(#[files("book/steps/*.toml")] path: PathBuf) {
    let steps: Table = read(&path).parse().unwrap();
    let shown = in_page_order(path.file_stem().unwrap().to_str().unwrap());
    assert_eq!(BTreeSet::from_iter(&shown), BTreeSet::from_iter(steps.keys()));
    for (name, step) in &steps {
        let step = step.as_table().unwrap();
        assert!(
            step.keys().all(|key| KEYS.split(' ').any(|known| known == key)),
            "{name} has an unknown key"
        );
        assert!(!step.contains_key("exit") || step.contains_key("says"), "{name} needs `says`");
    }
}

#[rstest]
#[ignore = "compiles what the reader would"]
fn give_the_output_that_the_book_shows(#[files("book/steps/*.toml")] path: PathBuf) {
    let _turn = ONE_AT_A_TIME.lock();
    let script = path.file_stem().unwrap().to_str().unwrap();
    let steps: Table = read(&path).parse().unwrap();
    let stored = fs::read_to_string(project(&format!("snapshots/steps_{script}.snap")));
    let stored = stored.unwrap_or_default().replace("\r\n", "\n");

    let mut reader = Reader::new();
    let mut record = String::new();
    for name in in_page_order(script) {
        let step = steps[&name].as_table().unwrap();
        let mut output = reader.take(step);
        if let Some(what) = text(step, "show").or(text(step, "from").and(text(step, "run"))) {
            let title = format!("=== {name}: {}\n", what.trim().replace('\n', "; "));
            let earlier =
                stored.split_once(&title).and_then(|(_, rest)| rest.split("\n=== ").next());
            output = excerpt(&output, step);
            // Real times stay on the page, and do not make every run a change.
            if let Some(earlier) = earlier.filter(|earlier| steady(earlier) == steady(&output)) {
                output = earlier.trim_end().to_string();
            }
            record += &format!("{title}{output}\n");
        }
        let says = text(step, "says").unwrap_or_default();
        assert!(output.contains(says), "{name} should say {says:?}, but said:\n{output}");
    }
    with_settings!({ snapshot_path => "../../snapshots", prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("steps_{script}"), record);
    });
}

/// From the first line that matches `from`, down to the next that matches `to`.
fn excerpt(output: &str, step: &Table) -> String {
    let lines: Vec<&str> = output.lines().map(str::trim_end).collect();
    let find = |pattern: &str, after: usize| {
        let pattern = Regex::new(pattern).unwrap();
        let found = (after..lines.len()).find(|&at| pattern.is_match(lines[at]));
        found.unwrap_or_else(|| panic!("there is no `{pattern}` in:\n{output}"))
    };
    let first = find(text(step, "from").unwrap_or_default(), 0);
    let last = text(step, "to").map_or(lines.len() - 1, |to| find(to, first));
    // On a terminal, criterion writes each of its progress lines over the one before.
    let kept = lines[first..=last].iter().filter(|line| !line.starts_with("Benchmarking "));
    kept.copied().collect::<Vec<_>>().join("\n").trim_end().to_string()
}

/// The output without what differs from run to run: times, verdicts on them, thread ids and hashes.
/// The compiler's wording changes between versions, so only the code of its error counts.
fn steady(output: &str) -> String {
    if let Some(error) = output.strip_prefix("error[") {
        return error.split(']').next().unwrap().to_string();
    }
    let varying = [
        r"[-+−]?[\d.]+ ?(%|[pnµm]?s\b|[KMG]?elem/s)",
        r"\(p = .*",
        r"Performance has .*|No change in .*|Change within .*",
        r"Found \d+ outliers.*|\d+ \(.*\) (low|high) (mild|severe)|Warning: Unable to complete.*",
        r"' \(\d+\)",
        r"\b[0-9a-f]{7,16}\b",
        r"\s",
    ];
    Regex::new(&varying.join("|")).unwrap().replace_all(output, "").into_owned()
}

/// Someone at a terminal, who starts in an empty folder outside the project.
struct Reader {
    home: TempDir,
    folder: PathBuf,
}

impl Reader {
    fn new() -> Reader {
        let home = TempDir::new().unwrap();
        Reader { folder: home.path().into(), home }
    }

    fn take(&mut self, step: &Table) -> String {
        if let Some((task, file)) = text(step, "ours").and_then(|path| path.split_once('/')) {
            let solution = read(self.folder.join(format!("coach/tasks/{task}/solution/{file}")));
            fs::write(self.folder.join(format!("exercises/{task}/{file}")), solution).unwrap();
        }
        self.type_lines(text(step, "before").unwrap_or_default(), 0);
        let contents = text(step, "text").unwrap_or_default();
        let mut output = String::new();
        if let Some(path) = text(step, "write").map(|path| self.folder.join(path)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        } else if let Some(path) = text(step, "append").map(|path| self.folder.join(path)) {
            fs::write(&path, read(&path) + "\n" + contents).unwrap();
        } else if let Some(path) = text(step, "edit") {
            let without = |sign: char| -> String {
                let lines = contents.lines().filter(|line| !line.starts_with(sign));
                lines.map(|line| format!("{}\n", line.get(1..).unwrap_or_default())).collect()
            };
            edit(&self.folder.join(path), &without('+'), &without('-'));
        } else if let Some(path) = text(step, "show") {
            output = read(self.folder.join(path));
        } else {
            let mut command = text(step, "run").unwrap().to_string();
            if let Some(keys) = text(step, "keys") {
                command = format!("printf {keys} | script -qec '{command}' /dev/null");
            }
            if step.contains_key("in_checkout") {
                command = format!("(cd \"$CHECKOUT\" && unset CARGO_BUILD_BUILD_DIR && {command})");
            }
            let exit = step.get("exit").map_or(0, |code| code.as_integer().unwrap());
            output = self.type_lines(&command, exit as i32);
        }
        if let Some(mistake) = step.get("mistake") {
            self.compare_with_catalogue(mistake.as_table().unwrap());
        }
        self.type_lines(text(step, "after").unwrap_or_default(), 0);
        output
    }

    /// The edited engine must play as the catalogue says that this mistake does.
    fn compare_with_catalogue(&mut self, mistake: &Table) {
        let [name, engine] = ["name", "engine"].map(|key| text(mistake, key).unwrap());
        let (package, cups) = (engine.split("::").next().unwrap(), &mistake["cups"]);
        let examples = self.folder.join(format!("exercises/{package}/examples"));
        fs::create_dir_all(&examples).unwrap();
        let probe = read(project("tests/data/print-trace.rs.in"));
        let probe = probe.replace("{{engine}}", engine).replace("{{cups}}", &cups.to_string());
        fs::write(examples.join("trace.rs"), probe).unwrap();
        let (_, real) = self.shell(&format!("cargo run -p {package} --example trace 2>/dev/null"));
        fs::remove_dir_all(examples).unwrap();

        let acted = crab_cups(&format!("mistake trace {name} 389125467 {cups} 10")).out;
        if acted.contains("stuck: ") {
            // From the move that cannot be made, real code panics, or plays on with a cup 0.
            let playable = &acted[..acted.rfind("-- move").unwrap()];
            let rest = real.strip_prefix(&format!("started\n{playable}"));
            let goes_wrong = |rest: &str| rest.is_empty() || rest.contains(" 0");
            assert!(rest.is_some_and(goes_wrong), "{name}:\n{real}");
        } else {
            assert_eq!(real, format!("started\n{acted}"), "{name}");
        }
    }

    /// The last line must end with `exit`, and the others must succeed. Gives what they all print.
    fn type_lines(&mut self, lines: &str, exit: i32) -> String {
        let mut output = String::new();
        let mut lines = lines.lines().peekable();
        while let Some(line) = lines.next() {
            if let Some(folder) = line.strip_prefix("cd ") {
                self.folder.push(folder);
                continue;
            }
            let (code, printed) = self.shell(line);
            assert_eq!(code, if lines.peek().is_some() { 0 } else { exit }, "{line}:\n{printed}");
            output += &printed;
        }
        output
    }

    fn shell(&self, line: &str) -> (i32, String) {
        let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("steps");
        let mut path = vec![Path::new(PROGRAM).parent().unwrap().to_path_buf()];
        path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        let mut shell = as_a_reader("sh");
        shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(&self.folder);
        shell.env("PATH", env::join_paths(path).unwrap()).env("CHECKOUT", project(""));
        shell.env("CARGO_BUILD_BUILD_DIR", &builds);
        shell.env("CRITERION_HOME", self.home.path().join("criterion"));
        shell.env("RUST_TEST_THREADS", "1").env("LC_ALL", "C.UTF-8");
        shell.env("GIT_CONFIG_GLOBAL", project("tests/data/gitconfig"));
        let ran = run(&mut shell);
        let printed = ran.out.replace(builds.to_str().unwrap(), "target");
        (ran.code, printed.replace(self.home.path().to_str().unwrap(), "…"))
    }
}
