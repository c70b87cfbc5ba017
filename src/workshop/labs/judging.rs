//! What the checks of every lab share. They speak to the coach by their exit code.

use std::process;
use std::time::{Duration, Instant};

/// How many times our solution's time is surely right, and how many surely wrong. A tree in place of
/// a hash map is well under the first. Quadratic code passes the second as its input grows.
const CLEARLY_FAST: f64 = 10.0;
const CLEARLY_SLOW: f64 = 30.0;

pub fn object(evidence: String) -> ! {
    eprintln!("{evidence}");
    process::exit(1);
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

/// How many times as long the learner's code takes as ours.
pub struct Race {
    ratio: f64,
    evidence: String,
}

impl Race {
    /// The two take turns, and each keeps its best time, since a busy machine only ever adds to one.
    /// Code that is clearly slow is not kept waiting for a larger input.
    pub fn run(input: &str, ours: impl Fn(), yours: impl Fn()) -> Race {
        let mut best = [Duration::MAX; 2];
        for _ in 0..3 {
            best = [best[0].min(time(&ours)), best[1].min(time(&yours))];
        }
        let ratio = best[1].div_duration_f64(best[0]);
        let evidence = format!("On {input}, it took {ratio:.0} times as long as our solution.");
        if ratio >= CLEARLY_SLOW {
            object(evidence);
        }
        Race { ratio, evidence }
    }

    pub fn must_be_clearly_fast(&self) {
        if self.ratio > CLEARLY_FAST {
            eprintln!("{}", self.evidence);
            process::exit(3);
        }
    }
}

fn time(work: impl Fn()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}
