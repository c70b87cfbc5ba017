//! The commands that need no compiler.

use super::assert_snapshot;
use super::samples::{Workshop, write};
use crate::notes::Task;
use crate::set_up;
use rstest::rstest;
use std::path::Path;

#[test]
fn help() {
    let lines = [
        "help",
        "chek ch04",
        "check ch99",
        "check exercises/ch04/",
        "hint ch04",
        "hint ch04 2",
        "hint ch04 3",
        "solution ch04",
        "solution drill2",
        "replay ch04 Dequeue 32415 5",
    ];
    assert_snapshot("help", &Workshop::enter().transcript(&lines));
}

#[test]
fn setting_up() {
    let workshop = Workshop::enter();
    write("pull-requests/notes.txt", "mine");
    let again = workshop.transcript(&["pull-requests"]);
    let with_tools = set_up::welcome(None, true);
    let without = set_up::welcome(Some("(Why git failed.)".into()), false);
    let messages = [&with_tools, &without, set_up::VENDORED, &again];
    assert_snapshot("setting_up", &messages.join("\n\n========\n\n"));
}

#[test]
fn decisions() {
    let workshop = Workshop::enter();
    let transcript = workshop.transcript(&[
        "merge ch04",
        "check drill1",
        "send-back drill1 innocent",
        "merge drill1",
        "check drill1",
        "merge drill2",
        "send-back drill2 innocent",
        "check drill2",
        "send-back drill2 guilty",
        "check drill2",
        "send-back drill3 line 29",
        "check drill3",
        "send-back drill3 neighbour",
        "send-back pr1 guilty",
        "check pr1",
        "reset pr1",
        "check pr1",
    ]);
    assert_snapshot("decisions", &transcript);
}

#[test]
fn a_dot_is_the_task_that_the_learner_is_standing_in() {
    let _workshop = Workshop::enter();
    assert_eq!(Task::named(".", Path::new("drills/drill2/src")).unwrap().name, "drill2");
    assert!(Task::named(".", Path::new("drills")).is_err());
}

#[rstest]
#[case::unwritten("fn play_move() {\n    todo!() // Later.\n}", true)]
#[case::with_a_message("todo!(\"step 3\")", true)]
#[case::only_in_a_comment("// This was a todo!().\nfn play_move() {}", false)]
#[case::a_variable("let todo = 3;", false)]
fn an_optional_file_is_skipped_while_it_has_a_todo(#[case] code: &str, #[case] is_skipped: bool) {
    let _workshop = Workshop::enter();
    write("exercises/ch04/src/rc.rs", code);
    let skipped = Task::named("ch04", Path::new(".")).unwrap().skipped().unwrap();
    assert_eq!(Vec::from_iter(skipped.keys()), if is_skipped { vec!["src/rc.rs"] } else { vec![] });
}
