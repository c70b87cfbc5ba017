//! The one list of engines. It feeds the command line, the tests, the benchmarks and the book.

use super::ch01_rules::{Engine, Labeling, MAX_CUPS, SizeError};
use super::ch02_string_rebuild::StringRebuild;
use super::ch03_string_slices::StringSlices;
use super::ch04_deque::Deque;
use super::ch05_linked_list::{BoxedList, IndexedList, RcList};
use super::ch06_successor_array::{SuccessorArray, SuccessorMap};
use super::ch08_scouts::{PlainScouts, Scouts};

/// Every engine, in the order of the book.
///
/// ```
/// use crab_cups::chapters::ENGINES;
///
/// for engine in ENGINES {
///     let mut game = engine.start(&"32415".parse()?, 5)?;
///     assert_eq!(game.play_move().destination, 5, "{}", engine.name);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub const ENGINES: &[EngineInfo] = &[
    digits::<StringRebuild>("string-rebuild", "ch02_string_rebuild.rs"),
    digits::<StringSlices>("string-slices", "ch03_string_slices.rs"),
    whole_circle::<Deque>("deque", "ch04_deque.rs"),
    whole_circle::<BoxedList>("linked-list", "ch05_linked_list/boxed.rs"),
    five_cups::<RcList>("rc-list", "ch05_linked_list/rc.rs"),
    five_cups::<IndexedList>("indexed-list", "ch05_linked_list/indexed.rs"),
    five_cups::<SuccessorMap>("successor-map", "ch06_successor_array/map.rs"),
    finalist::<SuccessorArray>("successor-array", "ch06_successor_array/array.rs"),
    finalist::<PlainScouts>("plain-scouts", "ch08_scouts/plain.rs"),
    SCOUTS,
];

const SCOUTS: EngineInfo = finalist::<Scouts>("scouts", "ch08_scouts");

type Started = Result<Box<dyn Engine>, SizeError>;

/// An engine that can be chosen while the program runs.
#[derive(Debug)]
pub struct EngineInfo {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its file or folder in `src/chapters`.
    pub source: &'static str,
    /// Whether a move does the same work however large the circle is.
    pub constant_work: bool,
    /// Whether it is one of the fastest, which the benchmarks compare side by side.
    pub finalist: bool,
    /// The largest circle that it will lay out.
    pub most_cups: u32,
    start: fn(&Labeling, u32) -> Started,
}

impl EngineInfo {
    /// The engine that plays unless another is asked for.
    pub const DEFAULT: &'static EngineInfo = &SCOUTS;

    /// The engine with this name, if there is one.
    pub fn named(name: &str) -> Option<&'static EngineInfo> {
        ENGINES.iter().find(|engine| engine.name == name)
    }

    /// Calls this engine's [`Engine::start`].
    pub fn start(&self, labeling: &Labeling, cups: u32) -> Started {
        (self.start)(labeling, cups)
    }
}

/// An engine whose move copies or searches the whole circle.
const fn whole_circle<E: Engine + 'static>(name: &'static str, source: &'static str) -> EngineInfo {
    EngineInfo {
        name,
        source,
        constant_work: false,
        finalist: false,
        most_cups: MAX_CUPS,
        start: |labeling, cups| Ok(Box::new(E::start(labeling, cups)?)),
    }
}

/// An engine that keeps each cup in one character.
const fn digits<E: Engine + 'static>(name: &'static str, source: &'static str) -> EngineInfo {
    EngineInfo { most_cups: 9, ..whole_circle::<E>(name, source) }
}

/// An engine whose move visits only the cups that take part in it.
const fn five_cups<E: Engine + 'static>(name: &'static str, source: &'static str) -> EngineInfo {
    EngineInfo { constant_work: true, ..whole_circle::<E>(name, source) }
}

/// An engine quick enough to play part 2 many times over.
const fn finalist<E: Engine + 'static>(name: &'static str, source: &'static str) -> EngineInfo {
    EngineInfo { finalist: true, ..five_cups::<E>(name, source) }
}
