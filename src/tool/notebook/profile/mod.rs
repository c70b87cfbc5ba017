//! Flame graphs. A step takes each one, into `book/src/profiles`, and the page redraws its frames
//! as HTML, so that they follow the theme and their labels stay legible at any width.

mod frames;
mod label;

use super::directive::Directive;
use super::html::escape;
use anyhow::Result;
use frames::{Frame, named, outermost};
use std::ptr;

/// A graph up to this tall is drawn whole. A recursive program's is far taller, and since its
/// middle rows only repeat themselves, those are left out.
const MOST_ROWS: u32 = 45;
const BOTTOM_ROWS: u32 = 6;
const TOP_ROWS: u32 = 28;

/// A frame of a function that the page points to.
struct Mark<'a> {
    frame: &'a Frame,
    number: usize,
    function: &'a str,
}

/// `{{#profile NAME "Caption" FUNCTION…}}`: the graph, with those functions outlined and numbered.
pub fn profile(directive: &mut Directive) -> Result<String> {
    let (name, caption) = (directive.word("a profile's name")?, directive.word("a caption")?);
    let (frames, functions) = (frames::read(&name)?, directive.rest());

    let (mut marks, mut legend) = (Vec::new(), String::new());
    for (number, function) in (1..).zip(&functions) {
        let marked = outermost(&named(&frames, function)?);
        marks.extend(marked.into_iter().map(|frame| Mark { frame, number, function }));
        let names = escape(function).replace('|', "</code> or <code>");
        legend += &format!("<span><b>{number}</b> <code>{names}</code></span>");
    }

    let height = frames.iter().map(|frame| frame.row + 1).max().unwrap_or_default();
    // The frames' row for each row of the picture. `None` stands for those that are left out.
    let mut rows = Vec::from_iter((0..height).map(Some));
    if height > MOST_ROWS {
        rows.splice(BOTTOM_ROWS as usize..(height - TOP_ROWS) as usize, [None]);
    }
    let mut drawn = String::new();
    for (place, row) in rows.iter().enumerate() {
        if row.is_none() {
            let words = format!("{} rows not shown", height - BOTTOM_ROWS - TOP_ROWS);
            drawn += &format!("<span style=\"--row:{place}\">{words}</span>");
        }
        for frame in frames.iter().filter(|frame| Some(frame.row) == *row) {
            drawn += &draw(frame, place, marks.iter().find(|mark| ptr::eq(mark.frame, frame)));
        }
    }

    let (caption, rows) = (escape(&caption), rows.len());
    Ok(format!(
        "<figure class=\"profile\"><div class=\"flames\" style=\"--rows:{rows}\" role=\"img\" \
         aria-label=\"A flame graph. {caption}\">{drawn}</div><p class=\"legend\">{legend}</p>\
         <figcaption>{caption} We've shortened the names. \
         <a href=\"profiles/{name}.svg\">Open the original</a> to zoom and search.</figcaption></figure>\n"
    ))
}

/// The label is an attribute, which keeps hundreds of names out of the book's search.
fn draw(frame: &Frame, row: usize, mark: Option<&Mark>) -> String {
    let Frame { name, left, width, colour, .. } = frame;
    let mut label = label::label(name);
    let mut number = String::new();
    if let Some(mark) = mark {
        // The name that the page uses, such as `malloc` for `__GI___libc_malloc`.
        let ours = mark.function.split('|').find(|function| name.contains(function));
        label = ours.map_or(label, String::from);
        number = format!(" data-number=\"{}\"", mark.number);
    }
    format!(
        "<div style=\"--row:{row};--flame:{};--letters:{};left:{left:.2}%;width:{width:.2}%\" \
         title=\"{} ({width:.1}%)\" data-label=\"{}\"{number}></div>",
        escape(colour),
        label.chars().count(),
        escape(name),
        escape(&label),
    )
}

/// The percentage of a profile's time that these functions have between them.
pub fn share<'a>(name: &str, functions: impl Iterator<Item = &'a str>) -> Result<f64> {
    let frames = frames::read(name)?;
    let mut found = Vec::new();
    for function in functions {
        found.extend(named(&frames, function)?);
    }
    Ok(outermost(&found).iter().map(|frame| frame.width).sum::<f64>().round())
}
