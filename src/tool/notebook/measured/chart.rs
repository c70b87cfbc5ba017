//! Line charts of a benchmark's time against its parameter, coloured by the page's theme.

use super::axis::Axis;
use super::median::range;
use super::units::{Unit, unit_for};
use super::{Measured, labelled, parameter_in};
use crate::tool::notebook::directive::Directive;
use crate::tool::notebook::figures::{self, Svg};
use anyhow::{Context, Result, ensure};

const LEFT: f64 = 58.0;
const RIGHT: f64 = 405.0;
const TOP: f64 = 22.0;
const BOTTOM: f64 = 235.0;

const MARKERS: [&str; 4] = ["●", "■", "▲", "◆"];

struct Point {
    /// A result with no parameter is drawn as a level line.
    x: Option<f64>,
    median: f64,
    /// The fastest run and the slowest.
    spread: [f64; 2],
    yours: Option<f64>,
}

impl Measured {
    /// `{{#chart "Caption" "x label" GROUP/NAME "Label: GROUP/NAME" log=true caches=true}}`
    pub fn chart(&mut self, directive: &mut Directive) -> Result<String> {
        let logarithmic = directive.option("log")?.unwrap_or(false);
        let mark_caches = directive.option("caches")?.unwrap_or(false);
        let (caption, x_label) = (directive.word("a caption")?, directive.word("a label for x")?);
        let names = directive.rest();
        let mut lines = Vec::new();
        for (label, name) in names.iter().map(|name| labelled(name)) {
            Unit::Nanoseconds.require(name)?;
            lines.push((label, self.points(name)?));
        }
        let points = || lines.iter().flat_map(|(_, points)| points);
        let xs = Vec::from_iter(points().filter_map(|point| point.x));
        ensure!(xs.len() > 1, "a chart needs a benchmark with more than one parameter");
        let mut x = Axis::new(&xs, logarithmic, (LEFT, RIGHT));
        if logarithmic {
            // Nine cups would otherwise cost a whole empty decade.
            x.ticks[0] = x.ticks[0].max(0.8 * range(xs)[0]);
        }
        let ys = points().flat_map(|point| point.spread.into_iter().chain(point.yours));
        let y = Axis::new(&Vec::from_iter(ys), logarithmic, (BOTTOM, TOP));

        let mut svg = Svg::default();
        draw_axes(&mut svg, &x, &y, &x_label);
        if mark_caches {
            let (first, _) = self.get(&self.under(labelled(&names[0]).1)?[0])?;
            for (level, bytes) in (1..).zip(first.machine.caches) {
                let at = x.at(bytes as f64 / size_of::<u32>() as f64).min(RIGHT);
                svg.path("marker", &format!("M{at:.1} {TOP}V{BOTTOM}"));
                svg.text("note", at, TOP - 10.0, &format!("L{level}"));
            }
        }
        let mut legend = String::new();
        for (series, (label, points)) in lines.iter().enumerate() {
            draw_line(&mut svg, &x, &y, points, series);
            if lines.len() > 1 {
                let marker = MARKERS[series % 4];
                legend += &format!("<span><b class=\"series{series}\">{marker}</b> {label}</span>");
            }
        }
        legend += "<span>Error bars go from the fastest run to the slowest.</span>";
        if points().any(|point| point.yours.is_some()) {
            legend += "<span class=\"yours\">dotted: your machine</span>";
        }
        Ok(svg.finish(BOTTOM + 45.0, &legend, &caption))
    }

    /// `{{#live GROUP/NAME}}`: a place for `book/live/` to fill, with our curve and a still figure.
    pub fn live(&mut self, directive: &mut Directive) -> Result<String> {
        let ours = self.points(&directive.word("a benchmark")?)?;
        let milliseconds = Vec::from_iter(ours.iter().map(|it| (it.median / 1e4).round() / 100.0));
        let caption = "The working set grows as part 2 goes on. Each dot is one of the loads, placed \
            by its distance from the current cup in the array.";
        let still = figures::draw("working-set", None, caption)?;
        Ok(format!("<div class=\"live-game\" data-ours=\"{milliseconds:?}\">{still}</div>\n"))
    }

    fn points(&mut self, name: &str) -> Result<Vec<Point>> {
        let is_level = self.book.contains_key(name);
        let mut points = Vec::new();
        for id in if is_level { vec![name.into()] } else { self.under(name)? } {
            let x = || parameter_in(&id).with_context(|| format!("{id} ends in no number"));
            let x = if is_level { None } else { Some(x()?.into()) };
            let (book, yours) = self.get(&id)?;
            let (spread, yours) = (range(book.by_run()), yours.map(|yours| yours.median()));
            points.push(Point { x, median: book.median(), spread, yours });
        }
        Ok(points)
    }
}

fn draw_line(svg: &mut Svg, x: &Axis, y: &Axis, points: &[Point], series: usize) {
    let (mut ours, mut yours) = (Vec::new(), Vec::new());
    for point in points {
        for across in point.x.map_or(vec![LEFT, RIGHT], |value| vec![x.at(value)]) {
            ours.push(format!("{across:.1} {:.1}", y.at(point.median)));
            yours.extend(point.yours.map(|time| format!("{across:.1} {:.1}", y.at(time))));
            let [low, high] = point.spread.map(|time| y.at(time));
            let error_bar = format!("M{across:.1} {low:.1}m-4 0h8m-4 0V{high:.1}m-4 0h8");
            svg.path(&format!("spread series{series}"), &error_bar);
            let marker = MARKERS[series % 4];
            svg.text(&format!("point series{series}"), across, y.at(point.median), marker);
        }
    }
    for (class, corners) in [("your-line", yours), ("line", ours)] {
        if !corners.is_empty() {
            svg.path(&format!("{class} series{series}"), &format!("M{}", corners.join("L")));
        }
    }
}

fn draw_axes(svg: &mut Svg, x: &Axis, y: &Axis, x_label: &str) {
    for &tick in &y.ticks {
        let (unit, size) = unit_for(tick);
        svg.path("grid", &format!("M{LEFT} {:.1}H{RIGHT}", y.at(tick)));
        let label = if tick == 0.0 { "0".into() } else { format!("{} {unit}", tick / size) };
        svg.text("note end", LEFT - 6.0, y.at(tick), &label);
    }
    for &tick in x.ticks.iter().skip(usize::from(x.logarithmic)) {
        let label = match tick {
            1e6.. => format!("{}M", tick / 1e6),
            1e3.. => format!("{}k", tick / 1e3),
            _ => tick.to_string(),
        };
        svg.text("note", x.at(tick), BOTTOM + 14.0, &label);
    }
    svg.text("note", (LEFT + RIGHT) / 2.0, BOTTOM + 34.0, x_label);
}
