use super::reader::{Pass, follow};
use super::script::Step;
use super::steady::steady;
use super::{Script, timed_code, with_changes};
use rstest::rstest;
use std::collections::BTreeMap;
use std::fs;
use tempfile::TempDir;

fn script(steps: &str) -> Script {
    let book = TempDir::new().unwrap();
    fs::create_dir(book.path().join("steps")).unwrap();
    fs::write(book.path().join("steps/demo.toml"), steps).unwrap();
    Script::read(book.path(), "demo").unwrap()
}

#[rstest]
#[case::test_time("1 passed; finished in 0.03s", "0.03", "12.50", true)]
#[case::thread("thread 'a' (1231) panicked at a.rs:24:9:", "1231", "77", true)]
#[case::line_of_a_panic("thread 'a' (1231) panicked at a.rs:24:9:", "24", "25", true)]
#[case::file_of_a_panic("thread 'a' (1231) panicked at a.rs:24:9:", "a.rs", "b.rs", false)]
#[case::reads("17001 reads", "17001", "3", false)]
#[case::compilers_wording("error[E0072]: too big\n --> a.rs", "big", "large", true)]
#[case::compilers_code("error[E0072]: too big", "72", "73", false)]
#[case::a_second_error("error[E0072]: too big\n", "\n", "\nerror[E0072]: again", false)]
#[case::part_1("Part 1: 67384529", "529", "592", false)]
#[case::part_2("  left: 149245887792", "149245887792", "3216999728", false)]
#[case::spacing("cups: (3) 8 9", "8 9", "89", false)]
#[case::a_time_in_an_answer("5 words, in 12 µs", "12", "13", false)]
fn only_what_varies_is_erased(
    #[case] output: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] is_same: bool,
) {
    assert!(output.contains(old));
    assert_eq!(steady(output) == steady(&output.replace(old, new)), is_same);
}

#[test]
fn only_the_step_whose_meaning_changed_is_rewritten() {
    let record = |green: &str, answer: &str| {
        BTreeMap::from([("green".into(), green.into()), ("answer".into(), answer.into())])
    };
    let (old, new) = (record("ok; finished in 1s", "12"), record("ok; finished in 2s", "13"));
    assert_eq!(with_changes(&old, new), record("ok; finished in 1s", "13"));
}

#[rstest]
#[case::a_comment("src/lib.rs", "{ 1 }", "{ 1 /* one */ } // Always.", false)]
#[case::a_doc_comment("src/lib.rs", "fn", "//! Top.\n/// One.\nfn", false)]
#[case::layout("src/lib.rs", "{ 1 }", "{\r\n    1\r\n}", false)]
#[case::a_library("Cargo.toml", "1.49", "1.50", false)]
#[case::a_value("src/lib.rs", "1", "2", true)]
#[case::an_attribute("src/lib.rs", "fn", "#[inline] fn", true)]
#[case::a_build_setting("Cargo.toml", "true", "false", true)]
fn a_change_to_timed_code_is_noticed(
    #[case] path: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] is_noticed: bool,
) {
    let folder = TempDir::new().unwrap();
    let write = |path, text: &str| fs::write(folder.path().join(path), text).unwrap();
    let fingerprint = || timed_code::fingerprint(&Step::default(), folder.path()).unwrap();
    fs::create_dir(folder.path().join("src")).unwrap();
    write("src/lib.rs", "fn one() -> u8 { 1 }");
    write("Cargo.toml", "dependencies.insta = '1.49'\nprofile.release.lto = true");
    let before = fingerprint();

    let text = fs::read_to_string(folder.path().join(path)).unwrap();
    assert!(text.contains(old));
    write(path, &text.replace(old, new));
    assert_eq!(fingerprint() != before, is_noticed);
}

#[test]
fn a_replay_needs_none_of_the_tools_that_measure() {
    let script = script(
        "[shown]\nwrite.'a/b' = ''\nrun = 'ls a'\nlines = []\n\
         [timed]\nrun = 'no-such-profiler'\nmeasure = 'profile'\ncode = ['a']\nlines = []",
    );
    let replay = follow(&script, Pass::Replay).unwrap();
    assert_eq!(replay.output, BTreeMap::from([("shown".into(), "b".into())]));
    assert!(replay.timed_code.contains_key("timed"));
    assert!(follow(&script, Pass::Profiles).is_err());
}

#[rstest]
#[case::replacing_main("git branch -M main")]
#[case::staging("git add README.md")]
#[case::committing("git commit -m Mine")]
#[case::tagging("git tag slow")]
#[case::undoing_work("git restore ..")]
#[case::a_setting("git config diff.external false")]
fn a_step_may_not_touch_the_readers_own_repository(#[case] command: &str) {
    let in_their_own = script(&format!("[step]\nrun = '{command}'"));
    let error = follow(&in_their_own, Pass::Replay).err().unwrap().to_string();
    assert_eq!(error.lines().next(), Some("the steps change a repository that they did not make:"));
}
