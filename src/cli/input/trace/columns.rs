//! The other lines. Those with one name make a column, which counts as evidence if it can be read.

use super::fields::Field;
use crab_cups::chapters::ch01_rules::Move;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Fact {
    Current,
    PickedUp,
    Destination,
}

/// What the rules say of one move.
pub struct Truth {
    pub current: u32,
    pub played: Move,
}

/// What a program printed under one name, by the number of circles before it.
pub struct Column {
    pub line: usize,
    /// What its name says that it is.
    pub claims: Option<Fact>,
    pub values: BTreeMap<usize, Vec<i64>>,
}

/// A column taken as one fact, by the move that it is about.
pub struct Reading {
    pub fact: Fact,
    pub values: BTreeMap<usize, Vec<i64>>,
    agrees: usize,
    differs: usize,
}

impl Fact {
    pub fn claimed_by(field: &Field) -> Option<Fact> {
        let names =
            [("dest", Fact::Destination), ("pick", Fact::PickedUp), ("curr", Fact::Current)];
        let mut found = names.into_iter().filter(|(name, _)| field.mentions(&[name]));
        let is_other = field.mentions(&["index", "idx", "pos", "after", "next", "without"]);
        found.next().filter(|_| !is_other && found.next().is_none()).map(|(_, fact)| fact)
    }

    pub fn value(self, Truth { current, played }: &Truth) -> Vec<i64> {
        match self {
            Fact::Current => vec![(*current).into()],
            Fact::PickedUp => played.picked_up.map(i64::from).to_vec(),
            Fact::Destination => vec![played.destination.into()],
        }
    }
}

impl Column {
    pub fn add(&mut self, field: &Field, circles_before: usize, cups: usize) {
        let is_one_cup = matches!(self.claims, Some(Fact::Current | Fact::Destination));
        let mut labels =
            if cups <= 9 && !is_one_cup { field.labels() } else { field.numbers.clone() };
        let known = self.values.entry(circles_before).or_default();
        if self.claims == Some(Fact::PickedUp) && labels.len() == 1 && known.len() < 3 {
            known.append(&mut labels);
        } else {
            // A countdown may print each candidate, and the last is the one that it chose.
            labels.truncate(if is_one_cup { 1 } else { usize::MAX });
            *known = labels;
        }
    }

    /// `lag` is 1 if the line comes after its move's circle, 0 if before, and 2 if after the next.
    fn read_as(&self, fact: Fact, lag: usize, sound: &[Truth]) -> Reading {
        let by_move = self
            .values
            .iter()
            .filter_map(|(at, value)| Some((at.checked_sub(lag)?, value.clone())));
        let values: BTreeMap<usize, Vec<i64>> = by_move.collect();
        let judged =
            values.iter().filter_map(|(at, value)| Some(fact.value(sound.get(*at)?) == *value));
        let (agree, differ): (Vec<bool>, Vec<bool>) = judged.partition(|&agrees| agrees);
        Reading { fact, values, agrees: agree.len(), differs: differ.len() }
    }

    /// `sound` are the moves that the circles show to be right. Gives `Err` for a column that
    /// is not what its name says, since it differs even in most of those.
    pub fn read(&self, sound: &[Truth]) -> Result<Option<Reading>, ()> {
        let lags = if self.values.contains_key(&0) { [0, 1, 2] } else { [1, 0, 2] };
        let Some(fact) = self.claims else {
            // With no name to go by, only a column that is nearly always right can be recognised.
            let facts = [Fact::PickedUp, Fact::Destination, Fact::Current];
            let mut readings =
                facts.into_iter().flat_map(|fact| lags.map(|lag| self.read_as(fact, lag, sound)));
            return Ok(readings.find(|it| it.agrees >= 3 + 4 * it.differs && it.differs <= 1));
        };
        let [usual, others @ ..] = lags.map(|lag| self.read_as(fact, lag, sound));
        let is_better =
            |other: &Reading| other.agrees >= 2 && other.agrees > usual.agrees + other.differs;
        match others.into_iter().find(is_better) {
            Some(other) => Ok(Some(other)),
            None if usual.differs >= 2 && usual.differs > usual.agrees => Err(()),
            None => Ok(Some(usual)),
        }
    }
}
