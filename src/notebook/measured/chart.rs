//! Line charts of a benchmark's time against its parameter, coloured by the page's theme.

use super::units::{Unit, unit_for};
use super::{Measured, engine_in, parameter_in};
use crate::notebook::directive::Directive;
use crate::notebook::figures::Svg;
use crate::notebook::html::escape;
use anyhow::{Context, Result, ensure};

const LEFT: f64 = 58.0;
const RIGHT: f64 = 405.0;
const TOP: f64 = 22.0;
const BOTTOM: f64 = 235.0;

type Points = Vec<(f64, f64)>;

/// Maps values to pixels, and knows which values to label.
struct Axis {
    ticks: Vec<f64>,
    logarithmic: bool,
    pixels: (f64, f64),
}

impl Axis {
    fn new(values: &[f64], logarithmic: bool, pixels: (f64, f64)) -> Axis {
        let least = values.iter().copied().fold(f64::INFINITY, f64::min);
        let most = values.iter().copied().fold(0.0, f64::max);
        let ticks = if logarithmic {
            let powers = least.log10().floor() as i32..=most.log10().ceil() as i32;
            powers.map(|power| 10_f64.powi(power)).collect()
        } else {
            let power = 10_f64.powf((most / 6.0).log10().floor());
            let step =
                [1.0, 2.0, 5.0].into_iter().find(|step| most <= 6.0 * step * power).unwrap_or(10.0)
                    * power;
            (0..=(most / step).ceil() as u32).map(|tick| f64::from(tick) * step).collect()
        };
        Axis { ticks, logarithmic, pixels }
    }

    fn at(&self, value: f64) -> f64 {
        let scaled = |value: f64| if self.logarithmic { value.ln() } else { value };
        let (first, last) = (scaled(self.ticks[0]), scaled(self.ticks[self.ticks.len() - 1]));
        self.pixels.0 + (self.pixels.1 - self.pixels.0) * (scaled(value) - first) / (last - first)
    }
}

impl Measured {
    /// `{{#chart "Caption" "x label" GROUP/NAME… log=true caches=true}}`
    pub fn chart(&mut self, directive: &mut Directive) -> Result<String> {
        let logarithmic = directive.option("log")?.unwrap_or(false);
        let mark_caches = directive.option("caches")?.unwrap_or(false);
        let (caption, x_label) = (directive.word("a caption")?, directive.word("a label for x")?);
        let mut lines = Vec::new();
        for name in directive.rest() {
            Unit::Nanoseconds.require(&name)?;
            lines.push((self.points(&name)?, name));
        }
        ensure!(!lines.is_empty(), "a chart needs a benchmark");
        let all = lines.iter().flat_map(|((book, yours), _)| book.iter().chain(yours));
        let (xs, ys): (Vec<f64>, Vec<f64>) = all.copied().unzip();
        let mut x = Axis::new(&xs, logarithmic, (LEFT, RIGHT));
        if logarithmic {
            // Nine cups would otherwise cost a whole empty decade.
            x.ticks[0] = x.ticks[0].max(0.8 * xs.iter().copied().fold(f64::INFINITY, f64::min));
        }
        let y = Axis::new(&ys, logarithmic, (BOTTOM, TOP));

        let mut svg = Svg::default();
        draw_axes(&mut svg, &x, &y, &x_label);
        let caches = &self.under(&lines[0].1)?[0].1.machine.caches;
        for (level, &bytes) in (1..).zip(caches).filter(|_| mark_caches) {
            let at = x.at(bytes as f64 / size_of::<u32>() as f64).min(RIGHT);
            svg.path("marker", &format!("M{at:.1} {TOP}V{BOTTOM}"));
            svg.text("note", at, TOP - 10.0, &format!("L{level}"));
        }
        let mut legend = String::new();
        for (series, ((book, yours), name)) in lines.iter().enumerate() {
            for (class, points) in [("your-line", yours), ("line", book)]
                .into_iter()
                .filter(|(_, points)| !points.is_empty())
            {
                let corners: Vec<String> = points
                    .iter()
                    .map(|point| format!("{:.1} {:.1}", x.at(point.0), y.at(point.1)))
                    .collect();
                svg.path(&format!("{class} series{series}"), &format!("M{}", corners.join("L")));
            }
            let marker = ["●", "■", "▲", "◆"][series % 4];
            for point in book {
                svg.text(&format!("point series{series}"), x.at(point.0), y.at(point.1), marker);
            }
            legend += &format!(
                "<span><b class=\"series{series}\">{marker}</b> {}</span>",
                escape(engine_in(name))
            );
        }
        if lines.len() == 1 {
            legend.clear();
        }
        if lines.iter().any(|((_, yours), _)| !yours.is_empty()) {
            legend += "<span class=\"yours\">dotted: your machine</span>";
        }
        Ok(svg.finish(BOTTOM + 45.0, &legend, &caption))
    }

    fn points(&mut self, name: &str) -> Result<(Points, Points)> {
        let ids = Vec::from_iter(self.under(name)?.into_iter().map(|(id, _)| id));
        ensure!(ids.len() > 1, "there is only one measurement to plot under `{name}`");
        let (mut book, mut yours) = (Vec::new(), Vec::new());
        for id in ids {
            let x = parameter_in(&id).with_context(|| format!("{id} ends in no number"))?.into();
            let (result, your_result) = self.get(&id)?;
            book.push((x, result.figures.mean));
            yours.extend(your_result.map(|result| (x, result.figures.mean)));
        }
        Ok((book, yours))
    }
}

fn draw_axes(svg: &mut Svg, x: &Axis, y: &Axis, x_label: &str) {
    for &tick in &y.ticks {
        let (unit, size) = unit_for(tick);
        svg.path("grid", &format!("M{LEFT} {:.1}H{RIGHT}", y.at(tick)));
        svg.text("note end", LEFT - 6.0, y.at(tick), &format!("{} {unit}", tick / size));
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
