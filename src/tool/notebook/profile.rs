//! Flame graphs, as `cargo flamegraph` drew them. A step takes each one, into `book/src/profiles`.

use super::directive::Directive;
use super::html::escape;
use crate::tool::embedded;
use anyhow::{Context, Result, ensure};
use regex::Regex;

/// The room that the tool leaves on each side of the boxes, and the height of one, in pixels.
const MARGIN: f64 = 10.0;
const ROW: f64 = 15.0;

/// One box. `left` and `width` are percentages of all the time, and `top` is in pixels.
#[derive(Clone, Copy)]
struct Frame {
    left: f64,
    width: f64,
    top: f64,
}

impl Frame {
    fn stands_on(&self, other: &Frame) -> bool {
        let middle = self.left + self.width / 2.0;
        self.top < other.top && (other.left..other.left + other.width).contains(&middle)
    }

    /// `scale` is the pixels in one percent. A box with no room for its number goes without.
    fn outline(&self, scale: f64, number: usize) -> String {
        let (x, y, width) = (MARGIN + scale * self.left, self.top, scale * self.width);
        let mut svg =
            format!(r#"<rect x="{x:.1}" y="{y}" width="{width:.1}" height="{ROW}"></rect>"#);
        if width >= ROW {
            let (x, y) = (x + width - ROW / 2.0, y + ROW / 2.0);
            svg += &format!(r#"<circle cx="{x:.1}" cy="{y}" r="9"></circle>"#);
            svg += &format!(r#"<text x="{x:.1}" y="{y}">{number}</text>"#);
        }
        svg
    }
}

/// `{{#profile NAME "Caption" FUNCTION…}}`: the picture, with those functions outlined and numbered.
pub fn profile(directive: &mut Directive) -> Result<String> {
    let (name, caption) = (directive.word("a profile's name")?, directive.word("a caption")?);
    let (path, caption) = (format!("profiles/{name}.svg"), escape(&caption));
    let svg = read(&name)?;
    let size = Regex::new(r#"viewBox="0 0 (\d+) (\d+)""#)?;
    let (_, [width, height]) = size.captures(&svg).context("the profile has no size")?.extract();

    let scale = (width.parse::<f64>()? - 2.0 * MARGIN) / 100.0;
    let (mut outlines, mut legend) = (String::new(), String::new());
    for (number, function) in (1..).zip(directive.rest()) {
        let frames = outermost(&named(&svg, &function)?);
        outlines.extend(frames.iter().map(|frame| frame.outline(scale, number)));
        let name = escape(&function).replace('|', "</code> or <code>");
        legend += &format!("<span><b>{number}</b> <code>{name}</code></span>");
    }
    Ok(format!(
        "<figure class=\"profile\"><div><div tabindex=\"0\" role=\"group\" aria-label=\"A flame graph\">\
         <svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{caption}\">\
         <image href=\"{path}\" width=\"{width}\" height=\"{height}\"></image>{outlines}</svg></div></div>\
         <p class=\"legend\">{legend}</p><figcaption>{caption} The numbered outlines are ours. \
         <a href=\"{path}\">Open the file</a> to explore it.</figcaption></figure>\n"
    ))
}

/// The percentage of a profile's time that these functions have between them.
pub fn share<'a>(name: &str, functions: impl Iterator<Item = &'a str>) -> Result<f64> {
    let svg = read(name)?;
    let mut frames = Vec::new();
    for function in functions {
        frames.extend(named(&svg, function)?);
    }
    Ok(outermost(&frames).iter().map(|frame| frame.width).sum::<f64>().round())
}

fn read(name: &str) -> Result<String> {
    embedded::text(&format!("book/src/profiles/{name}.svg"))
}

/// The boxes whose name ends with `function`, but for any types that follow it. One that compilers
/// name differently is written as `drop_in_place|drop_glue`.
fn named(svg: &str, function: &str) -> Result<Vec<Frame>> {
    let names = Vec::from_iter(function.split('|').map(regex::escape)).join("|");
    let name = format!(r"[^<]*(?:{names})(?:(?:::)?&lt;[^<]*&gt;)?");
    let place = r#"x="([\d.]+)%" y="(\d+)" width="([\d.]+)%""#;
    let a_box = Regex::new(&format!(r"<title>{name} \([^(<]*\)</title><rect {place}"))?;
    let mut frames = Vec::new();
    for (_, [left, top, width]) in a_box.captures_iter(svg).map(|found| found.extract()) {
        frames.push(Frame { left: left.parse()?, width: width.parse()?, top: top.parse()? });
    }
    ensure!(!frames.is_empty(), "no box in the profile is called `{function}`");
    Ok(frames)
}

/// A box's time includes that of the boxes which stand on it.
fn outermost(frames: &[Frame]) -> Vec<Frame> {
    let is_outermost = |frame: &Frame| !frames.iter().any(|other| frame.stands_on(other));
    frames.iter().copied().filter(is_outermost).collect()
}
