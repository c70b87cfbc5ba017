//! `crab-cups review`, on the things that real repositories hold.

mod refusals;
mod repository;

use super::support::{contents, read, run};
use insta::{assert_snapshot, with_settings};
use repository::{Repository, USUAL, file, file_with_mode, submodule};
use std::fs;

const SNAPSHOTS: &str = "../../../snapshots/tool";

fn numbered_lines(word: &str, count: usize) -> String {
    (1..=count).map(|number| format!("{word} {number}\n")).collect()
}

fn with_a_wrong_line() -> Repository {
    let version = |text| [file("src/a.txt", text), file("same.txt", "same\n")];
    Repository::with(&version("a\nb\nc\n"), &version("A\nb\nX\n"), &version("A\nb\nC\n"))
}

#[test]
#[ignore = "needs git"]
fn the_answer_is_to_merge_unless_there_is_a_fix() {
    let repository = with_a_wrong_line();
    let with_a_bug = repository.outline(USUAL);
    assert!(read(repository.path("page.html")).contains(r#"data-decision="send-back""#));
    let good = repository.outline("--base base --head fixed --out page.html");
    assert!(read(repository.path("page.html")).contains(r#"data-decision="merge""#));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_answers", with_a_bug + "\n" + &good);
    });
}

#[test]
#[ignore = "needs git"]
fn files_are_renamed_deleted_and_added() {
    let [moved, edited] = ["moved", "edited"].map(|word| numbered_lines(word, 12));
    let repository = Repository::with(
        &[
            file("old/moved", &moved),
            file("old/edited", &edited),
            file("rightly-deleted", "gone\n"),
            file("wrongly-deleted", "needed\n"),
            file("emptied", "full\n"),
            file("script", "run\n"),
        ],
        &[
            file("new/moved", &moved),
            file("new/edited", edited.replace("edited 6\n", "")),
            file("emptied", ""),
            file("new-and-empty", ""),
            file_with_mode("100755", "script", "run\n"),
        ],
        &[
            file("new/moved", &moved),
            file("newer/edited", &edited),
            file("wrongly-deleted", "needed\n"),
            file("emptied", ""),
            file("new-and-empty", ""),
            file_with_mode("100755", "script", "run\n"),
            file("a-new-test", "test\n"),
        ],
    );
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_renames", repository.outline(USUAL));
    });
}

#[test]
#[ignore = "needs git"]
fn a_file_that_is_not_text_is_one_line() {
    let version = |image: &[u8], digit: &str| {
        [
            file("image.png", image),
            file("huge.txt", digit.repeat((4 << 20) + 1)),
            file_with_mode("120000", "link", format!("target-{digit}")),
            submodule("vendor", digit),
        ]
    };
    let [base, head, fixed] = [version(b"\0a", "1"), version(b"\0b", "2"), version(b"\0c", "2")];
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_binary", Repository::with(&base, &head, &fixed).outline(USUAL));
    });
}

#[test]
#[ignore = "needs git"]
fn no_change_of_line_ending_or_encoding_is_invisible() {
    let utf_16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let base = [
        file("always-crlf", "a\r\nb\r\n"),
        file("becomes-crlf", "c\n"),
        file("becomes-utf-16", "d\n"),
        file("loses-its-newline", "e\n"),
        file("progress-bar", "10%\r20%\nf\n"),
        file("utf-16", utf_16("é\r\n")),
        file("latin-1", b"caf\xe9 1\n"),
    ];
    let changed = |latin_1: &[u8]| {
        [
            file("always-crlf", "a\r\nB\r\n"),
            file("becomes-crlf", "c\r\n"),
            file("becomes-utf-16", utf_16("d\n")),
            file("loses-its-newline", "e"),
            file("progress-bar", "10%\r20%\nF\n"),
            file("utf-16", utf_16("è\r\n")),
            file("latin-1", latin_1),
        ]
    };
    let repository = Repository::with(&base, &changed(b"caf\xe8 2\n"), &changed(b"caf\xe9 2\n"));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_encodings", repository.outline(USUAL));
    });
}

#[test]
#[ignore = "needs git"]
fn names_messages_and_lines_stay_text() {
    let markup = "</script></pre><img src=x> &amp; {{#run x}} **bold** \u{1b}[31m \u{202e}";
    let names = ["--help", ":(top)*", r#"<b>\"it's\" é"#, r"line\nbreak", r"caf\351", r"caf\350"];
    let version = |text: &str| names.map(|name| file(name, format!("{text}\n")));
    let repository = Repository::new();
    repository.commit("base", &[], "Start", &version("old"));
    repository.commit("change", &["base"], &format!("{markup}\r\n\r\nBody"), &version(markup));
    repository.commit("fixed", &["change"], markup, &version("right"));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_markup", repository.outline(USUAL));
    });
    assert!(!read(repository.path("page.html")).contains("<img"));
}

#[test]
#[ignore = "needs git"]
fn a_very_long_line_is_whole_on_the_page_and_short_in_the_terminal() {
    let line = |end: &str| "é ".repeat(100_000) + end;
    let [base, head, fixed] = ["old", "wrong", "right"].map(|end| [file("min.js", line(end))]);
    let repository = Repository::with(&base, &head, &fixed);
    let ran = repository.review(USUAL);
    assert!(ran.out.ends_with(&format!("1 + {}…\n", "é ".repeat(50))), "{ran:?}");
    assert!(read(repository.path("page.html")).contains(&line("wrong")));
}

#[test]
#[ignore = "needs git"]
fn a_branch_is_compared_with_where_it_forked_and_a_merge_with_its_first_parent() {
    let repository = Repository::new();
    let [a, new_a, b] = [file("a", "1\n"), file("a", "2\n"), file("b", "meanwhile\n")];
    repository.commit("start", &[], "Start", std::slice::from_ref(&a));
    repository.commit("topic", &["start"], "Change a", std::slice::from_ref(&new_a));
    repository.commit("trunk", &["start"], "Add b", &[a, b.clone()]);
    repository.commit("merged", &["trunk", "topic"], "Merge the topic", &[new_a, b]);
    let outlines = ["--base trunk --head topic", "--base merged~1 --head merged"]
        .map(|revisions| repository.outline(&format!("{revisions} --out page.html")));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_merges", outlines.join("\n"));
    });
}

#[test]
#[ignore = "needs git"]
fn the_users_git_settings_change_nothing() {
    let text = numbered_lines("line", 9);
    let version = |path, last: &str| {
        [file(path, text.clone() + last), file("z/é.txt", last), submodule("vendor", &last[..1])]
    };
    let [base, head, fixed] = [version("a", "1\n"), version("b", "2\n"), version("b", "3\n")];
    let repository = Repository::with(&base, &head, &fixed);
    let page = || (repository.review(USUAL).out, read(repository.path("page.html")));
    let by_default = page();

    let settings = "\
        [diff]\nexternal = false\nrenames = false\nrenameLimit = 1\nnoprefix = true\n\
        relative = true\nignoreSubmodules = all\norderFile = .git/order\n\
        [diff \"ours\"]\ntextconv = false\ncommand = false\n\
        [color]\nui = always\n[core]\nautocrlf = true\nabbrev = 4\npager = false\n\
        [format]\npretty = oneline\n[log]\nshowSignature = true\n\
        [i18n]\nlogOutputEncoding = UTF-16\n";
    fs::write(repository.path(".git/global-config"), settings).unwrap();
    fs::write(repository.path(".git/order"), "z/*\n").unwrap();
    fs::write(repository.path(".gitattributes"), "* diff=ours\n*.txt binary\n").unwrap();
    fs::remove_file(repository.path("page.html")).unwrap();
    assert!(page() == by_default);
}

#[test]
#[ignore = "needs git"]
fn it_reads_the_repository_that_it_is_given_and_changes_nothing_there() {
    let (repository, elsewhere) = (with_a_wrong_line(), Repository::new());
    fs::create_dir(repository.path("docs")).unwrap();
    let before = contents(&repository.path(""));
    let mut pages = Vec::new();
    for folder in ["", "docs", ".git"] {
        let mut command = elsewhere.review_command(USUAL);
        let ran = run(command.arg(repository.path(folder)).env("GIT_DIR", elsewhere.path(".git")));
        assert_eq!(ran.code, 0, "{ran:?}");
        pages.push(read(elsewhere.path("page.html")));
    }
    assert!(pages.iter().all(|page| *page == pages[0]));
    assert!(contents(&repository.path("")) == before);
}
