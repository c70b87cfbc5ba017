//! Figures of large games, for chapter 7.

use super::svg::Svg;
use crate::tool::mistakes::example;
use anyhow::Result;
use crab_cups::chapters::ch01_rules::{Cup, Engine};
use crab_cups::chapters::ch07_memory_wall::list_loads;
use crab_cups::chapters::ch08_scouts::Scouts;
use std::collections::BTreeSet;

const CUPS: u32 = 1_000_000;

/// The next `count` cups that play takes, starting with the current one.
fn next_cups(game: &Scouts, count: usize) -> Vec<Cup> {
    game.circle().into_iter().take(count).collect()
}

/// Where in the array the next few hundred cups lie, at four moments of part 2.
pub fn mixing(svg: &mut Svg) -> Result<f64> {
    let mut game = Scouts::start(&example(), CUPS)?;
    for panel in 0..4_u32 {
        let (left, top) =
            (42.0 + 192.0 * f64::from(panel % 2), 26.0 + 170.0 * f64::from(panel / 2));
        game.play(if panel == 0 { 1_000_000 } else { 3_000_000 });
        let title = format!("after {} million moves", 1 + 3 * panel);
        svg.text("title", left + 90.0, top - 14.0, &title);
        svg.cell("entry plot", (left + 90.0, top + 65.0), (184.0, 134.0), 0.0, "");
        let dot = |(step, cup): (u32, Cup)| {
            let depth = 130.0 * (1.0 - f64::from(cup) / f64::from(CUPS));
            format!("M{:.1} {:.1}h.1", left + 0.3 * f64::from(step), top + depth)
        };
        svg.path("dots", &(0..).zip(next_cups(&game, 600)).map(dot).collect::<String>());
        if panel % 2 == 0 {
            svg.text("note end", left - 8.0, top + 4.0, "1M");
            svg.text("note end", left - 8.0, top + 126.0, "1");
        }
    }
    svg.text("note", 228.0, 344.0, "across: the next 600 cups, in order. Up: their labels");
    Ok(356.0)
}

/// Ten moves' loads at a hundred moments of part 2, by their distance from the current cup.
pub fn working_set(svg: &mut Svg) -> Result<f64> {
    let (left, top, width, height) = (72.0, 6.0, 340.0, 200.0);
    let mut game = Scouts::start(&example(), CUPS)?;
    let mut dots = BTreeSet::new();
    for moment in 0..100 {
        let loads = list_loads(&mut game, CUPS, 10);
        for cup in &loads {
            let turned = (cup + CUPS + CUPS / 2 - loads[0]) % CUPS;
            let x = left + width * f64::from(moment) / 100.0 + 1.7;
            dots.insert(format!(
                "M{x:.1} {:.0}h.1",
                top + height * (1.0 - f64::from(turned) / 1e6)
            ));
        }
        game.play(100_000 - 10);
    }
    let centre = (left + width / 2.0, top + height / 2.0);
    svg.cell("entry plot", centre, (width, height + 4.0), 0.0, "");
    svg.path("dots", &String::from_iter(dots));
    for (share, label) in [(0.02, "+500k"), (0.5, "current"), (0.98, "−500k")] {
        svg.text("note end", left - 6.0, top + height * share, label);
    }
    for million in (0..=10).step_by(2) {
        svg.text("note", left + width * f64::from(million) / 10.0, 222.0, &million.to_string());
    }
    svg.text("note", left + width / 2.0, 242.0, "millions of moves played");
    Ok(254.0)
}

/// The cache lines that hold the next twelve cups' entries, at the start and the end of part 2.
pub fn lines(svg: &mut Svg) -> Result<f64> {
    const PER_LINE: u32 = 16;
    let mut game = Scouts::start(&example(), CUPS)?;
    let mut y = 10.0;
    for (moves, when) in [(1_000, "Early"), (9_999_000, "At the end")] {
        game.play(moves);
        let cups = next_cups(&game, 12);
        let lines = BTreeSet::from_iter(cups.iter().map(|cup| cup / PER_LINE));
        let title =
            format!("{when}: the next {} cups are in {} cache lines", cups.len(), lines.len());
        svg.text("title start", 4.0, y, &title);
        y += 8.0;
        for first in lines.into_iter().map(|line| line * PER_LINE) {
            y += 19.0;
            svg.text("note end", 92.0, y, &format!("next[{first}]"));
            for entry in 0..PER_LINE {
                let class = if cups.contains(&(first + entry)) { "entry wanted" } else { "entry" };
                svg.cell(class, (109.0 + 20.0 * f64::from(entry), y), (20.0, 14.0), 0.0, "");
            }
        }
        y += 34.0;
    }
    Ok(y - 20.0)
}
