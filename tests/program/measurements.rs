//! Measurements: the file's formats, what a claim needs, and what is fit to be recorded.

use super::scratch::{FORMAT_1, Scratch};
use super::support::{Ran, project, read, replaced, run};
use rstest::rstest;
use serde_json::{Value, json};
use std::fs;

const FORMAT_2: &str = include_str!("../data/measurements-format-2.json");
const FORMAT_3: &str = include_str!("../data/measurements-format-3.json");

fn export(scratch: &Scratch, arguments: &str) -> Ran {
    run(scratch.program().args(["export-measurements", "--out"]).args(arguments.split(' ')))
}

#[test]
fn editing_the_real_data_against_a_real_claim_stops_the_build() {
    let mut data: Value = serde_json::from_str(&read(project("book/measurements.json"))).unwrap();
    data["results"]["part2/ch08-scouts"] = data["results"]["part2/ch06-successor-array"].clone();
    let ran = Scratch::with_measurements(&data.to_string())
        .fill(&read(project("book/src/ch08-scouts.md")));
    assert!(ran.code != 0 && ran.err.contains("the measurements contradict"), "{ran:?}");
}

#[test]
fn format_1_is_read_and_changed_code_only_earns_a_note() {
    let page =
        "# Page\n{{#value game/slow}}, {{#ratio game/slow game/fast}}, {{#estimate game/slow 1e9}}";
    let ran = Scratch::with_measurements(FORMAT_1).fill(page);
    assert!(ran.out.ends_with("2.00 µs, 4.00×, 33.3 minutes (extrapolated)\n"), "{ran:?}");
    assert!(
        ran.out.contains("<code>src/chapters/ch04_deque.rs</code> since the book's run"),
        "{ran:?}"
    );

    let later = Scratch::with_measurements(&replaced(FORMAT_1, "\"format\": 1", "\"format\": 99"))
        .fill(page);
    assert!(later.code != 0 && later.err.contains("this program reads formats 1 to"), "{later:?}");
}

#[test]
fn format_1_gave_one_load_where_the_book_gives_a_lap_of_a_million() {
    let scratch = Scratch::with_measurements(&replaced(FORMAT_1, "game/slow", "loads/slow"));
    let ran = scratch.fill("# Page\n{{#value loads/slow}}, {{#value game/fast}}");
    assert!(ran.out.ends_with("2.00 s, 500 ns\n"), "{ran:?}");
}

#[test]
fn a_readers_results_stand_beside_the_books_and_may_disagree() {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", 300.0);
    scratch.benchmark("game/fast", 200.0);
    let ran =
        scratch.fill("# Page\n{{#value game/slow}}\n{{#claim Fast. game/slow game/fast min=3}}");
    assert!(ran.out.contains("2.00 µs <span class=\"yours\">(yours: 300 ns)"), "{ran:?}");
    assert!(ran.out.contains("Your machine <strong>disagrees</strong>: 1.50×."), "{ran:?}");
    assert_eq!(fs::read(scratch.path("measurements.json")).unwrap(), FORMAT_1.as_bytes());
}

#[rstest]
fn a_local_result_that_cannot_be_true_is_left_out(#[values(0.0, 1.0, -5.0)] nanoseconds: f64) {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", nanoseconds);
    assert!(scratch.fill("# Page\n{{#value game/slow}}").out.ends_with("2.00 µs\n"));
    let export = export(&scratch, "new.json");
    assert!(export.err.contains("there are no results"), "{export:?}");
}

#[test]
fn an_export_replaces_only_an_export_and_loses_nothing() {
    let scratch = Scratch::with_measurements(FORMAT_1);
    let export = |file| export(&scratch, file);
    assert!(export("new.json").err.contains("run `cargo bench` first"));
    scratch.benchmark("game/slow", 300.0);
    assert!(export("measurements.json").err.contains("has game/fast, and this machine does not"));
    fs::write(scratch.path("notes.json"), "{}").unwrap();
    assert!(export("notes.json").err.contains("only an earlier export is replaced"));

    scratch.benchmark("game/fast", 200.0);
    assert_eq!(export("measurements.json").code, 0);
    let exported = read(scratch.path("measurements.json"));
    assert!(
        exported.contains(r#""game/slow": {"low":299.0,"mean":300.0,"high":301.0,"#),
        "{exported}"
    );
    assert!(exported.contains(" logical processor") && !exported.contains(" cores\""));
}

#[test]
fn format_2_gave_one_move_by_the_number_of_scouts() {
    let ran = Scratch::with_measurements(FORMAT_2)
        .fill("# Page\n{{#value by-scouts/slow/1}}, {{#value loads/fast}}, from {{#runs}}");
    assert!(ran.out.ends_with("200 ms, 500 µs, from one run\n"), "{ran:?}");
}

#[test]
fn format_3_gives_the_range_of_its_runs_lowest_first() {
    let ran = Scratch::with_measurements(FORMAT_3).fill(
        "# Page\n{{#value game/slow}}; {{#value game/slow range=true}}; \
         {{#ratio game/slow game/fast}}; {{#runs}}",
    );
    let expected = "400 ns; 200 ns to 700 ns; 2.00× to 7.00×; \
                    3 runs, the last begun 70 minutes after the first\n";
    assert!(ran.out.ends_with(expected), "{ran:?}");
}

#[rstest]
#[case::every_interval_clears_it("min=1.8", true)]
#[case::the_worst_run_clears_it_only_by_its_mean("min=1.95", false)]
#[case::two_runs_of_three_clear_it("min=2.5", false)]
#[case::one_run_is_above_it("max=5", false)]
fn a_claim_must_hold_in_every_run(#[case] bound: &str, #[case] holds: bool) {
    let page = ["# Page\n{{#claim Fast. game/slow game/fast ", bound, "}}"].concat();
    let ran = Scratch::with_measurements(FORMAT_3).fill(&page);
    assert_eq!(ran.out.contains("class=\"claim\""), holds, "{ran:?}");
    assert_eq!(ran.err.contains("do not establish"), !holds, "{ran:?}");
}

#[rstest]
#[case::a_time(
    "game",
    "| slow | 400 ns | 690 ns to 710 ns<br>190 ns to 210 ns<br>290 ns to 310 ns |"
)]
#[case::a_count("bytes", "| slow | 400 bytes |\n")]
fn only_a_time_is_listed_with_intervals(#[case] group: &str, #[case] row: &str) {
    let scratch = Scratch::with_measurements(&replaced(FORMAT_3, "game", group));
    let ran = scratch.fill(&["# Page\n{{#results ", group, "}}"].concat());
    assert!(ran.out.contains(row), "{ran:?}");
}

#[test]
fn a_summary_that_flatters_its_runs_is_refused() {
    let edited = replaced(FORMAT_3, "\"mean\":400.0", "\"mean\":700.0");
    let ran = Scratch::with_measurements(&edited).fill("# Page\n{{#value game/slow}}");
    assert!(ran.err.contains("game/slow has a low, mean or high that is not that of"), "{ran:?}");
}

/// The machine slows tenfold as the rounds go by, but within each the ratio is from 2.01 to 2.20.
#[rstest]
#[case::in_turns_together("game/slow", "2.10×", "between 2.06 and 2.15")]
#[case::in_turns_with_others("other/slow", "1.50×", "between 1.49 and 1.51")]
fn contenders_that_took_turns_are_compared_within_each_round(
    #[case] with: &str,
    #[case] ratio: &str,
    #[case] interval: &str,
) {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", 300.0);
    scratch.benchmark("game/fast", 200.0);
    let slow = Vec::from_iter((1..=20).map(|round| (200 + round) * (round + 1)));
    let fast = Vec::from_iter((1..=20).map(|round| 100 * (round + 1)));
    let turns = |id| format!("criterion/crab-cups-runs/1/{id}/turns.json");
    scratch.write(&turns("game/slow"), json!({ "with": with, "times": slow }));
    scratch.write(&turns("game/fast"), json!({ "with": "game/slow", "times": fast }));
    assert_eq!(export(&scratch, "measurements.json").code, 0);

    let ran = scratch.fill("# Page\n{{#claim Fast. game/slow game/fast min=1}}");
    assert!(
        ran.out.contains(&format!("We measured {ratio}, and very likely {interval}")),
        "{ran:?}"
    );
}

#[test]
fn a_readers_interval_that_spans_the_bound_is_too_close_to_call() {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", 301.0);
    scratch.benchmark("game/fast", 100.0);
    let ran = scratch.fill("# Page\n{{#claim Fast. game/slow game/fast min=3}}");
    assert!(ran.out.contains("Your machine finds it too close to call: 3.01×."), "{ran:?}");
}

#[rstest]
#[case::quick("game/slow/new/sample.json", r#"{"times":[1,2]}"#, "too few samples")]
#[case::wrong_game("crab-cups-runs/1/game/slow/unchecked", "", "failed its check")]
fn a_doubtful_result_is_neither_shown_nor_exported(
    #[case] file: &str,
    #[case] text: &str,
    #[case] cause: &str,
) {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", 300.0);
    scratch.write(&format!("criterion/{file}"), text);
    assert!(scratch.fill("# Page\n{{#value game/slow}}").out.ends_with("2.00 µs\n"));
    let ran = export(&scratch, "new.json");
    assert!(ran.code == 2 && ran.err.contains("game/slow") && ran.err.contains(cause), "{ran:?}");
    assert!(!scratch.path("new.json").exists());
}

fn with_one_run_exported() -> Scratch {
    let scratch = Scratch::with_measurements(FORMAT_1);
    scratch.benchmark("game/slow", 300.0);
    scratch.benchmark("game/fast", 100.0);
    assert_eq!(export(&scratch, "measurements.json").code, 0);
    scratch
}

#[test]
fn a_run_is_added_to_the_earlier_ones() {
    let scratch = with_one_run_exported();
    scratch.start_run(2, "rustc", "x");
    scratch.benchmark("game/slow", 400.0);
    scratch.benchmark("game/fast", 200.0);
    assert_eq!(export(&scratch, "measurements.json --add").code, 0);
    let ran = scratch.fill("# Page\n{{#ratio game/slow game/fast}}");
    assert!(ran.out.contains("2.00× to 3.00× <span"), "{ran:?}");
}

#[rstest]
#[case::twice(1, "rustc", "x", "already has this run")]
#[case::another_compiler(2, "a later rustc", "x", "another machine or compiler")]
#[case::other_code(2, "rustc", "y", "game/slow has changed since its earlier runs")]
fn only_a_new_run_of_the_same_thing_is_added(
    #[case] started: u64,
    #[case] compiler: &str,
    #[case] fingerprint: &str,
    #[case] cause: &str,
) {
    let scratch = with_one_run_exported();
    let before = read(scratch.path("measurements.json"));
    scratch.start_run(started, compiler, fingerprint);
    scratch.benchmark("game/slow", 400.0);
    let ran = export(&scratch, "measurements.json --add");
    assert!(ran.code == 2 && ran.err.contains(cause), "{ran:?}");
    assert_eq!(read(scratch.path("measurements.json")), before);
}

#[test]
fn the_book_has_three_runs_of_everything_over_at_least_an_hour() {
    let data: Value = serde_json::from_str(&read(project("book/measurements.json"))).unwrap();
    for (id, result) in data["results"].as_object().unwrap() {
        let runs = result["runs"].as_array().unwrap();
        let starts = Vec::from_iter(runs.iter().map(|run| run["started"].as_u64().unwrap()));
        let minutes = (starts[starts.len() - 1] - starts[0]) / 60_000;
        assert!(runs.len() >= 3 && minutes >= 60, "{id} needs `export-measurements --add`");
    }
}

#[test]
fn the_readme_gives_the_books_headline_figures() {
    let scratch = Scratch::with_measurements(&read(project("book/measurements.json")));
    let headline = scratch.fill(
        "# Page\n\
        | `deque` | {{#estimate by-size/ch04-deque/1000000 10000000}} |\n\
        | `indexed-list` | {{#value part2/ch05-indexed-list range=true}} |\n\
        | `successor-array` | {{#value part2/ch06-successor-array range=true}} |\n\
        | `scouts` | {{#value part2/ch08-scouts range=true}}, or {{#ratio part2/ch06-successor-array part2/ch08-scouts}} as fast |\n\n\
        Measured in {{#runs}}, on: {{#machine}}.\n",
    );
    let table = &headline.out[headline.out.find("| `deque`").unwrap()..];
    assert!(read(project("README.md")).contains(table), "README.md should say:\n{table}");
}
