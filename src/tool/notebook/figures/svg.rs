//! Drawing. Shapes carry only classes, so `book/theme/figures.css` can follow the reader's theme.

use crate::tool::notebook::html::escape;
use crab_cups::chapters::ch01_rules::Cup;

/// Narrow enough that the labels are still legible on a phone.
pub const WIDTH: f64 = 420.0;
pub const RADIUS: f64 = 15.0;

pub type Point = (f64, f64);

#[derive(Default)]
pub struct Svg(String);

/// Each differs in outline as well as in colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Current,
    Held,
    Destination,
}

impl Svg {
    pub fn path(&mut self, class: &str, outline: &str) {
        self.0 += &format!("<path class=\"{class}\" d=\"{outline}\"></path>");
    }

    pub fn text(&mut self, class: &str, x: f64, y: f64, text: &str) {
        self.0 +=
            &format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escape(text));
    }

    pub fn cell(&mut self, class: &str, centre: Point, size: Point, corner: f64, label: &str) {
        let ((x, y), (width, height)) = (centre, size);
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        self.0 += &format!(
            "<g class=\"{class}\"><rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width}\" height=\"{height}\" rx=\"{corner}\"></rect>"
        );
        self.text("label", x, y, label);
        self.0 += "</g>";
    }

    /// One entry of a table, marked if it is the one that the figure is about.
    pub fn entry(&mut self, is_marked: bool, centre: Point, size: Point, value: impl ToString) {
        let class = if is_marked { "entry changed" } else { "entry" };
        self.cell(class, centre, size, 0.0, &value.to_string());
    }

    pub fn cup(&mut self, role: Role, centre: Point, cup: Cup) {
        let (class, corner) = match role {
            Role::Plain => ("cup plain", RADIUS),
            Role::Current => ("cup current", RADIUS),
            Role::Held => ("cup held", RADIUS),
            Role::Destination => ("cup destination", 3.0),
        };
        self.cell(class, centre, (2.0 * RADIUS, 2.0 * RADIUS), corner, &cup.to_string());
    }

    /// A curve that bends towards `via`, with a head at `to`.
    pub fn arrow(&mut self, class: &str, from: Point, via: Point, (x, y): Point) {
        let heading = (y - via.1).atan2(x - via.0);
        let barb =
            |angle: f64| format!("{:.1} {:.1}", x - 6.0 * angle.cos(), y - 6.0 * angle.sin());
        let curve = format!("M{:.1} {:.1}Q{:.1} {:.1} {x:.1} {y:.1}", from.0, from.1, via.0, via.1);
        let head = format!("M{}L{x:.1} {y:.1}L{}", barb(heading + 0.5), barb(heading - 0.5));
        self.path(&format!("arrow {class}"), &(curve + &head));
    }

    pub fn finish(self, height: f64, legend: &str, caption: &str) -> String {
        let caption = escape(caption);
        format!(
            "<figure class=\"picture\"><svg class=\"cups\" viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{caption}\">{}</svg>\
             <p class=\"legend\">{legend}</p><figcaption>{caption}</figcaption></figure>\n",
            self.0
        )
    }
}
