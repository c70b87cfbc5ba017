//! Line charts of a benchmark's time against its parameter, coloured by the page's theme.

use super::axis::Axis;
use super::units::{Unit, unit_for};
use super::{Measured, engine_in, parameter_in};
use crate::notebook::counts::Table;
use crate::notebook::directive::Directive;
use crate::notebook::figures::{self, Svg};
use crate::notebook::html::escape;
use anyhow::{Context, Result, ensure};
use std::iter::zip;

const LEFT: f64 = 58.0;
const RIGHT: f64 = 405.0;
const TOP: f64 = 22.0;
const BOTTOM: f64 = 235.0;

type Points = Vec<(f64, f64)>;

impl Measured {
    /// `{{#chart "Caption" "x label" GROUP/NAME… log=true caches=true over=SNAPSHOT}}`
    pub fn chart(&mut self, directive: &mut Directive) -> Result<String> {
        let logarithmic = directive.option("log")?.unwrap_or(false);
        let mark_caches = directive.option("caches")?.unwrap_or(false);
        let counts: Option<String> = directive.option("over")?;
        let right = if counts.is_some() { RIGHT - 20.0 } else { RIGHT };
        let (caption, x_label) = (directive.word("a caption")?, directive.word("a label for x")?);
        let mut lines = Vec::new();
        for name in directive.rest() {
            Unit::Nanoseconds.require(&name)?;
            lines.push((self.points(&name)?, name));
        }
        ensure!(!lines.is_empty(), "a chart needs a benchmark");
        let all = lines.iter().flat_map(|((book, yours), _)| book.iter().chain(yours));
        let (xs, ys): (Vec<f64>, Vec<f64>) = all.copied().unzip();
        let mut x = Axis::new(&xs, logarithmic, (LEFT, right));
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
        let counted = counts.map(|name| draw_counts(&mut svg, &x, &name)).transpose()?;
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
        if let Some(counted) = counted {
            legend += &counted;
        } else if lines.len() == 1 {
            legend.clear();
        }
        if lines.iter().any(|((_, yours), _)| !yours.is_empty()) {
            legend += "<span class=\"yours\">dotted: your machine</span>";
        }
        Ok(svg.finish(BOTTOM + 45.0, &legend, &caption))
    }

    /// `{{#live GROUP/NAME}}`: a place for `book/live/` to fill, with our curve and a still figure.
    pub fn live(&mut self, directive: &mut Directive) -> Result<String> {
        let (ours, _) = self.points(&directive.word("a benchmark")?)?;
        let milliseconds =
            Vec::from_iter(ours.iter().map(|(_, time)| (time / 1e4).round() / 100.0));
        let caption = "The loads of part 2, from its first move to its last, with the array turned \
            so that the current cup stays in the middle. With scripts on, you can play it here.";
        let still = figures::draw("band", None, caption)?;
        Ok(format!("<div class=\"live-game\" data-ours=\"{milliseconds:?}\">{still}</div>\n"))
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

/// A bar for each cell of a table of misses, against an axis on the right. Gives their legend.
fn draw_counts(svg: &mut Svg, x: &Axis, snapshot: &str) -> Result<String> {
    let table = Table::in_snapshot(snapshot)?;
    let columns = table.headings.iter().map(|heading| table.column(heading));
    let columns: Vec<Vec<f64>> = columns.collect::<Result<_>>()?;
    let y = Axis::new(&columns[1..].concat(), false, (BOTTOM, TOP));
    for &tick in &y.ticks {
        svg.text("note start", RIGHT + 3.0, y.at(tick), &tick.to_string());
    }
    svg.text("note end", RIGHT + 12.0, TOP - 16.0, "misses a move");
    let mut legend = String::new();
    for (series, (heading, counts)) in (0..).zip(zip(&table.headings, &columns).skip(1)) {
        let class = format!("series{}", series + 1);
        for (&at, &count) in zip(&columns[0], counts) {
            let across = x.at(at) - 5.5 + 11.0 * f64::from(series);
            svg.path(
                &format!("column {class}"),
                &format!("M{across:.1} {BOTTOM}V{:.1}", y.at(count)),
            );
        }
        let cache = escape(heading).replace("KiB", "\u{a0}KiB");
        legend += &format!("<span><i class=\"key column {class}\"></i> misses in {cache}</span>");
    }
    Ok(legend)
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
