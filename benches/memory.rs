//! Counts of memory. It is a program apart, because counting allocations slows them down.

mod record;

use crab_cups::chapters::{ENGINES, EngineInfo};
use serde_json::json;

type Count = fn(&EngineInfo) -> f64;

const GROUPS: [(&str, &str, Count); 2] =
    [("bytes", "bytes a cup", bytes), ("allocations", "allocations a move", allocations)];

fn main() {
    for (group, unit, count) in GROUPS {
        for engine in ENGINES {
            let id = format!("{group}/{}", record::name_of(engine));
            if std::env::args().any(|argument| argument == "--list") {
                println!("{id}: benchmark");
            } else if record::is_wanted(&id) {
                let count = count(engine);
                println!("{id:<36}{count:>6.1} {unit}");
                record::keep(&id, || json!({ "count": count }));
            }
        }
    }
}

fn bytes(engine: &EngineInfo) -> f64 {
    let labeling = &"389125467".parse().unwrap();
    let cups = engine.most_cups.min(1_000_000);
    // Scouts' notes grow as a game goes on, so play it all where that is quick.
    let moves = if engine.finalist { 10_000_000 } else { 10 };
    let mut game = None;
    let held = allocation_counter::measure(|| {
        game.insert(engine.start(labeling, cups).unwrap()).play(moves)
    });
    // The engine's own fields are in its box, and would swamp a circle of nine.
    let heap = held.bytes_current as usize - size_of_val(game.as_deref().unwrap());
    assert!(heap >= cups as usize, "the allocator counted nothing");
    heap as f64 / f64::from(cups)
}

fn allocations(engine: &EngineInfo) -> f64 {
    let mut game = engine.start(&"389125467".parse().unwrap(), 9).unwrap();
    // Count what part 1 asks of the allocator.
    let counted = allocation_counter::measure(|| game.play(100));
    counted.count_total as f64 / 100.0
}
