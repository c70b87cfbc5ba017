//! The frames of a flame graph, read from the SVG that `cargo flamegraph` wrote.

use crate::tool::embedded;
use anyhow::{Result, ensure};
use regex::Regex;

/// The distance between the tool's rows, in pixels.
const ROW_PITCH: u32 = 16;

pub struct Frame {
    pub name: String,
    /// Counted up from the root, which is row 0.
    pub row: u32,
    /// This and `width` are percentages of all the samples.
    pub left: f64,
    pub width: f64,
    pub colour: String,
}

impl Frame {
    pub fn is_called_by(&self, other: &Frame) -> bool {
        let middle = self.left + self.width / 2.0;
        self.row > other.row && (other.left..other.left + other.width).contains(&middle)
    }
}

pub fn read(profile: &str) -> Result<Vec<Frame>> {
    let svg = embedded::text(&format!("book/src/profiles/{profile}.svg"))?;
    let title = r"<title>([^<]*) \([^(<]*\)</title>";
    let rect = r#"<rect x="([\d.]+)%" y="(\d+)" width="([\d.]+)%" height="15" fill="([^"]+)""#;
    let mut frames = Vec::new();
    for found in Regex::new(&format!("{title}{rect}"))?.captures_iter(&svg) {
        let (_, [name, left, top, width, colour]) = found.extract();
        frames.push(Frame {
            name: unescape(name),
            row: top.parse::<u32>()? / ROW_PITCH,
            left: left.parse()?,
            width: width.parse()?,
            colour: colour.into(),
        });
    }
    ensure!(!frames.is_empty(), "the profile `{profile}` has no frames");

    // An SVG counts down from the top.
    let root = frames.iter().map(|frame| frame.row).max().unwrap_or_default();
    for frame in &mut frames {
        frame.row = root - frame.row;
    }
    Ok(frames)
}

fn unescape(xml: &str) -> String {
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
    entities.iter().fold(xml.into(), |text, (entity, character)| text.replace(entity, character))
}

/// The frames whose name ends with `function`, but for any type arguments. One that compilers name
/// differently is written as `drop_in_place|drop_glue`.
pub fn named<'a>(frames: &'a [Frame], function: &str) -> Result<Vec<&'a Frame>> {
    let names = Vec::from_iter(function.split('|').map(regex::escape)).join("|");
    let pattern = Regex::new(&format!("(?:{names})(?:(?:::)?<.*>)?$"))?;
    let found = Vec::from_iter(frames.iter().filter(|frame| pattern.is_match(&frame.name)));
    ensure!(!found.is_empty(), "no frame in the profile is called `{function}`");
    Ok(found)
}

/// A frame's time includes that of everything it calls, so only the outermost may be added up.
pub fn outermost<'a>(frames: &[&'a Frame]) -> Vec<&'a Frame> {
    let is_outermost = |frame: &&Frame| !frames.iter().any(|other| frame.is_called_by(other));
    frames.iter().copied().filter(is_outermost).collect()
}
