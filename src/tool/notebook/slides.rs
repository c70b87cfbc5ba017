//! The slides' minutes, and the timetable that is their sum. `book/review/slides.js` presents them.

use super::Page;
use super::directive::{self, Directive};
use super::html::escape;
use crate::tool::embedded;
use anyhow::Result;

/// `{{#minutes 3}}` opens a slide's notes. With `part="Words"`, the slide starts a row of the timetable.
pub fn minutes(directive: &mut Directive, page: &mut Page) -> Result<String> {
    let (_, minutes) = read(directive)?;
    let (start, plural) = (clock(page.minutes), if minutes == 1 { "" } else { "s" });
    page.minutes += minutes;
    Ok(format!("**At {start}, for {minutes} minute{plural}.**"))
}

/// `{{#timetable}}`
pub fn timetable() -> Result<String> {
    let mut parts: Vec<(String, Vec<u32>)> = Vec::new();
    let slides = embedded::text("book/src/slides.md")?;
    for piece in slides.split_inclusive("}}").filter(|it| it.contains("{{#minutes")) {
        directive::replace_all(piece, |directive| {
            let (part, minutes) = read(directive)?;
            parts.extend(part.map(|part| (part, Vec::new())));
            parts.last_mut().into_iter().for_each(|(_, slides)| slides.push(minutes));
            Ok(String::new())
        })?;
    }
    let mut table =
        String::from("| start | minutes | slides | what happens |\n|---|---|---|---|\n");
    let (mut elapsed, mut shown) = (0, 0);
    for (part, slides) in parts {
        let (minutes, last) = (slides.iter().sum::<u32>(), shown + slides.len());
        let first = shown + 1;
        let numbers = if first == last { last.to_string() } else { format!("{first} to {last}") };
        table += &format!("| {} | {minutes} | {numbers} | {} |\n", clock(elapsed), escape(&part));
        (elapsed, shown) = (elapsed + minutes, last);
    }
    Ok(table + &format!("| {} | | | The end |\n", clock(elapsed)))
}

fn read(directive: &mut Directive) -> Result<(Option<String>, u32)> {
    Ok((directive.option("part")?, directive.word("a number of minutes")?.parse()?))
}

fn clock(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}
