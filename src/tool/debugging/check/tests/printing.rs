//! Plays a game, right or buggy, and prints it as a learner's program might.

use crate::tool::mistakes::{Game, Mistake};
use crab_cups::chapters::ch01_rules::{Cup, Labeling, choose_destination, join};

pub const EXAMPLE: [Cup; 9] = [3, 8, 9, 1, 2, 5, 4, 6, 7];
pub const ANOTHER: [Cup; 9] = [9, 7, 3, 4, 1, 6, 5, 2, 8];

pub fn filled_to(cups: Cup) -> Vec<Cup> {
    EXAMPLE.into_iter().chain(10..=cups).collect()
}

/// What a program does wrong in one move.
#[derive(Clone, Copy, Debug)]
pub enum PlantedBug {
    SwapsTwoCups,
    PutsDownReversed,
    PutsDownOneEarly,
    PutsDownOneLate,
    LosesACup,
    LosesTheHeldCups,
    RepeatsACup,
    CollapsesToThreeCups,
    DoesNothing,
    AdvancesTwice,
    DoesNotAdvance,
}

impl PlantedBug {
    pub const ALL: [PlantedBug; 11] = [
        PlantedBug::SwapsTwoCups,
        PlantedBug::PutsDownReversed,
        PlantedBug::PutsDownOneEarly,
        PlantedBug::PutsDownOneLate,
        PlantedBug::LosesACup,
        PlantedBug::LosesTheHeldCups,
        PlantedBug::RepeatsACup,
        PlantedBug::CollapsesToThreeCups,
        PlantedBug::DoesNothing,
        PlantedBug::AdvancesTwice,
        PlantedBug::DoesNotAdvance,
    ];
}

/// One move. Both circles start from their current cup.
pub struct Played {
    pub before: Vec<Cup>,
    pub held: Vec<Cup>,
    pub destination: Cup,
    pub after: Vec<Cup>,
}

/// Ten moves, with a bug in one of them at most.
pub fn ten_moves(start: &[Cup], bug: Option<(usize, PlantedBug)>) -> Vec<Played> {
    play(start, 10, |number| bug.filter(|(at, _)| *at == number).map(|(_, bug)| bug))
}

/// Ten moves with a mistake from the catalogue.
pub fn mistaken(name: &str, start: &[Cup]) -> Vec<Played> {
    let bug = Mistake::named(name).unwrap().bug();
    let labeling = Labeling::new(start.to_vec()).unwrap();
    let mut game = Game::start(Some(bug), &labeling, labeling.highest()).unwrap();
    let play_move = |_| {
        let before = game.circle();
        let (played, _) = game.play_move();
        let (held, destination) = (played.picked_up.to_vec(), played.destination);
        Played { before, held, destination, after: game.circle() }
    };
    (0..10).map(play_move).collect()
}

/// Once the circle is broken, the program goes on printing it as it is.
pub fn play(
    start: &[Cup],
    count: usize,
    bug_in: impl Fn(usize) -> Option<PlantedBug>,
) -> Vec<Played> {
    let mut moves: Vec<Played> = Vec::new();
    let mut is_broken = false;
    for number in 1..=count {
        let before = moves.last().map_or(start, |last| &last.after).to_vec();
        let held = Vec::from_iter(before.iter().copied().cycle().skip(1).take(3));
        let highest = start.len() as Cup;
        let destination = choose_destination(before[0], [held[0], held[1], held[2]], highest);
        let bug = bug_in(number);
        let after = if is_broken { before.clone() } else { put_down(&before, destination, bug) };
        is_broken |= after.len() != start.len();
        moves.push(Played { before, held, destination, after });
    }
    moves
}

fn put_down(before: &[Cup], destination: Cup, bug: Option<PlantedBug>) -> Vec<Cup> {
    let mut held = before[1..4].to_vec();
    let mut after = [&before[4..], &before[..1]].concat();
    let mut gap = after.iter().position(|&cup| cup == destination).unwrap() + 1;
    match bug {
        Some(PlantedBug::PutsDownReversed) => held.reverse(),
        Some(PlantedBug::PutsDownOneEarly) => gap -= 1,
        Some(PlantedBug::PutsDownOneLate) => gap = gap % after.len() + 1,
        Some(PlantedBug::LosesACup) => held.truncate(2),
        Some(PlantedBug::LosesTheHeldCups) => held.clear(),
        Some(PlantedBug::RepeatsACup) => held.push(held[2]),
        _ => {}
    }
    after.splice(gap..gap, held);
    match bug {
        Some(PlantedBug::SwapsTwoCups) => after.swap(before.len() - 4, before.len() - 3),
        Some(PlantedBug::CollapsesToThreeCups) => after.truncate(3),
        Some(PlantedBug::AdvancesTwice) => after.rotate_left(1),
        Some(PlantedBug::DoesNotAdvance) => after.rotate_right(1),
        Some(PlantedBug::DoesNothing) => after = before.to_vec(),
        _ => {}
    }
    after
}

/// Each move, in a form that [`fill`] knows.
pub fn print(moves: &[Played], form: &str, separator: &str) -> String {
    (1..).zip(moves).map(|(number, played)| fill(form, separator, number, played)).collect()
}

/// What a program has to print once its last move is over.
pub fn the_end(moves: &[Played]) -> Played {
    let circle = moves[moves.len() - 1].after.clone();
    Played { before: circle.clone(), held: Vec::new(), destination: 0, after: circle }
}

/// What the print statement in the advice gives.
pub fn numbered(moves: &[Played]) -> String {
    let form = "move $N, cups: [$A]";
    print(moves, form, ", ") + &fill(form, ", ", moves.len() + 1, &the_end(moves))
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
