//! Chapter 8's pictures of one trip of the real engine's scouts: on the circle, and in their buffer.

use super::svg::{Point, Svg, WIDTH};
use super::{position, successor};
use anyhow::{Context, Result};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts, page_length, walk};
use std::f64::consts::TAU;

pub const CIRCLE_LEGEND: &str = "<span><i class=\"key current\"></i> current</span>\
    <span><i class=\"key jump-pointer\"></i> jump pointer</span>\
    <span><i class=\"key arrow changed\"></i> kept</span>\
    <span><i class=\"key arrow overshoot\"></i> discarded</span>";

pub const BUFFER_LEGEND: &str = "<span><i class=\"key cell jump-pointer\"></i> jump pointer</span>\
    <span><i class=\"key cell\"></i> kept</span><span><i class=\"key cell discarded\"></i> discarded</span>\
    <span><b class=\"series1\">1, 2, 3…</b> the order of the loads</span>";

const CUPS: u32 = 80;
const PLAN: Plan = Plan { scouts: 4, moves_per_crumb: 2, only_when_needed: false, ..Plan::BEST };
const ROW: usize = page_length(PLAN.moves_per_crumb as usize);
const CENTRE: Point = (WIDTH / 2.0, 185.0);
const RING: f64 = 150.0;

/// The circle as the scouts set out, and places on it.
struct Trip {
    circle: Vec<Cup>,
    pointers: Vec<usize>,
}

/// The route and the jump pointers, which are the two lists in the engine's insides.
fn lists(game: &Scouts) -> [Vec<Cup>; 2] {
    let insides = game.insides();
    let list = |index| insides.split(['[', ']']).nth(index).unwrap_or_default().split(", ");
    [1, 3].map(|index| list(index).filter_map(|cup| cup.parse().ok()).collect())
}

/// Plays one move. Gives its trip, if it had one that reached every jump pointer.
fn next_trip(game: &mut Scouts) -> Option<Trip> {
    let (circle, [_, pointers]) = (game.circle(), lists(game));
    game.play_move();
    let [route, _] = lists(game);
    let pointers: Vec<usize> = pointers.iter().map(|&cup| position(&circle, cup)).collect();
    let ends = pointers.get(..=PLAN.scouts.into())?;
    let is_clear = pointers.is_sorted() && ends.windows(2).all(|pair| pair[1] - pair[0] < ROW);
    // The picture says that the route gained just this stretch, so make sure that it did.
    let is_real = is_clear && route.ends_with(&circle[ends[0]..ends[ends.len() - 1]]);
    is_real.then_some(Trip { circle, pointers })
}

fn at(place: usize, radius: f64) -> Point {
    let angle = TAU * place as f64 / f64::from(CUPS);
    (CENTRE.0 + radius * angle.sin(), CENTRE.1 - radius * angle.cos())
}

fn arc(from: usize, to: usize, radius: f64) -> String {
    let ((x0, y0), (x1, y1)) = (at(from, radius), at(to, radius));
    format!("M{x0:.1} {y0:.1}A{radius} {radius} 0 0 1 {x1:.1} {y1:.1}")
}

fn first_trip() -> Result<Trip> {
    let mut game = Scouts::with_plan(&Labeling::new(shuffled(CUPS, 1))?, CUPS, PLAN)?;
    game.play(CUPS.into());
    (0..10_000).find_map(|_| next_trip(&mut game)).context("the scouts made no trip")
}

pub fn circle(svg: &mut Svg) -> Result<f64> {
    let trip = first_trip()?;
    for place in 0..trip.circle.len() {
        let (class, size) = match place {
            0 => ("cup current", 14.0),
            _ if trip.pointers.contains(&place) => ("cup jump-pointer", 11.0),
            _ => ("cup plain", 6.0),
        };
        svg.cell(class, at(place, RING), (size, size), size / 2.0, "");
    }
    for (scout, pair) in trip.pointers.windows(2).take(PLAN.scouts.into()).enumerate() {
        // Neighbours overlap, so they take turns on two tracks.
        let radius = RING - 15.0 - 11.0 * (scout % 2) as f64;
        svg.path("line series1", &arc(pair[0], pair[1] - 1, radius));
        svg.path("your-line series1", &arc(pair[1] - 1, pair[0] + ROW - 1, radius));
        let (x, y) = at(pair[0].midpoint(pair[1]), RING - 58.0);
        svg.text("note", x, y, &format!("scout {}", scout + 1));
    }
    svg.text("note end", CENTRE.0 - 16.0, 14.0, "newest jump pointers");
    svg.text("note start", CENTRE.0 + 16.0, 14.0, "the way ahead");
    Ok(CENTRE.1 + RING + 12.0)
}

/// The same trip, as the real `walk` writes it down.
pub fn buffer(svg: &mut Svg) -> Result<f64> {
    let Trip { circle, pointers } = first_trip()?;
    let mut buffer = vec![0; usize::from(PLAN.scouts) * ROW];
    for (row, &place) in buffer.chunks_exact_mut(ROW).zip(&pointers) {
        row[0] = circle[place];
    }
    // Two scouts can load the same cup, so each load leaves its number where its cup belongs.
    let (mut order, mut loads) = (vec![0; buffer.len()], 0);
    walk(&mut order, ROW, |_| {
        loads += 1;
        loads
    });
    walk(&mut buffer, ROW, |cup| successor(&circle, cup));

    let x = |step: usize| 78.0 + 40.0 * step as f64;
    let y = |scout: usize| 42.0 + 54.0 * scout as f64;
    svg.text("note end", 50.0, 10.0, "step");
    for step in 0..ROW {
        svg.text("note", x(step), 10.0, &step.to_string());
    }
    for (scout, row) in buffer.chunks_exact(ROW).enumerate() {
        svg.text("note end", 50.0, y(scout), &format!("scout {}", scout + 1));
        let kept = position(row, circle[pointers[scout + 1]]);
        for (step, cup) in row.iter().enumerate() {
            let class = match step {
                0 => "entry jump-pointer",
                _ if step < kept => "entry",
                _ => "entry discarded",
            };
            svg.cell(class, (x(step), y(scout)), (37.0, 28.0), 3.0, &cup.to_string());
            if step > 0 {
                let number = order[scout * ROW + step].to_string();
                svg.text("note order", x(step), y(scout) + 24.0, &number);
            }
        }
    }
    Ok(y(PLAN.scouts.into()) - 18.0)
}
