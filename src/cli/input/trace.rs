//! Reads a trace out of whatever else a learner's program printed.

use crate::mistakes::{Printed, PrintedCircle};
use anyhow::{Context, Result, bail, ensure};
use crab_cups::chapters::ch01_rules::{Cup, Labeling};

#[derive(Debug)]
pub struct Trace {
    /// The circle of the first move.
    pub labeling: Labeling,
    pub first_number: u64,
    pub moves: usize,
    /// The moves, then the final circle if there is one.
    pub printed: Vec<Printed>,
    /// The last move lacks a line, as when a program crashes.
    pub cut_short: bool,
}

enum Line {
    Move(u32),
    Final,
    Cups(PrintedCircle),
    PickUp(Vec<i64>),
    Destination(i64),
}

pub fn read_trace(text: &str) -> Result<Trace> {
    let mut printed: Vec<Printed> = Vec::new();
    let mut first_number = None;
    let mut has_final = false;
    for (at, line) in (1..).zip(text.lines()) {
        let Some(line) = read_line(line) else { continue };
        let due = first_number.map(|first| first + printed.len() as u64);
        match (line, printed.last_mut()) {
            (Line::Move(_), _) if has_final => {
                bail!("line {at} starts a second trace; check one at a time")
            }
            (Line::Final, None) => {}
            (heading @ (Line::Move(_) | Line::Final), last) => {
                ensure!(
                    !has_final,
                    "line {at} is a second `-- final --`; check one trace at a time"
                );
                if let Some(line) = last.and_then(|last| missing_line(last)) {
                    bail!("the move before line {at} has no readable `{line}` line");
                }
                if let Line::Move(number) = heading {
                    let due = due.unwrap_or(number.into());
                    ensure!(
                        due == u64::from(number),
                        "line {at} has move {number} where move {due} is due; print every move of one game"
                    );
                    first_number.get_or_insert(due);
                } else {
                    has_final = true;
                }
                printed.push(Printed::default());
            }
            (_, None) => {}
            // Debug prints can look like trace lines. The first of each counts, but a marked circle beats a bare one.
            (Line::Cups(circle), Some(last)) => {
                if last
                    .circle
                    .as_ref()
                    .is_none_or(|known| circle.marks_current && !known.marks_current)
                {
                    last.circle = Some(circle);
                }
            }
            (_, Some(_)) if has_final => {}
            (Line::PickUp(cups), Some(last)) => _ = last.picked_up.get_or_insert(cups),
            (Line::Destination(cup), Some(last)) => _ = last.destination.get_or_insert(cup),
        }
    }

    let (Some(first_number), Some(last)) = (first_number, printed.last()) else {
        bail!(
            "found no move; each is four lines, such as `-- move 1 --`, `cups: (3) 2 4 1 5`, `pick up: 2, 4, 1`, `destination: 5`"
        );
    };
    ensure!(
        !has_final || last.circle.is_some(),
        "`-- final --` has no readable `cups:` line after it"
    );
    let cut_short = !has_final && missing_line(last).is_some();
    let circle =
        printed[0].circle.as_ref().context("the first move has no readable `cups:` line")?;
    let cups: Result<Vec<Cup>, _> = circle.cups.iter().map(|&cup| Cup::try_from(cup)).collect();
    let labeling = (cups.map_err(anyhow::Error::from))
        .and_then(|cups| Ok(Labeling::new(cups)?))
        .context("the first move's cups are not a labeling")?;
    let moves = printed.len() - usize::from(has_final);
    Ok(Trace { labeling, first_number, moves, printed, cut_short })
}

fn missing_line(printed: &Printed) -> Option<&'static str> {
    match printed {
        Printed { circle: None, .. } => Some("cups:"),
        Printed { picked_up: None, .. } => Some("pick up:"),
        Printed { destination: None, .. } => Some("destination:"),
        _ => None,
    }
}

fn read_line(line: &str) -> Option<Line> {
    let (name, value) = line.split_once(':').unwrap_or((line, ""));
    let name =
        name.to_ascii_lowercase().replace(|c: char| c.is_whitespace() || "-_=".contains(c), "");
    let is_heading = value.trim().is_empty();
    match name.as_str() {
        "cups" => read_circle(value).map(Line::Cups),
        "pickup" | "pickedup" => labels(value).map(Line::PickUp),
        "destination" => value.trim().parse().ok().map(Line::Destination),
        "final" if is_heading => Some(Line::Final),
        _ if is_heading => name.strip_prefix("move")?.parse().ok().map(Line::Move),
        _ => None,
    }
}

fn read_circle(text: &str) -> Option<PrintedCircle> {
    let marked =
        text.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    if let Some((before, (current, after))) = marked
        && current.trim().parse::<i64>().is_ok()
    {
        let cups = labels(&[current, after, before].join(" "))?;
        return Some(PrintedCircle { cups, marks_current: true });
    }
    labels(text).map(|cups| PrintedCircle { cups, marks_current: false })
}

/// Signed, because a wrong program can print a label that no cup has.
fn labels(text: &str) -> Option<Vec<i64>> {
    let words = text.split(|c: char| c.is_whitespace() || ",[]()'\"".contains(c));
    let labels: Option<Vec<i64>> =
        words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect();
    labels.filter(|labels| !labels.is_empty())
}
