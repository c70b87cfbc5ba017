//! Drawing. Shapes carry only classes, so `book/theme/figures.css` can follow the reader's theme.

use crate::notebook::html::escape;
use crab_cups::chapters::ch01_rules::Cup;

/// Narrow enough that the labels are still legible on a phone.
pub const WIDTH: f64 = 420.0;
pub const RADIUS: f64 = 15.0;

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

impl Role {
    pub fn class(self) -> &'static str {
        match self {
            Role::Plain => "plain",
            Role::Current => "current",
            Role::Held => "held",
            Role::Destination => "destination",
        }
    }
}

impl Svg {
    pub fn path(&mut self, class: &str, outline: &str) {
        self.0 += &format!("<path class=\"{class}\" d=\"{outline}\"></path>");
    }

    pub fn text(&mut self, class: &str, x: f64, y: f64, text: &str) {
        self.0 +=
            &format!("<text class=\"{class}\" x=\"{x:.1}\" y=\"{y:.1}\">{}</text>", escape(text));
    }

    /// A box with its centre at `x`, `y`.
    pub fn cell(
        &mut self,
        class: &str,
        (x, y): (f64, f64),
        (width, height): (f64, f64),
        corner: f64,
        label: &str,
    ) {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        self.0 += &format!(
            "<g class=\"{class}\"><rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width}\" height=\"{height}\" rx=\"{corner}\"></rect>"
        );
        self.text("label", x, y, label);
        self.0 += "</g>";
    }

    pub fn cup(&mut self, role: Role, at: (f64, f64), cup: Cup) {
        let corner = if role == Role::Destination { 3.0 } else { RADIUS };
        self.cell(
            &format!("cup {}", role.class()),
            at,
            (2.0 * RADIUS, 2.0 * RADIUS),
            corner,
            &cup.to_string(),
        );
    }

    /// A curve that bends towards `via`, with a head at `to`.
    pub fn arrow(&mut self, class: &str, from: (f64, f64), via: (f64, f64), (x, y): (f64, f64)) {
        let heading = (y - via.1).atan2(x - via.0);
        let barb = |turn: f64| {
            format!(
                "{:.1} {:.1}",
                x - 6.0 * (heading + turn).cos(),
                y - 6.0 * (heading + turn).sin()
            )
        };
        let curve = format!("M{:.1} {:.1}Q{:.1} {:.1} {x:.1} {y:.1}", from.0, from.1, via.0, via.1);
        self.path(
            &format!("arrow {class}"),
            &format!("{curve}M{}L{x:.1} {y:.1}L{}", barb(0.5), barb(-0.5)),
        );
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
