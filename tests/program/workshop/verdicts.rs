//! What the coach finds in real code, as data. Its words are snapshotted by its own tests, so a
//! change of wording changes nothing here.

use super::Workshop;
use crate::program::support::{Ran, run};
use regex::Regex;

/// What varies with the machine, the compiler, or a comment in a chapter.
const UNSTEADY: [(&str, &str); 8] = [
    (r"(thread '[^']*') \(\d+\)", "$1"),
    (r"\.rs:\d+:\d+:?", ".rs"),
    (r"in line \d+", "in line N"),
    (r#"panicked at /[^"]*"#, "panicked outside the workshop"),
    (r#" *"note: run with `RUST_BACKTRACE.*\n"#, ""),
    (r#"(?s)error: \[\s*"(error(?:\[E\d+\])?).*?--> ([^"]*)".*?\n *\],"#, "error: [$1 in $2],"),
    // A time, and counts that depend on a `HashMap`'s seed or on the test runner's own allocations.
    (r"(?s)(GrowsTooFast \{).*?\],", "$1"),
    (r"\d+ (times for|bytes beside)", "N $1"),
];

impl Workshop {
    fn check(&self, task: &str) -> Ran {
        let mut check = self.command(&format!("coach check {task}"));
        // So that it is always the same test that fails first.
        run(check.env("COACH_DEBUG", "1").env("RUST_TEST_THREADS", "1"))
    }

    #[track_caller]
    pub fn assert_done(&self, task: &str) {
        let ran = self.check(task);
        assert!(ran.code == 0 && ran.out.starts_with("Done"), "{task}:\n{}{}", ran.out, ran.err);
    }

    /// The snapshot is `snapshots/coach/found/TASK_SITUATION.snap`.
    #[track_caller]
    pub fn assert_verdict(&self, task: &str, situation: &str) {
        let ran = self.check(task);
        assert_eq!(ran.code, if ran.out.starts_with("Done") { 0 } else { 1 }, "{ran:?}");
        let mut verdict = ran.out;
        for (pattern, steady) in UNSTEADY {
            verdict = Regex::new(pattern).unwrap().replace_all(&verdict, steady).into_owned();
        }
        insta::with_settings!({
            snapshot_path => "../../../snapshots/coach/found",
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, {
            insta::assert_snapshot!(format!("{task}_{situation}"), verdict);
        });
    }
}
