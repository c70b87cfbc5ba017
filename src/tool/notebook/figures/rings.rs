//! Figures that show the circle as a circle.

use super::svg::{Point, Role, Svg, WIDTH};
use super::{Scene, successor};
use crab_cups::chapters::ch01_rules::Cup;
use std::f64::consts::TAU;

const RING: f64 = 74.0;

/// Draws `circle` clockwise from the top. If `lifted`, held cups move to the middle.
fn draw(svg: &mut Svg, (x, y): Point, circle: &[Cup], lifted: bool, role: impl Fn(Cup) -> Role) {
    svg.path("track", &format!("M{} {y}a{RING} {RING} 0 1 0 0 -0.01", x - RING));
    let on_ring = |place: f64| {
        let angle = TAU * place / circle.len() as f64;
        (x + RING * angle.sin(), y - RING * angle.cos())
    };
    for (place, &cup) in circle.iter().enumerate() {
        let in_hand = (x + 34.0 * (place as f64 - 2.0), y);
        let at = if lifted && role(cup) == Role::Held { in_hand } else { on_ring(place as f64) };
        svg.cup(role(cup), at, cup);
    }
}

pub fn ring(svg: &mut Svg, scene: &Scene) -> f64 {
    let (x, y) = (WIDTH / 2.0, 95.0);
    draw(svg, (x, y), &scene.before, false, |cup| scene.role(cup));
    svg.arrow("", (x - 26.0, y - 18.0), (x, y - 44.0), (x + 26.0, y - 18.0));
    svg.text("note", x, y + 2.0, "clockwise");
    190.0
}

pub fn steps(svg: &mut Svg, scene: &Scene) -> f64 {
    let not_yet_chosen = |cup| {
        Some(scene.role(cup)).filter(|&role| role != Role::Destination).unwrap_or(Role::Plain)
    };
    let advanced = |cup| if cup == scene.after[0] { Role::Current } else { Role::Plain };
    draw(svg, (105.0, 120.0), &scene.before, true, not_yet_chosen);
    draw(svg, (315.0, 120.0), &scene.before, true, |cup| scene.role(cup));
    draw(svg, (105.0, 345.0), &scene.put_down(), false, |cup| scene.role(cup));
    draw(svg, (315.0, 345.0), &scene.put_down(), false, advanced);
    svg.text("title", 105.0, 12.0, "1. Pick up");
    svg.text("title", 315.0, 12.0, "2. Choose the destination");
    svg.text("title", 105.0, 237.0, "3. Put down");
    svg.text("title", 315.0, 237.0, "4. Advance");
    440.0
}

/// The ring beside its successor array, before and after the move.
pub fn array(svg: &mut Svg, scene: &Scene) -> f64 {
    draw(svg, (95.0, 160.0), &scene.before, false, |cup| scene.role(cup));
    svg.text("title", 232.0, 10.0, "index");
    svg.text("title", 300.0, 10.0, "before");
    svg.text("title", 378.0, 10.0, "after");
    for cup in 1..=scene.before.len() as Cup {
        let y = 6.0 + 33.0 * f64::from(cup);
        let (old, new) = (successor(&scene.before, cup), successor(&scene.after, cup));
        svg.cup(scene.role(cup), (232.0, y), cup);
        svg.entry(false, (300.0, y), (44.0, 33.0), old);
        svg.entry(old != new, (378.0, y), (44.0, 33.0), new);
        if old != new {
            svg.arrow("changed", (327.0, y), (339.0, y), (351.0, y));
        }
    }
    324.0
}
