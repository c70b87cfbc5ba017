//! Figures that show the circle cut open and laid in a row.

use super::svg::{RADIUS, Role, Svg, WIDTH};
use super::{Scene, position, successor};
use crate::tool::mistakes::example;
use crab_cups::chapters::ch01_rules::Cup;

fn column(place: usize) -> f64 {
    26.0 + 46.0 * place as f64
}

fn row(svg: &mut Svg, scene: &Scene, y: f64, cups: &[Cup]) {
    for (place, &cup) in cups.iter().enumerate() {
        svg.cup(scene.role(cup), (column(place), y), cup);
    }
}

fn title(svg: &mut Svg, y: f64, text: &str) {
    svg.text("title start", column(0) - RADIUS, y, text);
}

pub fn rebuild(svg: &mut Svg, scene: &Scene) -> f64 {
    let rest = [&scene.before[..1], &scene.before[4..]].concat();
    let stages = [
        ("The string, parsed", &scene.before),
        ("A new string without the three", &rest),
        ("Parsed again, and the three inserted", &scene.put_down()),
        ("Rotated, and joined into a new string", &scene.after),
    ];
    for (stage, (words, cups)) in (0..).zip(stages) {
        let y = 68.0 * f64::from(stage);
        title(svg, y + 10.0, words);
        row(svg, scene, y + 39.0, cups);
    }
    264.0
}

pub fn slices(svg: &mut Svg, scene: &Scene) -> f64 {
    let cut = position(&scene.before, scene.played.destination) + 1;
    let slices = [
        ("current", 0..1),
        ("held", 1..4),
        ("through_destination", 4..cut),
        ("after_destination", cut..scene.before.len()),
    ];
    for (number, (name, places)) in
        slices.into_iter().enumerate().filter(|(_, (_, places))| !places.is_empty())
    {
        let landing = position(&scene.after, scene.before[places.start]);
        let width = 46.0 * places.len() as f64 - 6.0;
        let middle = |first: usize| column(first) - 20.0 + width / 2.0;
        let (from, to) = (middle(places.start), middle(landing));
        svg.cell("slice", (from, 58.0), (width, 42.0), 8.0, "");
        svg.cell("slice", (to, 188.0), (width, 42.0), 8.0, "");
        svg.arrow("", (from, 81.0), ((from + to) / 2.0, 123.0), (to, 164.0));
        // Long names take turns above and below, so that neighbours do not collide.
        let (x, y) = if number == 2 { (to, 224.0) } else { (from, 24.0) };
        let half_width = 3.3 * name.len() as f64;
        svg.text("note", x.clamp(half_width, WIDTH - half_width), y, name);
    }
    row(svg, scene, 58.0, &scene.before);
    row(svg, scene, 188.0, &scene.after);
    236.0
}

pub fn deque(svg: &mut Svg, scene: &Scene) -> f64 {
    let found = position(&scene.before, scene.played.destination);
    title(svg, 10.0, "Take four from the front, then search");
    row(svg, scene, 62.0, &scene.before);
    for place in 4..found {
        let (from, to) = (column(place), column(place + 1));
        svg.arrow("changed", (from + 4.0, 44.0), (from.midpoint(to), 20.0), (to - 4.0, 44.0));
    }
    title(svg, 110.0, "Shift cups to open a gap, and push the current cup");
    row(svg, scene, 140.0, &scene.after);
    svg.text("note", column(0), 170.0, "front");
    svg.text("note", column(scene.after.len() - 1), 170.0, "back");
    182.0
}

/// The cups stand still, and only three arrows move.
pub fn links(svg: &mut Svg, scene: &Scene) -> f64 {
    for (y, words, circle) in [(42.0, "Before", &scene.before), (200.0, "After", &scene.after)] {
        title(svg, if y < 100.0 { 10.0 } else { 128.0 }, words);
        row(svg, scene, y, &scene.before);
        for (from, &cup) in scene.before.iter().enumerate() {
            let changes = successor(&scene.before, cup) != successor(&scene.after, cup);
            let class = if changes { "changed" } else { "" };
            let to = position(&scene.before, successor(circle, cup));
            let (left, right) = (column(from), column(to));
            let (middle, gap) = (left.midpoint(right), RADIUS + 2.0);
            if to == from + 1 {
                svg.arrow(class, (left + gap - 1.0, y), (middle, y), (right - gap, y));
            } else {
                // Forward links arch over the row, and backward links hang under it.
                let side = if to > from { -1.0 } else { 1.0 };
                let (edge, bulge) = (y + side * gap, 45.0 + 7.0 * from.abs_diff(to) as f64);
                svg.arrow(class, (left, edge), (middle, y + side * bulge), (right, edge));
            }
        }
    }
    268.0
}

/// The indexed list's two tables, and the look-up that finds the destination.
pub fn slots(svg: &mut Svg, scene: &Scene) -> f64 {
    let nodes = example().cups().to_vec();
    let x = |place: usize| 82.0 + 39.0 * place as f64;
    let destination = scene.played.destination;
    for (place, &cup) in nodes.iter().enumerate() {
        let label = place as Cup + 1;
        let role = if cup == destination { Role::Destination } else { Role::Plain };
        let next = position(&nodes, successor(&scene.before, cup));
        svg.text("note", x(place), 12.0, &label.to_string());
        svg.entry(label == destination, (x(place), 38.0), (39.0, 30.0), position(&nodes, label));
        svg.cup(role, (x(place), 122.0), cup);
        svg.entry(false, (x(place), 158.0), (39.0, 30.0), next);
        svg.text("note", x(place), 186.0, &place.to_string());
    }
    let (from, to) = (x(destination as usize - 1), x(position(&nodes, destination)));
    svg.arrow("changed", (from, 55.0), ((from + to) / 2.0, 78.0), (to, 103.0));
    for (y, words) in
        [(12.0, "label"), (38.0, "slot_of"), (122.0, "cup"), (158.0, "next"), (186.0, "slot")]
    {
        svg.text("note end", 54.0, y, words);
    }
    198.0
}
