//! Words a verdict: what was checked, or the wrong step with its rule and its likely cause.

use super::lines::Line::{Circle, Destination, Heading, PickedUp};
use super::replay::{WrongStep, widen};
use super::wording::{self, WIDEST, circle, quote};
use super::{Told, Trace, Verdict, is_round, turned_to};
use crab_cups::chapters::ch01_rules::join;

const STEPS: [(&str, &str); 4] = [
    ("pick up", "pick up the three cups that follow the current cup."),
    (
        "choose the destination",
        "count down from the current label, wrapping from 1 to the highest, to the first cup not picked up.",
    ),
    ("put down", "put the three cups straight after the destination, in the same order."),
    ("advance", "the cup that now follows the current cup becomes current."),
];

/// For a trace in which every line is true.
pub fn without_a_wrong_move(&Trace { text, has_crashed }: &Trace, told: &Told) -> Verdict {
    let started = format!("It started from {}.", wording::labeling(&told.start));
    let whole = told.lines.len() / 4;
    let (moves, ending) = match told.lines {
        _ if has_crashed => {
            return Verdict::Wrong(format!(
                "The moves are right as far as they go.{}\n\
                {started} Every line in the puzzle's format was compared, for {} in full.\n",
                crashes(told, whole),
                wording::moves(whole)
            ));
        }
        [.., (_, Destination(_))] => (whole + 1, " No circle shows how the last move ended."),
        [.., (_, Heading(None)), _] => (whole, ""),
        // A program may number its last heading too.
        [.., (_, Circle(..))] if is_round(whole) => (whole, ""),
        _ => {
            return Verdict::Withheld(format!(
                "the trace stops in the middle of move {}, at {}.\n\
                {started} Everything up to there is right.{}\n",
                told.number_of((told.lines.len() + 1) / 4),
                quote(text, text.trim_end().lines().count()),
                crashes(told, whole)
            ));
        }
    };
    Verdict::Right(format!(
        "The trace is right: {} checked.\n\
        That covers the circles, the current cups, the cups picked up and the destinations.{ending}\n\
        {started}\n",
        wording::moves(moves)
    ))
}

/// The known mistakes that print all of the trace, and then cannot go on.
fn crashes(told: &Told, index: usize) -> String {
    let known = told.mistakes(index, |is_stuck| is_stuck);
    let names = Vec::from_iter(known.iter().map(|mistake| &*mistake.name)).join(", ");
    let hint = format!(" These known mistakes would crash there: {names}.");
    if known.is_empty() { String::new() } else { hint }
}

pub fn wrong(text: &str, told: &Told, wrong_step: &WrongStep) -> String {
    let &WrongStep { index, step, .. } = wrong_step;
    let (number, (name, rule)) = (told.number_of(index), STEPS[step - 1]);
    let mut words = format!(
        "Move {number} goes wrong at step {step}, {name}. (- the rules, + your trace)\n\n \
        -- move {number} --\n{}\n\
        The rule: {rule}\n\
        You can see it on line {} of your trace, which started from {}.\n\
        Every step before that is right.\n",
        difference(text, told, wrong_step),
        wrong_step.line,
        wording::labeling(&told.start)
    );
    words +=
        &wording::causes(&told.mistakes(index, |is_stuck| step < 3 || !is_stuck), "your trace");
    words + &wording::simulator_link(&told.start, index + 1, number)
}

/// No later move shows which cup the program took as current, so the bug may be only in the printing.
pub fn wrong_last_bracket(text: &str, told: &Told, wrong_step: &WrongStep) -> String {
    let moves = wrong_step.index + 1;
    format!(
        "The order of the cups is right for {}, but the last line has the wrong cup in brackets.\n\
        On {}, they should be round cup {}.\n\
        Either that line is printed differently, or move {} ends on the wrong current cup.\n\
        It started from {}. Everything before that line is right.\n",
        wording::moves(moves),
        quote(text, wrong_step.line),
        told.played_rightly_for(moves).circle()[0],
        told.number_of(wrong_step.index),
        wording::labeling(&told.start)
    )
}

/// The move as far as it is right, and then the line that differs.
fn difference(text: &str, told: &Told, wrong_step: &WrongStep) -> String {
    let mut game = told.played_rightly_for(wrong_step.index);
    let (before, (played, _), after) = (game.circle(), game.play_move(), widen(&game.circle()));
    let right = [
        format!("cups: {}", circle(&before, true, 0)),
        format!("pick up: {}", join(&played.picked_up, ", ")),
        format!("destination: {}", played.destination),
        "-- after it, from the current cup --".to_string(),
    ];
    let circles = |cups: &[i64], marked: Option<i64>| {
        let cups = turned_to(marked.unwrap_or(after[0]), cups);
        let from = wording::first_shown(&after, &cups);
        let line = |cups, is_marked| format!("cups: {}", circle(cups, is_marked, from));
        let found = if cups.len() > 3 && marked.is_none_or(|cup| cup == cups[0]) {
            line(&cups, marked.is_some())
        } else {
            wording::excerpt(text, wrong_step.line)
        };
        (4, line(&after, true), found)
    };
    let (alike, expected, found) = match wrong_step.said {
        PickedUp(cups) => {
            let cups = Vec::from_iter(cups.iter().take(WIDEST).map(i64::to_string));
            (1, right[1].clone(), format!("pick up: {}", cups.join(", ")))
        }
        Destination(cup) => (2, right[2].clone(), format!("destination: {cup}")),
        Circle(cups, marked) => circles(cups, *marked),
        Heading(_) => unreachable!("a heading says nothing that could be untrue"),
    };
    let alike = String::from_iter(right[..alike].iter().map(|line| format!(" {line}\n")));
    alike + &wording::changed_line(&expected, &found)
}
