//! Progress on standard error. indicatif draws nothing unless that is a terminal.

use crab_cups::chapters::ch01_rules::Engine;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::{Duration, Instant};

const REDRAW: Duration = Duration::from_millis(100);

pub fn bar(length: u64, unit: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {msg}, about {eta} left");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_message(unit)
        .with_finish(ProgressFinish::AndClear)
}

/// Plays in batches that grow until one takes long enough to redraw, so the engine's loop stays bare.
pub fn play(game: &mut dyn Engine, moves: u64) {
    let mut shown = None;
    let (mut played, mut batch) = (0, 1);
    while played < moves {
        let started = Instant::now();
        batch = batch.min(moves - played);
        game.play(batch);
        played += batch;
        if started.elapsed() < REDRAW {
            batch *= 2;
        } else {
            shown.get_or_insert_with(|| bar(moves, "moves").with_position(played));
        }
        if let Some(bar) = &shown {
            bar.set_position(played);
        }
    }
}
