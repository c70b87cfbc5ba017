//! Chapter 7's misses, turned into time by its ladder of latencies.

use super::Measured;
use super::data::{Figures, Measurement, Run};
use crate::tool::notebook::counts::Table;
use anyhow::{Context, Result, ensure};

/// Pages use it as they would a benchmark's name, with the million as its parameter.
pub const PREDICTED: &str = "predicted/ch07-model";

/// Ten million moves that never miss, and a load from each of L1, L2 and L3.
const INPUTS: [&str; 4] = [
    "floor/ch06-successor-array",
    "ladder/ch07-links/2000",
    "ladder/ch07-links/100000",
    "ladder/ch07-links/1000000",
];

impl Measured {
    /// The time of that million moves, worked out once for each run of the ladder.
    pub(super) fn predict(&mut self, million: usize) -> Result<Measurement> {
        let inputs = INPUTS.iter().map(|id| Ok(self.get(id)?.0)).collect::<Result<Vec<_>>>()?;
        let mut prediction = inputs[1].clone();
        let [past_l1, past_l2] = misses_a_move(&prediction.machine.caches, million)?;
        for run in std::mem::take(&mut prediction.runs) {
            let mut medians = [0.0; 4];
            for (median, input) in medians.iter_mut().zip(&inputs) {
                let same_run = input.runs.iter().find(|other| other.started == run.started);
                let apart = "these were not measured together; run `cargo measure floor ladder`";
                *median = same_run.context(apart)?.estimate().middle;
            }
            let [floor, l1, l2, l3] = medians;
            let time = floor / 10.0 + 1e6 * (past_l1 * (l2 - l1) + past_l2 * (l3 - l2));
            let figures = Figures { low: time, mean: time, high: time };
            prediction.add(Run { figures, turns: None, ..run });
        }
        Ok(prediction)
    }
}

fn misses_a_move(caches: &[u64], million: usize) -> Result<[f64; 2]> {
    ensure!(caches.len() >= 2, "the sizes of that machine's caches are unknown");
    let table = Table::in_snapshot("our_misses")?;
    let in_cache = |bytes: u64| -> Result<f64> {
        let column = table.column(&format!("{}KiB", bytes / 1024));
        let column = column.context("give `misses_on_our_machine` that machine's sizes")?;
        column.get(million.wrapping_sub(1)).copied().context("part 2 has ten million moves")
    };
    Ok([in_cache(caches[0])?, in_cache(caches[1])?])
}
