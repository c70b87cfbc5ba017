//! `{{#figure NAME "Caption" move=2}}`: pictures drawn from real games of the puzzle's example.

mod boxes;
mod cache;
mod memory;
mod owners;
mod ownership;
mod rings;
mod rows;
mod scouts;
mod svg;

pub use svg::Svg;

use super::directive::Directive;
use crate::tool::mistakes::example;
use anyhow::{Result, bail};
use crab_cups::chapters::ch01_rules::{Cup, Engine, Labeling, Move};
use crab_cups::chapters::ch06_successor_array::SuccessorArray;
use std::num::NonZeroU16;
use svg::Role;

const LEGEND: &str = "<span><i class=\"key current\"></i> current</span>\
    <span><i class=\"key held\"></i> picked up</span><span><i class=\"key destination\"></i> destination</span>";

pub fn figure(directive: &mut Directive) -> Result<String> {
    let number = directive.option("move")?;
    let (name, caption) = (directive.word("a figure's name")?, directive.word("a caption")?);
    draw(&name, number, &caption)
}

/// The figure called `name`, at move `number`.
pub fn draw(name: &str, number: Option<NonZeroU16>, caption: &str) -> Result<String> {
    let scene = Scene::at_move(&example(), number.unwrap_or(NonZeroU16::MIN))?;
    let mut svg = Svg::default();
    let (height, legend) = match name {
        "ring" => (rings::ring(&mut svg, &scene), LEGEND),
        "steps" => (rings::steps(&mut svg, &scene), LEGEND),
        "array" => (rings::array(&mut svg, &scene), LEGEND),
        "rebuild" => (rows::rebuild(&mut svg, &scene), LEGEND),
        "slices" => (rows::slices(&mut svg, &scene), LEGEND),
        "deque" => (rows::deque(&mut svg, &scene), LEGEND),
        "links" => (rows::links(&mut svg, &scene), LEGEND),
        "slots" => (rows::slots(&mut svg, &scene), ""),
        "mixing" if number.is_none() => (memory::mixing(&mut svg)?, ""),
        "lines" if number.is_none() => (memory::lines(&mut svg)?, ""),
        "working-set" if number.is_none() => (memory::working_set(&mut svg)?, ""),
        "cache" if number.is_none() => (cache::draw(&mut svg), ""),
        "crumbs" if number.is_none() => (scouts::circle(&mut svg)?, scouts::CIRCLE_LEGEND),
        "buffer" if number.is_none() => (scouts::buffer(&mut svg)?, scouts::BUFFER_LEGEND),
        "owners" if number.is_none() => (owners::draw(&mut svg), ""),
        _ if number.is_some() => bail!("there is no figure `{name}` that takes a move"),
        _ if let Some(name) = name.strip_prefix("boxes-") => return ownership::draw(name, caption),
        _ => bail!("there is no figure `{name}`"),
    };
    Ok(svg.finish(height, legend, caption))
}

/// One move of a game. Both circles start at their current cup.
pub struct Scene {
    pub before: Vec<Cup>,
    pub played: Move,
    pub after: Vec<Cup>,
}

impl Scene {
    pub fn at_move(labeling: &Labeling, number: NonZeroU16) -> Result<Scene> {
        let mut game = SuccessorArray::start(labeling, labeling.highest())?;
        game.play((number.get() - 1).into());
        Ok(Scene { before: game.circle(), played: game.play_move(), after: game.circle() })
    }

    fn role(&self, cup: Cup) -> Role {
        match cup {
            _ if cup == self.before[0] => Role::Current,
            _ if cup == self.played.destination => Role::Destination,
            _ if self.played.picked_up.contains(&cup) => Role::Held,
            _ => Role::Plain,
        }
    }

    /// The circle once the three are down, still starting at the old current cup.
    pub fn put_down(&self) -> Vec<Cup> {
        let mut circle = self.after.clone();
        circle.rotate_right(1);
        circle
    }
}

pub fn position(cups: &[Cup], cup: Cup) -> usize {
    cups.iter().position(|&other| other == cup).expect("every circle has every cup")
}

pub fn successor(circle: &[Cup], cup: Cup) -> Cup {
    circle[(position(circle, cup) + 1) % circle.len()]
}
