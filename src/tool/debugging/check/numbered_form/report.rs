//! Words a verdict: what was checked, or the wrong move with its likely cause.

use super::lines::{NOT_A_LABEL, Stop};
use super::lookalikes::is_same_order;
use super::wording::{self, circle, quote};
use super::{Told, Verdict};
use crab_cups::chapters::ch01_rules::{choose_destination, join};

/// For a trace with no wrong move up to its end, or up to the line that stopped the reading.
pub fn without_a_wrong_move(told: &Told, stop: Option<Stop>, has_crashed: bool) -> Verdict {
    let started = started(told);
    let moves = wording::moves(told.moves());
    let why = match stop {
        Some(Stop::NoList(line)) => {
            format!("{}, doesn't end with a list in square brackets", quote(told.text, line))
        }
        Some(Stop::OutOfTurn(line)) => {
            format!("{}, doesn't have the next move's number", quote(told.text, line))
        }
        None if has_crashed => "the game didn't finish".to_string(),
        None if told.moves() == 0 => "no list shows how the first move ended".to_string(),
        None => {
            return Verdict::Right(format!(
                "The trace is right: {moves} checked.\n\
                That covers the order of the cups and the current cup, on the numbered lines.\n\
                {started}\n"
            ));
        }
    };
    Verdict::Withheld(format!("{why}.\n{started} The lists are right for {moves}.\n"))
}

/// A right program and a buggy one can both print this.
pub fn ends_from_cup_1(told: &Told) -> Verdict {
    let (before, last) = (&told.lists[told.moves() - 1], &told.lists[told.moves()]);
    Verdict::Withheld(format!(
        "{}, starts at cup 1, but cup {} should be current.\n\
        Either you rotated the circle to read off the answer, or move {} ends on the wrong current cup.\n\
        {} The order of the cups is right for {}.\n",
        quote(told.text, last.line),
        told.right_after(told.moves())[0],
        before.number,
        started(told),
        wording::moves(told.moves())
    ))
}

fn started(told: &Told) -> String {
    format!("It started from {}, its first list.", wording::labeling(&told.start))
}

/// The list after this many moves is the first that is wrong.
pub fn wrong(told: &Told, moves: usize) -> String {
    let (before, found) = (&told.lists[moves - 1], &told.lists[moves]);
    let right = told.right_after(moves);
    let (step, rule) = if is_same_order(&right, &found.cups) {
        let current = right[0];
        let rule = format!(
            "The order is right, but cup {current} should now be current, so it should come first"
        );
        (" at step 4, advance", rule)
    } else {
        let picked_up = [before.cups[1], before.cups[2], before.cups[3]];
        let destination = choose_destination(before.cups[0], picked_up, told.start.highest());
        let picked_up = join(&picked_up, ", ");
        ("", format!("It should pick up {picked_up} and put them down after cup {destination}"))
    };

    let from = wording::first_shown(&right, &found.cups);
    let found_shown = if found.cups.contains(&NOT_A_LABEL) {
        wording::excerpt(told.text, found.line)
    } else {
        format!("after:  {}", circle(&found.cups, true, from))
    };
    format!(
        "Move {} goes wrong{step}. (- the rules, + your trace)\n\n \
        before: {}\n{}\n\
        {rule}.\n\
        You can see it on line {} of your trace, which started from {}.\n\
        Every list before that is right, with the current cup first.\n{}{}",
        before.number,
        circle(&before.cups, true, 0),
        wording::changed_line(&format!("after:  {}", circle(&right, true, from)), &found_shown),
        found.line,
        wording::labeling(&told.start),
        wording::causes(&told.mistakes(moves), "your trace"),
        wording::simulator_link(&told.start, moves, before.number)
    )
}
