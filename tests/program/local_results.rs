//! A reader's own results: what is kept of them, how a page shows them, and how they are exported.

use super::scratch::{FORMAT_1, Scratch};
use super::support::{project, read, replaced, run};
use super::transcript::{portable, transcript};
use insta::{assert_snapshot, with_settings};
use rstest::{fixture, rstest};
use serde_json::{Value, json};
use std::process::Command;

const BOOKS: &str = "book/measurements.json";
const SNAPSHOTS: &str = "../../snapshots/book";

/// The book has 2,000 ns for `part1/slow`, and 500 for `part1/fast`.
#[fixture]
fn scratch() -> Scratch {
    Scratch::with_measurements(&replaced(FORMAT_1, "game/", "part1/"))
}

#[rstest]
#[case("agrees", 800.0)]
#[case("disagrees", 300.0)]
fn stand_beside_the_books(scratch: Scratch, #[case] name: &str, #[case] slow: f64) {
    let before = read(scratch.path(BOOKS));
    scratch.run_benchmarks(1, slow, 200.0);
    let ran =
        scratch.fill("#\n{{#value part1/slow}}\n{{#claim part1/slow part1/fast min=3 box=A}}");
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("your_machine_{name}"), ran.out);
    });
    assert_eq!(read(scratch.path(BOOKS)), before);
}

#[rstest]
#[case("zero", 1.0, 10)]
#[case("negative", -5.0, 10)]
#[case("unreadable", f64::NAN, 10)]
#[case("quick", 300.0, 2)]
fn a_doubtful_one_is_refused_aloud(
    scratch: Scratch,
    #[case] name: &str,
    #[case] mean: f64,
    #[case] samples: usize,
) {
    let kept = scratch.benchmark("part1/slow", mean, samples, json!({ "started": 1 }));
    let said = transcript("keep", &kept) + &transcript("export", &scratch.export(&[]));
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("result_{name}"), said);
    });
}

#[rstest]
fn a_batch_is_kept_as_the_time_of_one_move(scratch: Scratch) {
    scratch.benchmark("part1/slow", 6_250.0, 10, json!({ "started": 1, "batch": 1000 }));
    assert!(scratch.fill("#\n{{#value part1/slow}}").out.contains("(yours: 6.25 ns)"));
}

#[rstest]
fn one_that_criterion_did_not_save_again_stays_with_its_own_run(scratch: Scratch) {
    scratch.run_benchmarks(1, 300.0, 100.0);
    scratch.run_benchmarks(2, 300.0, 100.0);
    assert!(!read(scratch.path("criterion/crab-cups.json")).contains(r#""started":2"#));
}

#[rstest]
fn an_export_replaces_only_an_export_and_loses_nothing(scratch: Scratch) {
    scratch.benchmark("part1/slow", 290.0, 10, json!({ "started": 1 }));
    assert_snapshot!(portable(&scratch.export(&[]).err), @"error: book/measurements.json has part1/fast, and this machine does not; run all of `cargo bench`, or give --out a new file");
    scratch.write("notes.json", "{}");
    assert_snapshot!(portable(&scratch.export(&["--out", "notes.json"]).err), @"error: only an earlier export is replaced: ./notes.json is not a measurements file: its format is null, and this program reads formats 1 to 4");

    scratch.run_benchmarks(2, 300.0, 200.0);
    assert_eq!(scratch.export(&[]).code, 0);
    let exported = read(scratch.path(BOOKS));
    assert!(exported.contains(r#""part1/slow": {"low":299.0,"mean":300.0,"high":301.0,"#));
    assert!(exported.contains(" logical processor"), "{exported}");
}

/// One run of `part1/slow` and `part1/fast`, from the times of their rounds.
fn take_turns(scratch: &Scratch, slow: Vec<u32>, fast: Vec<u32>, slow_is_with: &str) {
    for (id, with, times) in [("part1/slow", slow_is_with, slow), ("part1/fast", "both", fast)] {
        let mean = f64::from(times.iter().sum::<u32>()) / times.len() as f64;
        let notes = json!({ "started": 1, "turns": { "with": with, "times": times } });
        assert_eq!(scratch.benchmark(id, mean, times.len(), notes).code, 0);
    }
}

#[rstest]
fn a_bound_within_the_interval_is_too_close_to_call(scratch: Scratch) {
    take_turns(&scratch, Vec::from_iter(592..=612), vec![200; 21], "both");
    let ran = scratch.fill("#\n{{#claim part1/slow part1/fast min=3 box=A}}");
    assert_snapshot!(ran.out, @r#"
    #

    <p class="stale">Some code that was measured for this page has changed: that of <code>part1</code> since the book's run. Run <code>cargo bench</code> and rebuild the book to see it as it is now.</p>

    <p class="claim">A <small>We measured a factor of about four. <span class="yours">Your machine finds it too close to call: 3.01×.</span></small></p>
    "#);
}

/// The machine slows tenfold as the rounds go by, but within each the ratio is from 2.01 to 2.20.
#[rstest]
#[case::in_turns_together("both", "2.11×; 2.11× by run, and very likely between 2.06 and 2.15")]
#[case::in_turns_with_others("others", "do not establish this sentence")]
fn turns_are_compared_within_each_round(scratch: Scratch, #[case] with: &str, #[case] said: &str) {
    let slow = Vec::from_iter((1..=20).map(|round| (200 + round) * (round + 1)));
    take_turns(&scratch, slow, Vec::from_iter((1..=20).map(|round| 100 * (round + 1))), with);
    assert_eq!(scratch.export(&[]).code, 0);
    let ran = scratch.fill_with_links("# Page\n{{#claim part1/slow part1/fast min=2}}");
    assert!([&*ran.out, &ran.err].concat().contains(said), "{ran:?}");
}

#[rstest]
fn a_disturbed_round_moves_no_figure(scratch: Scratch) {
    take_turns(&scratch, [vec![300; 19], vec![9_000]].concat(), vec![100; 20], "both");
    assert_eq!(scratch.export(&[]).code, 0);
    let ran = scratch.fill("#\n{{#value part1/slow}}\n{{#claim part1/slow part1/fast min=2}}");
    assert_snapshot!(ran.out, @r#"
    #
    about 300 ns <span class="yours">(yours: 300 ns)</span>
    about three times <span class="yours">(yours: 3.00×)</span>
    "#);
}

/// In two rounds of three the ratio is 3, but the medians are 600 and 100.
#[rstest]
fn a_figure_outside_its_runs_stops_the_build(scratch: Scratch) {
    take_turns(&scratch, [300, 600, 600].repeat(20), [100, 100, 200].repeat(20), "both");
    assert_eq!(scratch.export(&[]).code, 0);
    let ran = scratch.fill("#\n{{#claim part1/slow part1/fast min=2}}");
    assert_snapshot!(ran.err, @"error: page.md, line 2: this sentence would give a figure outside the range that its runs allow: the ratio is 6.00×; 6.00× by run, and very likely between 3.00 and 6.00");
}

#[fixture]
fn with_a_second_run(scratch: Scratch) -> Scratch {
    scratch.run_benchmarks(1, 300.0, 100.0);
    assert_eq!(scratch.export(&[]).code, 0);
    scratch.run_benchmarks(2, 400.0, 200.0);
    scratch
}

#[rstest]
fn a_run_is_added_to_the_earlier_ones(#[from(with_a_second_run)] scratch: Scratch) {
    assert_eq!(scratch.export(&["--add"]).code, 0);
    let ran = scratch.fill_with_links("# Page\n{{#claim part1/slow part1/fast min=1.5}}");
    assert_snapshot!(ran.out, @r#"
    # Page
    <a class="measured" href="measurements.html#part1-slow-over-part1-fast" title="2.33×; 2.00× to 3.00× by run, and very likely between 2.00 and 3.00">about 2.3 times</a> <span class="yours">(yours: 2.00×)</span>
    "#);
}

#[rstest]
fn adding_keeps_keys_of_your_own(#[from(with_a_second_run)] scratch: Scratch) {
    let places = ["", "/machine", "/results/part1~1slow", "/results/part1~1slow/runs/0"];
    let mut file: Value = serde_json::from_str(&read(scratch.path(BOOKS))).unwrap();
    places.iter().for_each(|place| file.pointer_mut(place).unwrap()["note"] = "mine".into());
    scratch.write(BOOKS, file);
    assert_eq!(scratch.export(&["--add"]).code, 0);
    let file: Value = serde_json::from_str(&read(scratch.path(BOOKS))).unwrap();
    assert!(places.iter().all(|place| file.pointer(place).unwrap()["note"] == "mine"), "{file}");
    assert_eq!(file["results"]["part1/slow"]["runs"][1]["mean"], 400.0);
}

#[rstest]
fn runs_that_are_added_at_once_are_all_kept(scratch: Scratch) {
    let machines = Vec::from_iter((1..=8).map(|started| {
        let other = Scratch::with_measurements("");
        other.run_benchmarks(started, 300.0, 100.0);
        other
    }));
    let file = scratch.path("all.json");
    let add = |other: &Scratch| other.export(&["--add", "--out", file.to_str().unwrap()]);
    std::thread::scope(|scope| {
        for other in &machines {
            scope.spawn(|| assert_eq!(add(other).code, 0));
        }
    });
    let file: Value = serde_json::from_str(&read(&file)).unwrap();
    assert_eq!(file["results"]["part1/slow"]["runs"].as_array().unwrap().len(), 8);
}

#[rstest]
#[case("twice", r#""started":1"#, r#""started":2"#)]
#[case("another_compiler", "rustc", "a later rustc")]
#[case("other_flags", r#""flags":["#, r#""flags":["-O"],"were":["#)]
#[case("other_code", r#"print":""#, r#"print":"0"#)]
fn only_a_new_run_of_the_same_thing_is_added(
    #[from(with_a_second_run)] scratch: Scratch,
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
) {
    let earlier = replaced(&read(scratch.path(BOOKS)), old, new);
    scratch.write(BOOKS, &earlier);
    let ran = scratch.export(&["--add"]);
    with_settings!({ snapshot_path => SNAPSHOTS, prepend_module_to_snapshot => false }, {
        assert_snapshot!(format!("adding_{name}"), transcript("export --add", &ran));
    });
    assert_eq!(read(scratch.path(BOOKS)), earlier);
}

/// The turns are timed by our own code, so they are a second witness to criterion's figures.
#[rstest]
#[ignore = "compiles the benchmarks"]
fn are_read_from_a_real_run_of_criterion(scratch: Scratch) {
    let mut bench = Command::new(env!("CARGO"));
    bench.args(["test", "--bench=speed", "--", "runs/ch07-links/64", "--bench"]);
    let ran = run(bench.current_dir(project("")).env("CRITERION_HOME", scratch.path("criterion")));
    assert_eq!((ran.code, scratch.export(&["--out", "new.json"]).code), (0, 0), "{ran:?}");

    let exported: Value = serde_json::from_str(&read(scratch.path("new.json"))).unwrap();
    let result = &exported["results"]["runs/ch07-links/64"]["runs"][0];
    let times: Vec<f64> = serde_json::from_value(result["turns"]["times"].clone()).unwrap();
    let [low, mean, high] = ["low", "mean", "high"].map(|key| result[key].as_f64().unwrap());
    assert!(
        times.len() == 20 && (times.iter().sum::<f64>() / 20.0 - mean).abs() < 0.01,
        "{result}"
    );
    assert!(low < mean && mean < high, "{result}");
}
