//! `solve` and `trace`.

use super::args::GameOptions;
use super::progress;
use crate::tool::mistakes::Part;
use anyhow::{Context, Result, ensure};
use crab_cups::chapters::ch01_rules::{
    Labeling, describe_final, describe_move, labels_after_one, product_after_one,
};
use serde_json::json;
use std::io::Write;

const WIDEST_TRACE: u32 = 100;

pub fn solve(
    labeling: &Labeling,
    only: Option<Part>,
    options: &GameOptions,
    as_json: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let mut report = json!({ "labeling": labeling.to_string(), "engine": options.engine.name });
    for part in only.map_or(vec![Part::One, Part::Two], |part| vec![part]) {
        let number = part as u8;
        let cups = options.cups.unwrap_or(part.cups(labeling));
        let moves = options.moves.unwrap_or(part.moves());
        let mut game = (options.engine.start(labeling, cups))
            .with_context(|| format!("{} cannot play part {number}", options.engine.name))?;
        progress::play(game.as_mut(), moves);
        let answer = match part {
            Part::One => labels_after_one(game.as_ref()),
            Part::Two => product_after_one(game.as_ref()).to_string(),
        };
        if as_json {
            report[format!("part{number}")] =
                json!({ "cups": cups, "moves": moves, "answer": answer });
        } else if only.is_some() {
            writeln!(out, "{answer}")?;
        } else {
            writeln!(out, "Part {number}: {answer}")?;
        }
    }
    if as_json {
        writeln!(out, "{report}")?;
    }
    Ok(())
}

/// Writes each move as it is played, so that a long trace needs no memory and `| head` stops it.
pub fn trace(labeling: &Labeling, options: &GameOptions, out: &mut dyn Write) -> Result<()> {
    let cups = options.cups.unwrap_or(labeling.highest());
    let moves = options.moves.unwrap_or(10);
    ensure!(
        cups <= WIDEST_TRACE,
        "a trace of {cups} cups is too wide to read; the limit is {WIDEST_TRACE}, and `solve` takes larger circles"
    );
    let mut game = options.engine.start(labeling, cups)?;
    for number in 1..=moves {
        let before = game.circle();
        out.write_all(describe_move(number, &before, game.play_move()).as_bytes())?;
    }
    Ok(out.write_all(describe_final(moves, &game.circle()).as_bytes())?)
}
