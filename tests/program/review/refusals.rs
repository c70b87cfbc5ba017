//! What `crab-cups review` refuses to do, and what it says.

use super::repository::{Repository, USUAL, file};
use super::{SNAPSHOTS, numbered_lines, with_a_wrong_line};
use crate::program::support::{contents, read, run};
use crate::program::transcript::transcript;
use insta::{assert_snapshot, with_settings};
use std::fs;

/// Also checks that nothing was written.
#[track_caller]
fn refusal(repository: &Repository, arguments: &str) -> String {
    let before = contents(&repository.path(""));
    let ran = repository.review(arguments);
    assert!(ran.code == 2 && contents(&repository.path("")) == before, "{arguments}: {ran:?}");
    transcript(arguments, &ran)
}

#[test]
#[ignore = "needs git"]
fn revisions_that_make_no_exercise() {
    let text = numbered_lines("line", 20);
    let head = [file("a", text.replace("line 1\n", "first\n"))];
    let repository = Repository::with(&[file("a", &text)], &head, &head);
    let far_away = text.replace("line 1\n", "first\n").replace("line 20", "last");
    repository.commit("fixed-far-away", &["change"], "Fix", &[file("a", far_away)]);
    repository.commit("unrelated", &[], "Start again", &[file("b", "")]);
    let refusals = [
        "--base nowhere --head change",
        "--base base --head change~9",
        "--base base --head change --fixed change:a",
        "--base base..change --head change",
        "--base ^base --head change",
        "--base=--output=written --head change",
        "--base= --head change",
        "--base change --head base",
        "--base unrelated --head change",
        "--base change --head fixed",
        "--base base --head change --fixed change",
        "--base base --head change --fixed fixed",
        "--base base --head change --fixed fixed-far-away",
        "no-such-folder --base base --head change",
    ]
    .map(|revisions| refusal(&repository, &format!("{revisions} --out page.html")));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_bad_revisions", refusals.concat());
    });
}

#[test]
#[ignore = "needs git"]
fn a_folder_that_is_no_repository() {
    let repository = Repository::new();
    fs::remove_dir_all(repository.path(".git")).unwrap();
    let mut command = repository.review_command(USUAL);
    let ran = run(command.env("GIT_CEILING_DIRECTORIES", repository.path("..")));
    let start = "error: cannot read a git repository in .: git says: ";
    assert!(ran.code == 2 && ran.err.starts_with(start), "{ran:?}");
}

#[test]
#[ignore = "needs git"]
#[cfg(unix)]
fn git_is_not_installed() {
    let repository = Repository::new();
    let ran = run(repository.review_command(USUAL).env("PATH", repository.path("")));
    assert_snapshot!(crate::program::transcript::portable(&ran.err), @"error: cannot read a git repository in .: cannot run git, which must be installed: [NotFound]");
}

#[test]
#[ignore = "needs git"]
fn a_change_beyond_the_limits() {
    let repository = Repository::new();
    let files = |count| Vec::from_iter((0..count).map(|name| file(&format!("{name}"), "")));
    let large = Vec::from_iter((1..=9).map(|it| file(&format!("{it}"), vec![it; 4 << 20])));
    repository.commit("base", &[], "Start", &[]);
    repository.commit("most-files", &["base"], "Add", &files(1000));
    repository.commit("files", &["base"], "Add", &files(1001));
    repository.commit("lines", &["base"], "Add", &[file("a", "\n".repeat(50_001))]);
    repository.commit("bytes", &["base"], "Add", &large);
    let refusals = ["files", "lines", "bytes"]
        .map(|head| refusal(&repository, &format!("--base base --head {head} --out page.html")));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_limits", refusals.concat());
    });
    assert_eq!(repository.review("--base base --head most-files --out page.html").code, 0);
}

#[test]
#[ignore = "needs git"]
fn a_file_that_it_did_not_write() {
    let repository = with_a_wrong_line();
    assert_eq!(repository.review(USUAL).code, 0);
    let page = read(repository.path("page.html"));
    fs::write(repository.path("edited.html"), page.replace("Would you", "Will you")).unwrap();
    fs::write(repository.path("mine.html"), "<!DOCTYPE html>\n<p>Mine</p>\n").unwrap();
    fs::write(repository.path("empty.html"), "").unwrap();
    let refusals = ["mine.html", "edited.html", "empty.html", ".git/HEAD", ".git", "page.html/"]
        .map(|out| refusal(&repository, &format!("--base base --head change --out {out}")));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!("review_not_ours", refusals.concat());
    });
}

#[test]
#[ignore = "needs git"]
#[cfg(unix)]
fn a_link_even_to_one_of_its_own_pages() {
    let repository = with_a_wrong_line();
    assert_eq!(repository.review(USUAL).code, 0);
    std::os::unix::fs::symlink("page.html", repository.path("link.html")).unwrap();
    assert_snapshot!(refusal(&repository, "--base base --head change --out link.html"), @"
    ## --base base --head change --out link.html: exit 2
    -- stderr
    error: cannot write the page to link.html: link.html is a link, which this program will not write through
    ");
}
