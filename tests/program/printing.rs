//! Plays a game, right or faulty, and prints it as a learner's program might.

use crab_cups::chapters::ch01_rules::{Cup, choose_destination, join};

/// What a program does wrong in one move.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    SwapsTwoCups,
    PutsDownReversed,
    PutsDownOneLate,
    LosesACup,
    LosesTheHeldCups,
    RepeatsACup,
    CollapsesToThreeCups,
    DoesNothing,
    AdvancesTwice,
}

impl Fault {
    pub const ALL: [Fault; 9] = [
        Fault::SwapsTwoCups,
        Fault::PutsDownReversed,
        Fault::PutsDownOneLate,
        Fault::LosesACup,
        Fault::LosesTheHeldCups,
        Fault::RepeatsACup,
        Fault::CollapsesToThreeCups,
        Fault::DoesNothing,
        Fault::AdvancesTwice,
    ];
}

/// One move. Both circles start from their current cup.
pub struct Played {
    pub before: Vec<Cup>,
    pub held: Vec<Cup>,
    pub destination: Cup,
    pub after: Vec<Cup>,
}

/// Ten moves. Once the circle is broken, the program goes on printing it as it is.
pub fn play(start: &[Cup], fault: Option<(usize, Fault)>) -> Vec<Played> {
    let mut moves: Vec<Played> = Vec::new();
    let mut is_broken = false;
    for number in 1..=10 {
        let before = moves.last().map_or(start, |last| &last.after).to_vec();
        let held = Vec::from_iter(before.iter().copied().cycle().skip(1).take(3));
        let highest = start.len() as Cup;
        let destination = choose_destination(before[0], [held[0], held[1], held[2]], highest);
        let fault = fault.filter(|(at, _)| *at == number).map(|(_, fault)| fault);
        let after = if is_broken { before.clone() } else { put_down(&before, destination, fault) };
        is_broken |= after.len() != start.len();
        moves.push(Played { before, held, destination, after });
    }
    moves
}

fn put_down(before: &[Cup], destination: Cup, fault: Option<Fault>) -> Vec<Cup> {
    let mut held = before[1..4].to_vec();
    let mut after = [&before[4..], &before[..1]].concat();
    let mut gap = after.iter().position(|&cup| cup == destination).unwrap() + 1;
    match fault {
        Some(Fault::PutsDownReversed) => held.reverse(),
        Some(Fault::PutsDownOneLate) => gap = gap % after.len() + 1,
        Some(Fault::LosesACup) => held.truncate(2),
        Some(Fault::LosesTheHeldCups) => held.clear(),
        Some(Fault::RepeatsACup) => held.push(held[2]),
        _ => {}
    }
    after.splice(gap..gap, held);
    match fault {
        Some(Fault::SwapsTwoCups) => after.swap(5, 6),
        Some(Fault::CollapsesToThreeCups) => after.truncate(3),
        Some(Fault::AdvancesTwice) => after.rotate_left(1),
        Some(Fault::DoesNothing) => after = before.to_vec(),
        _ => {}
    }
    after
}

/// Fills in a form for one move:
///
/// - `$A`: the circle from the current cup, `$M`: the same with that cup in brackets, `$O`: from cup 1;
/// - `$S`: its successor array, `$R`: without the held cups, `$W`: wrapped after twelve cups;
/// - `$Z`: the circle after the move, `$Y`: the same from the cup that was current, in brackets;
/// - `$N`, `$C`, `$P`, `$D`: the move's number, current cup, held cups and destination;
/// - `$F`: the first label that it tries, `$L`: the labels in order, `$1`: part 1's answer so far.
pub fn fill(form: &str, separator: &str, number: usize, played: &Played) -> String {
    let Played { before, held, destination, after } = played;
    let list = |cups: &[Cup]| join(cups, separator);
    let from = |cup: Cup, circle: &[Cup]| {
        let at = circle.iter().position(|&other| other == cup).unwrap_or(0);
        [&circle[at..], &circle[..at]].concat()
    };
    let marked = |cups: &[Cup]| format!("({}){separator}{}", cups[0], list(&cups[1..]));
    let highest = *before.iter().max().unwrap();
    let mut next = vec![0; highest as usize + 1];
    for (at, &cup) in before.iter().enumerate() {
        next[cup as usize] = before[(at + 1) % before.len()];
    }
    let remaining = Vec::from_iter(before.iter().copied().filter(|cup| !held.contains(cup)));
    let parts = [
        ("$A", list(before)),
        ("$M", marked(before)),
        ("$O", list(&from(1, before))),
        ("$S", list(&next)),
        ("$R", list(&remaining)),
        ("$W", Vec::from_iter(before.chunks(12).map(list)).join("\n      ")),
        ("$Z", list(after)),
        ("$Y", marked(&from(before[0], after))),
        ("$N", number.to_string()),
        ("$C", before[0].to_string()),
        ("$P", list(held)),
        ("$D", destination.to_string()),
        ("$F", (before[0] - 1).to_string()),
        ("$L", list(&Vec::from_iter(1..=highest))),
        ("$1", join(&from(1, before)[1..], "")),
    ];
    parts.iter().fold(format!("{form}\n"), |text, (key, value)| text.replace(key, value))
}
