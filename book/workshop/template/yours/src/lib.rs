//! Your own engines, from the exercises, in one list.

use solutions::chapters::EngineInfo;
use solutions::chapters::ch01_rules::{Engine, Labeling, SizeError};
use std::panic;

pub type Start = fn(&Labeling, u32) -> Result<Box<dyn Engine>, SizeError>;

pub const ENGINES: [(&str, Start); 10] = [
    ("ch02-string-rebuild", start::<ch02::StringRebuild>),
    ("ch03-string-slices", start::<ch03::StringSlices>),
    ("ch04-deque", start::<ch04::Deque>),
    ("ch05-linked-list", start::<ch05::BoxedList>),
    ("ch05-rc-list", start::<ch05::RcList>),
    ("ch05-indexed-list", start::<ch05::IndexedList>),
    ("ch06-successor-map", start::<ch06::SuccessorMap>),
    ("ch06-successor-array", start::<ch06::SuccessorArray>),
    ("ch08-plain-scouts", start::<ch08::PlainScouts>),
    ("ch08-scouts", start::<ch08::Scouts>),
];

fn start<E: Engine + 'static>(
    labeling: &Labeling,
    cups: u32,
) -> Result<Box<dyn Engine>, SizeError> {
    Ok(Box::new(E::start(labeling, cups)?))
}

/// What the book knows about its own engine of this name.
pub fn info(name: &str) -> &'static EngineInfo {
    let (_package, engine) = name.split_once('-').expect("a name starts with its package");
    EngineInfo::named(engine).expect("the book has each of these engines")
}

pub fn example() -> Labeling {
    "389125467".parse().unwrap()
}

/// Whether it can play for a while without a panic, such as that of a `todo!()`.
pub fn is_written(start: Start) -> bool {
    let loud = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let played = panic::catch_unwind(|| start(&example(), 9).unwrap().play(3_000));
    panic::set_hook(loud);
    played.is_ok()
}
