//! Blocks that come from running the catalogue of mistakes.

use super::html;
use crate::tool::mistakes::{CATALOGUE, Mistake, example, trace, trace_of};
use crate::tool::workshop::edits;
use anyhow::Result;

/// One wrong move spoils every later one, so show only the move before it and the move itself.
fn first_changes(right: &str, wrong: &str) -> String {
    let alike =
        right.lines().zip(wrong.lines()).take_while(|(right, wrong)| right == wrong).count();
    let first = alike.saturating_sub(2) / 4 * 4;
    let excerpt = |text: &str, end: usize| {
        text.split_inclusive('\n').take(end).skip(first).collect::<String>()
    };
    let stuck = wrong.lines().nth(alike + 1).is_some_and(|line| line.starts_with("stuck"));
    let lines =
        edits::diff(&excerpt(right, alike + 1), &excerpt(wrong, alike + 1 + usize::from(stuck)));
    html::diff("Down to the first change: − stored, + new", &lines)
}

pub fn catalogue() -> Result<String> {
    let right = trace(None, &example(), 9, 10)?;
    let mut page = String::new();
    for Mistake { name, symptom, cause, fix } in CATALOGUE.iter() {
        page += &format!(
            "### {name}\n\n**Symptom.** {symptom}\n\n**Cause.** {cause}\n\n**Fix.** {fix}\n\n"
        );
        let wrong = trace_of(name, 9, 10)?;
        if wrong != right {
            page += &html::fold(None, "In the ten-move trace", &first_changes(&right, &wrong));
            page.push('\n');
        }
    }
    Ok(page)
}
