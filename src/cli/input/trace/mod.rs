//! Reads a trace out of whatever a learner's program printed.
//!
//! `fields` finds the runs of numbers, `circles` picks out the circles, and `columns` reads the rest.

mod circles;
mod columns;
mod fields;
mod moments;

use crate::mistakes::{Printed, PrintedCircle, first_difference};
use anyhow::{Result, bail};
use circles::{is_answer, same_order};
use columns::{Fact, Reading, Truth};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling};
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use fields::Field;
use moments::Moments;

const FORM: &str = "print the circle before each move, as in `cups: (3) 2 4 1 5`";

pub struct Trace {
    /// The first circle, from its current cup.
    pub labeling: Labeling,
    pub first_number: u64,
    pub moves: usize,
    /// One for each circle, with what was said of the move that starts from it.
    pub printed: Vec<Printed>,
    /// The last move lacks a line that the others have, as when a program crashes.
    pub cut_short: bool,
    /// Why the trace cannot be called right, even if no fault is found in it.
    pub doubt: Option<String>,
}

pub fn read_trace(text: &str) -> Result<Trace> {
    let mut fields = fields::fields(text);
    let quote = |line: usize| {
        let shown: String =
            text.lines().nth(line - 1).unwrap_or_default().trim().chars().take(60).collect();
        format!("line {line}, {shown:?},")
    };
    let mut circles = circles::circles(&fields)?;
    if circles.is_empty() {
        // Some programs print each circle as part 1's answer, which leaves out cup 1.
        let is_answer = |field: &&mut Field| is_answer(&field.labels(), field.labels().len() + 1);
        fields.iter_mut().filter(is_answer).for_each(|field| field.start_with(1));
        circles = circles::circles(&fields)?;
    }
    if circles.is_empty() {
        let longest = fields.iter().rev().max_by_key(|field| field.labels().len());
        let nearest = longest.map(|field| {
            format!(
                "{} comes nearest, but a circle has each label from 1 up, once; ",
                quote(field.line)
            )
        });
        bail!("found no move, since no line is a circle; {}{FORM}", nearest.unwrap_or_default());
    }
    let moments = Moments::new(&fields, circles);

    // Where the current cup is in doubt, take the one from which the trace stays right for longest.
    let readings = moments.possible_starts().into_iter().map(|start| read_from(start, &moments));
    let progress = |trace: &Trace| match first_difference(&trace.labeling, &trace.printed) {
        Some(difference) => (difference.index, difference.step as usize),
        None => (usize::MAX, usize::from(trace.doubt.is_none())),
    };
    let readings: Vec<Trace> = readings.collect::<Result<_>>()?;
    let Some(mut trace) = readings.into_iter().rev().max_by_key(progress) else { bail!(FORM) };

    if let Some((index, reason)) = moments.first_break(&trace.labeling, &trace.printed) {
        // What was said after that circle may be about any of the missing moves.
        trace.printed.truncate(index + 1);
        trace.printed[index] =
            Printed { circle: trace.printed[index].circle.take(), ..Printed::default() };
        trace.doubt = Some(format!("{} {reason}", quote(moments.lines[index + 1])));
    } else if let Some(line) = moments.empty_ending {
        trace.doubt.get_or_insert(format!("{} has no readable circle after it", quote(line)));
    } else if trace.moves == 0 {
        trace.doubt = Some(format!(
            "found no move, only the circle of {} so {FORM}",
            quote(moments.lines[0])
        ));
    }
    Ok(trace)
}

/// The trace, if its first current cup is `start`.
fn read_from(start: i64, moments: &Moments) -> Result<Trace> {
    let labeling = turned_to(start, &moments.circles[0]);
    let labeling = Labeling::new(labeling.into_iter().map(|cup| cup as Cup).collect())?;
    let sound = sound_moves(&labeling, &moments.circles)?;
    let circle = |cups: &Vec<i64>| Some(PrintedCircle { cups: cups.clone(), marks_current: false });
    let mut printed: Vec<Printed> = moments
        .circles
        .iter()
        .map(|cups| Printed { circle: circle(cups), ..Printed::default() })
        .collect();

    let mut doubt = None;
    for column in &moments.columns {
        match column.read(&sound) {
            Ok(Some(reading)) => add_reading(&mut printed, reading, &sound),
            Ok(None) => {}
            Err(()) => {
                doubt = Some(format!(
                    "the circles are right, but line {} and those like it do not give the labels that the rules do; \
                     if they are positions, leave them out or put `index` in their name",
                    column.line
                ));
            }
        }
    }
    // No move starts from the final circle, whatever is printed after it.
    if let Some(last) = printed.last_mut().filter(|_| moments.ends_with_final) {
        (last.picked_up, last.destination) = (None, None);
    }

    let lines = |printed: &Printed| {
        usize::from(printed.picked_up.is_some()) + usize::from(printed.destination.is_some())
    };
    let (last, earlier) = (lines(&printed[printed.len() - 1]), &printed[..printed.len() - 1]);
    let usual = earlier.iter().map(lines).min().unwrap_or(2);
    let has_begun = last > 0 || (moments.last_move_has_heading && usual > 0);
    let cut_short = (has_begun && last < usual) || moments.ends_with_heading;
    let moves = earlier.len() + usize::from(has_begun || moments.ends_with_heading);
    let first_number = moments.first_number;
    Ok(Trace { labeling, first_number, moves, printed, cut_short, doubt })
}

/// Of two columns for one fact, the one that is wrong is the one to keep.
fn add_reading(printed: &mut [Printed], Reading { fact, values, .. }: Reading, sound: &[Truth]) {
    for (at, value) in values {
        let Some(Printed { circle: Some(circle), picked_up, destination }) = printed.get_mut(at)
        else {
            continue;
        };
        let known = match fact {
            Fact::Current => circle.marks_current.then(|| circle.cups[..1].to_vec()),
            Fact::PickedUp => picked_up.clone(),
            Fact::Destination => destination.map(|cup| vec![cup]),
        };
        if known.is_some() && known != sound.get(at).map(|truth| fact.value(truth)) {
            continue;
        }
        match (fact, value.first()) {
            (Fact::Current, Some(&cup)) if circle.cups.contains(&cup) => {
                *circle = PrintedCircle { cups: turned_to(cup, &circle.cups), marks_current: true };
            }
            (Fact::Current, _) => {}
            (Fact::PickedUp, _) => *picked_up = Some(value),
            (Fact::Destination, cup) => *destination = cup.copied(),
        }
    }
}

fn turned_to(cup: i64, circle: &[i64]) -> Vec<i64> {
    let mut cups = circle.to_vec();
    cups.rotate_left(circle.iter().position(|&other| other == cup).unwrap_or(0));
    cups
}

/// The moves, from the first, that lead to the circle that was printed next.
fn sound_moves(labeling: &Labeling, circles: &[Vec<i64>]) -> Result<Vec<Truth>> {
    let mut game = SuccessorArray::start(labeling, labeling.highest())?;
    let mut current = labeling.cups()[0];
    let mut sound = Vec::new();
    for printed in &circles[1..] {
        let played = game.play_move();
        let circle = game.circle();
        if !same_order(&Vec::from_iter(circle.iter().map(|&cup| i64::from(cup))), printed) {
            break;
        }
        sound.push(Truth { current, played });
        current = circle[0];
    }
    Ok(sound)
}
