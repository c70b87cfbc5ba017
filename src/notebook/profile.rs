//! Flame graphs, as `cargo flamegraph` drew them. A step takes each one, into `book/src/profiles`.

use super::directive::Directive;
use super::html::escape;
use crate::embedded;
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
}

/// `{{#profile NAME "Caption" WORD…}}`: the picture, with an outline round each box that is named.
pub fn profile(directive: &mut Directive) -> Result<String> {
    let (name, caption) = (directive.word("a profile's name")?, directive.word("a caption")?);
    let (path, caption) = (format!("profiles/{name}.svg"), escape(&caption));
    let svg = read(&name)?;
    let size = Regex::new(r#"viewBox="0 0 (\d+) (\d+)""#)?;
    let (_, [width, height]) = size.captures(&svg).context("the profile has no size")?.extract();

    let scale = (width.parse::<f64>()? - 2.0 * MARGIN) / 100.0;
    let mut outlines = String::new();
    for frame in named(&svg, &directive.rest())? {
        let (x, y, width) = (MARGIN + scale * frame.left, frame.top, scale * frame.width);
        outlines +=
            &format!(r#"<rect x="{x:.1}" y="{y}" width="{width:.1}" height="{ROW}"></rect>"#);
    }
    Ok(format!(
        "<figure class=\"profile\"><div tabindex=\"0\" role=\"group\" aria-label=\"A flame graph\">\
         <svg viewBox=\"0 0 {width} {height}\" role=\"img\" aria-label=\"{caption}\">\
         <image href=\"{path}\" width=\"{width}\" height=\"{height}\"></image>{outlines}</svg></div>\
         <figcaption>{caption} <a href=\"{path}\">Open the file</a> to point at a box and read its whole name.</figcaption></figure>\n"
    ))
}

/// `{{#share NAME min=50 WORD…}}`: the percentage of the time that those boxes have between them.
pub fn share(directive: &mut Directive) -> Result<String> {
    let least: f64 = directive.option("min")?.context("a share needs min=")?;
    let most: f64 = directive.option("max")?.unwrap_or(100.0);
    let svg = read(&directive.word("a profile's name")?)?;
    let frames = named(&svg, &directive.rest())?;
    let outermost = frames.iter().filter(|frame| !frames.iter().any(|it| frame.stands_on(it)));
    let percent = outermost.map(|frame| frame.width).sum::<f64>().round();
    ensure!(
        (least..=most).contains(&percent),
        "those boxes are {percent}% of the profile, and must be {least}% to {most}%"
    );
    Ok(format!("{percent}%"))
}

fn read(name: &str) -> Result<String> {
    embedded::text(&format!("book/src/profiles/{name}.svg"))
}

/// The boxes whose function's name ends with one of `words`. Each word must name at least one.
fn named(svg: &str, words: &[String]) -> Result<Vec<Frame>> {
    let a_box =
        r#"<title>([^<]*) \([^(]*\)</title><rect x="([\d.]+)%" y="(\d+)" width="([\d.]+)%""#;
    let a_box = Regex::new(a_box)?;
    ensure!(!words.is_empty(), "name the boxes that the text is about");
    let mut frames = Vec::new();
    for word in words {
        let before = frames.len();
        for (_, [name, left, top, width]) in a_box.captures_iter(svg).map(|it| it.extract()) {
            if name.ends_with(&escape(word)) {
                frames.push(Frame {
                    left: left.parse()?,
                    width: width.parse()?,
                    top: top.parse()?,
                });
            }
        }
        ensure!(frames.len() > before, "no box in the profile is called `{word}`");
    }
    Ok(frames)
}
