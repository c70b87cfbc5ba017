//! What the checks of every lab share. They speak to the coach by their exit code.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{env, fs, process};

#[allow(dead_code)]
pub enum Finding {
    WrongResult = 10,
    TooMuchWork = 11,
    GrowsTooFast = 12,
}

pub fn object(finding: Finding, evidence: &str) -> ! {
    eprintln!("{evidence}");
    process::exit(finding as i32);
}

/// Every check ends with this. One that leaves no report did not run, and so has not passed.
pub fn report(words: &str) {
    fs::write(env::var_os("COACH_REPORT").expect("the coach runs this"), words).unwrap();
}

/// Shows the first line on which two results differ. `input` is described only then.
pub fn compare(input: impl Fn() -> String, right: &[String], yours: impl FnOnce() -> Vec<String>) {
    let Ok(yours) = catch_unwind(AssertUnwindSafe(yours)) else {
        object(
            Finding::WrongResult,
            &format!("Your code panicked, as shown above, on this input:\n{}", input()),
        );
    };
    if right != yours {
        let alike = right.iter().zip(&yours).take_while(|(one, other)| one == other).count();
        let [right, yours] = [right, &yours].map(|it| it.get(alike).map_or("nothing", |it| it));
        let (input, line) = (input(), alike + 1);
        let evidence =
            format!("{input}\nOn line {line}, the original gives {right}\nbut yours gives {yours}");
        object(Finding::WrongResult, &evidence);
    }
}

/// `length` numbers below `limit`, which depend only on `seed`.
pub fn numbers(length: u64, limit: u64, seed: u64) -> Vec<u64> {
    let mut random = seed * 1_000_003 % 2_147_483_646 + 1;
    let mut next = || {
        random = random * 48_271 % 2_147_483_647;
        random % limit
    };
    (0..length).map(|_| next()).collect()
}
