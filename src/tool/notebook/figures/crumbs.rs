//! Chapter 8's circle with its breadcrumbs on it, and one trip of the real engine's scouts.

use super::position;
use super::svg::{Point, Svg, WIDTH};
use anyhow::{Context, Result};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch07_memory_wall::shuffled;
use crab_cups::chapters::ch08_scouts::{Plan, Scouts, page_length};
use std::f64::consts::TAU;

pub const LEGEND: &str = "<span><i class=\"key current\"></i> current</span>\
    <span><i class=\"key crumb\"></i> breadcrumb</span><span>solid line: kept</span>\
    <span>dotted line: thrown away</span>";

const CUPS: u32 = 80;
const PLAN: Plan = Plan { scouts: 4, moves_per_crumb: 2, only_when_needed: false, ..Plan::BEST };
const PAGE: usize = page_length(PLAN.moves_per_crumb as usize);
const CENTRE: Point = (WIDTH / 2.0, 185.0);
const RING: f64 = 150.0;

/// The circle as the scouts set out, and places on it.
struct Trip {
    circle: Vec<Cup>,
    crumbs: Vec<usize>,
}

/// The route and the breadcrumbs, which are the two lists in the engine's insides.
fn lists(game: &Scouts) -> [Vec<Cup>; 2] {
    let insides = game.insides();
    let list = |index| insides.split(['[', ']']).nth(index).unwrap_or_default().split(", ");
    [1, 3].map(|index| list(index).filter_map(|cup| cup.parse().ok()).collect())
}

/// Plays one move. Gives its trip, if it had one that reached every breadcrumb.
fn next_trip(game: &mut Scouts) -> Option<Trip> {
    let (circle, [_, crumbs]) = (game.circle(), lists(game));
    game.play_move();
    let [route, _] = lists(game);
    let crumbs: Vec<usize> = crumbs.iter().map(|&crumb| position(&circle, crumb)).collect();
    let ends = crumbs.get(..=PLAN.scouts.into())?;
    let is_clear = crumbs.is_sorted() && ends.windows(2).all(|pair| pair[1] - pair[0] < PAGE);
    // The picture says that the route gained just this stretch, so make sure that it did.
    let is_real = is_clear && route.ends_with(&circle[ends[0]..ends[ends.len() - 1]]);
    is_real.then_some(Trip { circle, crumbs })
}

fn at(place: usize, radius: f64) -> Point {
    let angle = TAU * place as f64 / f64::from(CUPS);
    (CENTRE.0 + radius * angle.sin(), CENTRE.1 - radius * angle.cos())
}

fn arc(from: usize, to: usize, radius: f64) -> String {
    let ((x0, y0), (x1, y1)) = (at(from, radius), at(to, radius));
    format!("M{x0:.1} {y0:.1}A{radius} {radius} 0 0 1 {x1:.1} {y1:.1}")
}

pub fn draw(svg: &mut Svg) -> Result<f64> {
    let mut game = Scouts::with_plan(&Labeling::new(shuffled(CUPS, 1))?, CUPS, PLAN)?;
    game.play(CUPS.into());
    let trip = (0..10_000).find_map(|_| next_trip(&mut game)).context("the scouts made no trip")?;

    for place in 0..trip.circle.len() {
        let (class, size) = match place {
            0 => ("cup current", 14.0),
            _ if trip.crumbs.contains(&place) => ("cup crumb", 11.0),
            _ => ("cup plain", 6.0),
        };
        svg.cell(class, at(place, RING), (size, size), size / 2.0, "");
    }
    for (scout, pair) in trip.crumbs.windows(2).take(PLAN.scouts.into()).enumerate() {
        // Neighbours overlap, so they take turns on two tracks.
        let radius = RING - 15.0 - 11.0 * (scout % 2) as f64;
        svg.path("line series1", &arc(pair[0], pair[1] - 1, radius));
        svg.path("your-line series1", &arc(pair[1] - 1, pair[0] + PAGE - 1, radius));
        let (x, y) = at(pair[0].midpoint(pair[1]), RING - 58.0);
        svg.text("note", x, y, &format!("scout {}", scout + 1));
    }
    svg.text("note end", CENTRE.0 - 16.0, 14.0, "newest breadcrumbs");
    svg.text("note start", CENTRE.0 + 16.0, 14.0, "the way ahead");
    Ok(CENTRE.1 + RING + 12.0)
}
