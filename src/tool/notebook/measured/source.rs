//! What a result depends on, as it is in this build of the program.

use super::engine_in;
use super::timed_code::{Item, items, reached};
use super::units::Unit;
use crate::tool::embedded;
use crab_cups::chapters::EngineInfo;
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

static ITEMS: LazyLock<Vec<Item>> = LazyLock::new(|| {
    let files = embedded::under("src/chapters").chain(embedded::under("benches"));
    items(files.map(|(file, bytes)| (file.into(), String::from_utf8_lossy(bytes).into())))
});

/// The tables of `Cargo.toml` that say how a benchmark is compiled.
static PROFILES: LazyLock<String> = LazyLock::new(|| {
    let manifest = embedded::text("Cargo.toml").ok().and_then(|text| text.parse().ok());
    let manifest: toml::Table = manifest.expect("Cargo has read the manifest");
    let profiles = ["release", "bench"].map(|name| manifest.get("profile")?.get(name));
    profiles.into_iter().flatten().map(toml::Value::to_string).collect()
});

/// The group whose function in `benches` gives this result. `part2` times each million as it goes.
pub fn group_of(id: &str) -> &str {
    let group = id.split('/').next().unwrap_or(id);
    if group == "by-million" { "part2" } else { group }
}

/// Where the code behind a result is, and its fingerprint. `None` if its group has no function.
pub fn source_of(id: &str) -> Option<(String, String)> {
    // A chart's points all have the same source, and the pages ask for hundreds of them.
    static KNOWN: Mutex<BTreeMap<Timed, Option<(String, String)>>> = Mutex::new(BTreeMap::new());
    let timed = Timed {
        function: group_of(id).replace('-', "_"),
        engine: EngineInfo::named(engine_in(id)).map(|it| format!("src/chapters/{}", it.source)),
        uses_criterion: Unit::of(id) == Unit::Nanoseconds,
    };
    let mut known = KNOWN.lock().expect("finding a source does not panic");
    known.entry(timed).or_insert_with_key(Timed::source).clone()
}

/// The part of a result's name that decides which code was run.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Timed {
    function: String,
    engine: Option<String>,
    uses_criterion: bool,
}

impl Timed {
    fn source(&self) -> Option<(String, String)> {
        let is_bench =
            |item: &Item, name: &str| item.file.starts_with("benches/") && item.name == name;
        let file = &ITEMS.iter().find(|item| is_bench(item, &self.function))?.file;
        let code = reached(&ITEMS, |item| {
            let sets_up_criterion = self.uses_criterion && is_bench(item, "brisk");
            let is_engine = self.engine.as_ref().is_some_and(|it| item.file.starts_with(it));
            is_bench(item, &self.function) || sets_up_criterion || is_engine
        });
        let place = self.engine.as_ref().unwrap_or(file).clone();
        Some((place, embedded::fingerprint(&(code + &PROFILES))))
    }
}
