//! A game that can make any one bug of set-up or of play. With `None` it plays correctly.

use super::bug::{Bug, Countdown, SetUp, Splice};
use super::example;
use crab_cups::chapters::ch01_rules::{
    Cup, Labeling, Move, SizeError, choose_destination, describe_final, describe_move,
};
use std::iter::successors;

/// A search gives up after this many links, where the real mistake would run for hours.
const PATIENCE: u64 = 20_000_000;

/// Links run both ways, because one bug puts cups down before another.
#[derive(Clone)]
pub struct Game {
    next: Vec<Cup>,
    previous: Vec<Cup>,
    current: Cup,
    /// The first cup of a list that is edited in place, and never turned.
    front: Cup,
    links_searched: u64,
    /// For one bug only: the circle as a list, and the index of its current cup.
    list: (Vec<Cup>, usize),
    bug: Option<Bug>,
}

/// The circle that a program really starts from.
pub(super) struct Start {
    pub labeling: Labeling,
    pub cups: u32,
    /// Whether the last cup leads back to the first.
    pub closed: bool,
}

pub(super) fn set_up(bug: Option<Bug>, labeling: &Labeling, cups: u32) -> Start {
    let right = Start { labeling: labeling.clone(), cups, closed: true };
    let Some(Bug::SetUp(bug)) = bug else { return right };
    match bug {
        SetUp::ExampleLeftIn => Start { labeling: example(), cups: cups.max(9), ..right },
        SetUp::ShortFill => Start { cups: labeling.highest().max(cups.saturating_sub(1)), ..right },
        // Nine cups need no fill, so the code that closes their circle is the code that works.
        SetUp::OpenCircle => Start { closed: cups <= 9, ..right },
    }
}

impl Game {
    pub fn start(bug: Option<Bug>, labeling: &Labeling, cups: u32) -> Result<Game, SizeError> {
        let Start { labeling, cups, closed } = set_up(bug, labeling, cups);
        let circle: Vec<Cup> = labeling.fill(cups)?.collect();
        let mut game = Game {
            next: vec![0; circle.len() + 1],
            previous: vec![0; circle.len() + 1],
            current: circle[0],
            front: circle[0],
            links_searched: 0,
            list: (circle.clone(), 0),
            bug,
        };
        game.chain(&circle);
        if closed {
            game.chain(&[circle[circle.len() - 1], circle[0]]);
        }
        Ok(game)
    }

    /// What the move chose, and why it could not be finished, if it could not.
    pub fn play_move(&mut self) -> (Move, Option<String>) {
        let current = self.current;
        let first = self.next[current as usize];
        let second = self.next[first as usize];
        let third = self.next[second as usize];
        let picked_up = [first, second, third];
        let destination = self.count_down(picked_up);
        let played = Move { picked_up, destination };
        if let Some(reason) = self.obstacle(played) {
            return (played, Some(reason));
        }

        let following = self.next[third as usize];
        self.chain(&[current, following]);
        if picked_up.contains(&self.front) {
            self.front = following;
        }
        let (left, [first, second, third], next_current) = match self.bug {
            Some(Bug::Splice(bug)) => match bug {
                Splice::BeforeDestination => (self.previous[destination as usize], picked_up, None),
                Splice::Reversed => (destination, [third, second, first], None),
                Splice::AdvancesEarly => (destination, picked_up, Some(first)),
                Splice::StaleIndex => (destination, picked_up, Some(self.at_next_index(played))),
            },
            _ => (destination, picked_up, None),
        };
        self.chain(&[left, first, second, third, self.next[left as usize]]);
        self.current = next_current.unwrap_or(self.next[current as usize]);
        (played, None)
    }

    pub fn circle(&self) -> Vec<Cup> {
        self.clockwise_from(self.current).collect()
    }

    pub fn never_turned(&self) -> Vec<Cup> {
        self.clockwise_from(self.front).collect()
    }

    fn clockwise_from(&self, cup: Cup) -> impl Iterator<Item = Cup> {
        successors(Some(cup), |&cup| Some(self.next[cup as usize])).take(self.highest() as usize)
    }

    /// Plays the move on the list, and gives whichever cup is then one place further on.
    fn at_next_index(&mut self, Move { picked_up, destination }: Move) -> Cup {
        let (list, index) = &mut self.list;
        list.retain(|cup| !picked_up.contains(cup));
        let gap = list.iter().position(|&cup| cup == destination).map_or(0, |at| at + 1);
        list.splice(gap..gap, picked_up);
        *index = (*index + 1) % list.len();
        self.links_searched += list.len() as u64;
        list[*index]
    }

    fn highest(&self) -> Cup {
        self.next.len() as Cup - 1
    }

    fn chain(&mut self, cups: &[Cup]) {
        for pair in cups.windows(2) {
            self.next[pair[0] as usize] = pair[1];
            self.previous[pair[1] as usize] = pair[0];
        }
    }

    fn count_down(&self, picked_up: [Cup; 3]) -> Cup {
        let (current, highest) = (self.current, self.highest());
        let Some(Bug::Countdown(bug)) = self.bug else {
            // An open circle can make cup 0 current.
            return choose_destination(current.max(1), picked_up, highest);
        };
        // Where it starts, how many held cups it can skip, and its lowest and highest labels.
        let (from, skips, (lowest, highest)) = match bug {
            Countdown::NeverSkips => (current, 0, (1, highest)),
            Countdown::SkipsOnce => (current, 1, (1, highest)),
            Countdown::DigitByte if current <= 9 => (current + Cup::from(b'0'), 3, (1, highest)),
            Countdown::DigitByte => (current, 3, (1, highest)),
            Countdown::OneRemainder => (current, 3, (0, highest - 1)),
            Countdown::WrapsToNine => (current, 3, (1, 9)),
        };
        let below = |label: Cup| if label <= lowest { highest } else { label - 1 };
        let mut candidate = below(from);
        for _ in 0..skips {
            if picked_up.contains(&candidate) {
                candidate = below(candidate);
            }
        }
        candidate
    }

    fn obstacle(&mut self, Move { picked_up, destination }: Move) -> Option<String> {
        if picked_up.contains(&0) {
            return Some("play ran off the end of the circle".to_string());
        }
        if !(1..=self.highest()).contains(&destination) {
            return Some(format!("there is no cup {destination}"));
        }
        if picked_up.contains(&destination) {
            return Some(format!("cup {destination} is held, so it is not in the circle"));
        }
        if self.bug == Some(Bug::NoIndex) {
            let walk = self.clockwise_from(self.current).take_while(|&cup| cup != destination);
            self.links_searched += walk.count() as u64;
        }
        (self.links_searched > PATIENCE)
            .then(|| format!("gave up after searching {PATIENCE} links"))
    }
}

/// The trace that a program with this bug prints. If it cannot go on, the last line says why.
pub fn trace(
    bug: Option<Bug>,
    labeling: &Labeling,
    cups: u32,
    moves: u64,
) -> Result<String, SizeError> {
    let mut game = Game::start(bug, labeling, cups)?;
    let mut text = String::new();
    for number in 1..=moves {
        let before = game.circle();
        let (played, stuck) = game.play_move();
        text += &describe_move(number, &before, played);
        if let Some(reason) = stuck {
            return Ok(format!("{text}stuck: {reason}\n"));
        }
    }
    Ok(text + &describe_final(moves, &game.circle()))
}
