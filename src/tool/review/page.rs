//! One review as a file that stands alone, with the book's script and styles inside it.

use super::Exercise;
use crate::tool::disk::File;
use crate::tool::embedded::{self, fingerprint};
use crate::tool::notebook::markup;
use anyhow::{Result, ensure};
use std::fs;
use std::io::Read;
use std::path::Path;

/// Each page starts with this, and then with the fingerprint of all that follows its second line.
const SIGNATURE: &str = "<!DOCTYPE html>\n<!-- Written by crab-cups review: ";

/// Refuses a file that is anything but one of our pages, just as we wrote it.
pub fn destination(path: &Path) -> Result<File> {
    let file = File::at(path)?;
    if let Some(earlier) = file.earlier() {
        ensure!(
            is_ours(&earlier)?,
            "this command didn't write the file that is there, or it has been edited since; \
             give --out another name"
        );
    }
    Ok(file)
}

fn is_ours(path: &Path) -> Result<bool> {
    let (mut file, mut bytes) = (fs::File::open(path)?, Vec::new());
    // Somebody else's file may be huge.
    file.by_ref().take(SIGNATURE.len() as u64).read_to_end(&mut bytes)?;
    if bytes != SIGNATURE.as_bytes() {
        return Ok(false);
    }
    file.read_to_end(&mut bytes)?;
    let page = String::from_utf8_lossy(&bytes);
    Ok(page.splitn(3, '\n').nth(2).is_some_and(|html| signed(html) == page))
}

fn signed(html: &str) -> String {
    format!("{SIGNATURE}{} -->\n{html}", fingerprint(html))
}

pub fn html(exercise: &Exercise) -> Result<String> {
    let description: String = exercise.messages.iter().map(|it| message(it)).collect();
    let why = match &exercise.explanation {
        Some(explanation) => message(explanation),
        None => "It does what its description says.".into(),
    };
    let review = markup::review(&description, &exercise.files, exercise.decision(), &why);
    let subject = exercise.messages.last().and_then(|message| message.lines().next());
    let title = markup::text(subject.unwrap_or_default());
    let page_style = embedded::text("book/review/standalone.css")?;
    let review_style = embedded::text("book/review/review.css")?;
    let script = embedded::text("book/review/review.js")?;
    Ok(signed(&format!(
        r#"<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>Review: {title}</title>
<style>
{page_style}
{review_style}</style>
</head>
<body>
<main>
<h1>Would you merge this?</h1>
<p>Read the description, and decide what should have changed before you look at the files.
To send it back, first choose a line that shows the bug: click it, or reach its file with
<kbd>Tab</kbd> and use the arrow keys.</p>
{review}</main>
<script>
{script}</script>
</body>
</html>
"#
    )))
}

fn message(message: &str) -> String {
    let lines = Vec::from_iter(message.trim().lines().map(markup::text));
    format!("<pre class=\"message\">{}</pre>\n", lines.join("\n"))
}
