//! Bytes for each cup. It is a program apart, because counting allocations slows them down.

mod record;

use crab_cups::chapters::ENGINES;
use serde_json::json;

fn main() {
    let filter = std::env::args().nth(1).filter(|argument| !argument.starts_with('-'));
    let labeling = "389125467".parse().unwrap();
    for engine in ENGINES {
        let id = format!("bytes/{}", record::name_of(engine));
        if filter.as_ref().is_some_and(|filter| !id.contains(filter)) {
            continue;
        }
        let cups = if engine.start(&labeling, 10).is_ok() { 1_000_000 } else { 9 };
        // Scouts' notes grow as a game goes on, so play it all where that is possible.
        let moves = if engine.constant_work && record::is_measuring() { 10_000_000 } else { 10 };
        let mut game = None;
        let held = allocation_counter::measure(|| {
            game.insert(engine.start(&labeling, cups).unwrap()).play(moves)
        });
        // The engine's own fields are in its box, and would swamp a circle of nine.
        let heap = held.bytes_current as usize - size_of_val(game.as_deref().unwrap());
        let bytes = heap as f64 / f64::from(cups);
        assert!(bytes >= 1.0, "{id}: the allocator counted nothing");
        println!("{id:<32}{bytes:>6.1} bytes a cup, at {cups} cups");
        record::write(&id, &record::source_of(engine), json!({ "bytes": bytes }));
    }
}
