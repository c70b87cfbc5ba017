//! Measurements: the file's formats, and what a claim needs.

use super::scratch::{FORMAT_1, Scratch};
use super::support::{project, read, replaced};
use super::transcript::portable;
use insta::assert_snapshot;
use rstest::rstest;
use serde_json::Value;

const FORMAT_2: &str = include_str!("../data/measurements-format-2.json");
const FORMAT_3: &str = include_str!("../data/measurements-format-3.json");
const FORMAT_4: &str = include_str!("../data/measurements-format-4.json");

/// Above it there may be a note that the fixture's code has changed.
fn last_line(page: &str) -> &str {
    page.trim_end().lines().last().unwrap()
}

#[test]
fn editing_the_real_data_against_a_real_claim_stops_the_build() {
    let mut data: Value = serde_json::from_str(&read(project("book/measurements.json"))).unwrap();
    data["results"]["part2/ch08-scouts"] = data["results"]["part2/ch06-successor-array"].clone();
    let page = read(project("book/src/introduction.md"));
    let ran = Scratch::with_measurements(&data.to_string()).fill(&page);
    assert!(ran.code != 0 && ran.err.contains("the measurements contradict"), "{ran:?}");
}

#[test]
fn format_1_is_read_and_changed_code_only_earns_a_note() {
    let page = "# Page\n{{#value game/slow}}, {{#claim game/slow game/fast min=1.5}}, {{#value game/slow times=1000000000}}";
    let ran = Scratch::with_measurements(FORMAT_1).fill(page);
    assert_snapshot!(ran.out, @r#"
    # Page

    <p class="stale">Some code that was measured for this page has changed: that of <code>game</code> since the book's run. Run <code>cargo bench</code> and rebuild the book to see it as it is now.</p>

    about 2 µs, about four times, about 33 minutes (extrapolated)
    "#);

    let later = Scratch::with_measurements(&replaced(FORMAT_1, "\"format\": 1", "\"format\": 99"))
        .fill(page);
    assert_snapshot!(portable(&later.err), @"error: ./book/measurements.json is not a measurements file: its format is 99, and this program reads formats 1 to 4");
}

#[test]
fn format_1_gave_one_load_where_the_book_gives_a_lap_of_a_million() {
    let scratch = Scratch::with_measurements(&replaced(FORMAT_1, "game/slow", "loads/slow"));
    let ran = scratch.fill("# Page\n{{#value loads/slow}}, {{#value game/fast}}");
    assert_snapshot!(last_line(&ran.out), @"about 2 s, about 500 ns");
}

#[test]
fn format_2_gave_one_move_by_the_number_of_scouts() {
    let ran = Scratch::with_measurements(FORMAT_2).fill(
        "# Page\n{{#value by-scouts/slow/1}}, {{#value loads/fast}}, from {{#machine loads}}",
    );
    assert_snapshot!(last_line(&ran.out), @"about 200 ms, about 500 µs, from one run, on: a test fixture, L1 cache 48 KiB; linux x86_64; rustc 1.95.0");
}

#[test]
fn format_3_gives_the_median_of_its_runs_and_links_to_them() {
    let ran = Scratch::with_measurements(FORMAT_3).fill_with_links(
        "# Page\n{{#value game/slow}} {{#claim game/slow game/fast min=1.5}} {{#machine game}}",
    );
    assert_snapshot!(last_line(&ran.out), @r#"<a class="measured" href="measurements.html#game-slow" title="300 ns">about 300 ns</a> <a class="measured" href="measurements.html#game-slow-over-game-fast" title="3.00×; 2.00× to 7.00× by run, and very likely between 1.88 and 7.17">about three times</a> 3 runs, the last begun 70 minutes after the first, on: a test fixture, L1 cache 48 KiB; linux x86_64; rustc 1.95.0"#);
}

#[rstest]
#[case::every_interval_clears_it("min=1.8", true)]
#[case::the_worst_run_clears_it_only_by_its_mean("min=1.95", false)]
#[case::two_runs_of_three_clear_it("min=2.5", false)]
#[case::one_run_is_above_it("min=1.8 max=5", false)]
fn a_claim_must_hold_in_every_run(#[case] bound: &str, #[case] holds: bool) {
    let page = ["# Page\n{{#claim game/slow game/fast box=Fast. ", bound, "}}"].concat();
    let ran = Scratch::with_measurements(FORMAT_3).fill(&page);
    assert_eq!(ran.out.contains("class=\"claim\""), holds, "{ran:?}");
    assert_eq!(ran.err.contains("do not establish"), !holds, "{ran:?}");
}

#[rstest]
#[case::a_time("game", "slow</span> | 300 ns | 700 ns, 200 ns, 300 ns |\n")]
#[case::a_count("bytes", "slow</span> | 300 bytes |\n")]
fn only_a_time_is_listed_run_by_run(#[case] group: &str, #[case] row: &str) {
    let scratch = Scratch::with_measurements(&replaced(FORMAT_3, "game", group));
    let ran = scratch.fill(&["# Page\n{{#results ", group, "}}"].concat());
    assert!(ran.out.contains(row), "{ran:?}");
}

#[test]
fn a_bar_shows_its_fastest_run_and_its_slowest() {
    let ran = Scratch::with_measurements(FORMAT_3).fill("# Page\n{{#bars Caption game/slow}}");
    assert_snapshot!(last_line(&ran.out), @r#"<figure class="picture"><dl class="bars"><div><dt>slow</dt><dd>300 ns<span class="bar" style="width:42.9%"></span><span class="spread" style="left:28.6%;width:71.4%"></span></dd></div></dl><p class="legend">Error bars go from the fastest run to the slowest.</p><figcaption>Caption</figcaption></figure>"#);
}

/// A floor of 60 ms, and loads of 1, 4 and 20 ns. The tenth million has 4.01 and 2.68 misses a move.
#[test]
fn misses_are_turned_into_time_by_the_ladder() {
    let mut data: Value = serde_json::from_str(FORMAT_1).unwrap();
    let result = data["results"]["game/slow"].clone();
    for (id, time) in [
        ("floor/ch06-successor-array", 60e6),
        ("ladder/ch07-links/2000", 1.0),
        ("ladder/ch07-links/100000", 4.0),
        ("ladder/ch07-links/1000000", 20.0),
    ] {
        data["results"][id] = result.clone();
        ["low", "mean", "high"].iter().for_each(|key| data["results"][id][key] = time.into());
    }
    let mut predicted_with = |caches: [u64; 2]| {
        data["machine"]["caches"] = caches.into();
        Scratch::with_measurements(&data.to_string()).fill("#\n{{#value predicted/ch07-model/10}}")
    };
    assert_snapshot!(last_line(&predicted_with([48 << 10, 1280 << 10]).out), @"about 61 ms");
    assert_snapshot!(predicted_with([64 << 10, 1280 << 10]).err, @"error: page.md, line 2: give `misses_on_our_machine` that machine's sizes: there is no column `64KiB`");
}

#[test]
fn a_summary_that_flatters_its_runs_is_refused() {
    let edited = replaced(FORMAT_3, "\"mean\":400.0", "\"mean\":700.0");
    let ran = Scratch::with_measurements(&edited).fill("# Page\n{{#value game/slow}}");
    assert_snapshot!(portable(&ran.err), @"error: ./book/measurements.json is not a measurements file: game/slow has a low, mean or high that is not that of its runs");
}

#[test]
fn format_4_knows_each_groups_machine_and_takes_no_ratio_across_two() {
    let scratch = Scratch::with_measurements(FORMAT_4);
    let ran = scratch.fill("# Page\n{{#machine floor caches=true}}; {{#machine part2}}");
    assert_snapshot!(last_line(&ran.out), @"L1 has room for about 8,200 cups; one run, on: a test fixture, L1 cache 48 KiB; linux x86_64; rustc 1.95.0");
    let ran = scratch.fill("# Page\n{{#claim part2/slow floor/fast min=2}}");
    assert_snapshot!(ran.err, @"error: page.md, line 2: these were measured on different machines; run `cargo measure part2 floor`");
}

#[test]
fn the_readme_gives_the_books_headline_figures() {
    let scratch = Scratch::with_measurements(&read(project("book/measurements.json")));
    let headline = scratch.fill(
        "# Page\n\
        | `deque` | {{#value by-size/ch04-deque/1000000 times=10000000}} |\n\
        | `indexed-list` | {{#value part2/ch05-indexed-list}} |\n\
        | `successor-array` | {{#value part2/ch06-successor-array}} |\n\
        | `scouts` | {{#value part2/ch08-scouts}}, or {{#claim part2/ch06-successor-array part2/ch08-scouts min=1.5}} as fast as the array |\n\n\
        Measured in {{#machine part2}}.\n",
    );
    let table = &headline.out[headline.out.find("| `deque`").unwrap()..];
    assert!(read(project("README.md")).contains(table), "README.md should say:\n{table}");
}
